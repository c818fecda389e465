import { commands } from 'vscode';
import { BLOCKY_LANGUAGE, NEW_GAME_COMMAND, PLAY_COMMAND } from '../../app/blocky/language';
import { addCommand, requireUri } from '../common/commands';
import { Panels } from '../common/panels/panels';
import type { PanelKind } from '../common/panels/webview';
import type { ClientGame } from '../common/services';

const PANEL: PanelKind = {
  game: 'blocky',
  viewType: 'kodable.blocky',
  title: (fileName) => (fileName ? `Play ${fileName}` : 'Blocky'),
  follows: [BLOCKY_LANGUAGE],
};

export const blocky: ClientGame = {
  languages: [BLOCKY_LANGUAGE],

  activate(services) {
    const panels = new Panels(services, PANEL, async () => {
      const { controlBlocky } = await import('../../app/blocky/panel');
      return (page) => controlBlocky(page, () => commands.executeCommand(NEW_GAME_COMMAND));
    });
    addCommand(services, PLAY_COMMAND, async (argument) => {
      await panels.show(requireUri(argument, [BLOCKY_LANGUAGE], 'Open a .blocky file first.').toString(), {
        takeFocus: true,
      });
    });
    addCommand(services, NEW_GAME_COMMAND, async () => (await import('./new-game')).showNewGame(services.host, panels));
  },
};
