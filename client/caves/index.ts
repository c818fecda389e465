import { CAVE_LANGUAGE, GAME_TITLE, LOAD_CAVE, PLAY_CAVE } from '../../app/caves/language';
import { lazy } from '../../app/common/timing';
import { addCommand } from '../common/commands';
import { Panels } from '../common/panels/panels';
import type { ClientGame } from '../common/services';

export const caves: ClientGame = {
  languages: [CAVE_LANGUAGE],

  activate(services) {
    const kind = { game: 'caves', viewType: 'kodable.caves', title: () => GAME_TITLE };
    const panels: Panels = new Panels(services, kind, async () => (await game()).controller);
    const game = lazy(async () => new (await import('./commands')).CaveCommands(services.host, panels));
    addCommand(services, 'kodable.caves.open', async () => (await game()).openMenu());
    addCommand(services, PLAY_CAVE, async (file) => (await game()).playFile(file));
    addCommand(services, LOAD_CAVE, async (file) => (await game()).loadGame(file));
    addCommand(services, 'kodable.caves.new', async () => (await game()).newCave());
  },
};
