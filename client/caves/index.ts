import { CAVE_LANGUAGE, PLAY_CAVE } from '../../protocol/caves/language';
import { addCommand } from '../common/commands';
import { Panels } from '../common/panels/panels';
import type { ClientGame } from '../common/services';

export const caves: ClientGame = {
  languages: [CAVE_LANGUAGE],

  activate(services) {
    const panels = new Panels(services, 'kodable.caves', () => import('./panel'));
    addCommand(services, 'kodable.caves.open', async () => (await import('./commands')).openMenu(panels));
    addCommand(services, PLAY_CAVE, async (file) => (await import('./commands')).playFile(panels, file));
    addCommand(services, 'kodable.caves.load', async (file) => (await import('./commands')).loadGame(panels, file));
    addCommand(services, 'kodable.caves.new', async () => (await import('./commands')).newCave());
  },
};
