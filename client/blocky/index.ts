import { BLOCKY_LANGUAGE, NEW_GAME_COMMAND, PLAY_COMMAND } from '../../protocol/blocky/language';
import { addCommand, requireUri } from '../common/commands';
import { Panels } from '../common/panels/panels';
import type { ClientGame } from '../common/services';

export const blocky: ClientGame = {
  languages: [BLOCKY_LANGUAGE],

  activate(services) {
    const panels = new Panels(services, 'kodable.blocky', () => import('./panel'));
    addCommand(services, PLAY_COMMAND, async (argument) => {
      await panels.show(requireUri(argument, [BLOCKY_LANGUAGE], 'a .blocky file'), { takeFocus: true });
    });
    addCommand(services, NEW_GAME_COMMAND, async () => (await import('./new-game')).newGame(panels));
  },
};
