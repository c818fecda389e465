import { commands, workspace } from 'vscode';
import { editGame } from '../../engine/blocky/file/edits';
import { BLOCKY_LANGUAGE, NEW_GAME_COMMAND } from '../../protocol/blocky/language';
import { fromBlocky, toBlocky } from '../../protocol/blocky/panel';
import { SETTINGS_SECTION } from '../../protocol/settings';
import { acceptEdits, shareDocument } from '../common/panels/documents';
import type { PanelKind } from '../common/panels/game-panel';

export const panelKind: PanelKind = {
  game: 'blocky',
  title: (fileName) => (fileName ? `Play ${fileName}` : 'Blocky'),
  follows: [BLOCKY_LANGUAGE],

  attach(panel, services) {
    const { channel } = panel;
    panel.onStale(() => channel.send(toBlocky.look, workspace.getConfiguration(SETTINGS_SECTION).get('blocky')));
    shareDocument(panel);
    acceptEdits(panel, services, fromBlocky.edit, editGame);
    channel.on(fromBlocky.newGame, () => commands.executeCommand<void>(NEW_GAME_COMMAND));
  },
};
