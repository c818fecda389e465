import { commands, Disposable, Uri } from 'vscode';
import { editBoxes } from '../../../engine/kodable/building/boxes';
import { editMap } from '../../../engine/kodable/building/paint';
import { kodableCommands } from '../../../protocol/kodable/commands';
import { fromPreview, toPreview } from '../../../protocol/kodable/preview';
import { showDocument } from '../../common/documents';
import { acceptEdits, sendWhenStale } from '../../common/panels/documents';
import type { GamePanel, PanelKind } from '../../common/panels/game-panel';
import type { Services } from '../../common/services';
import { currentSettings } from '../../common/settings';
import { readLevelFiles } from '../level-files';
import { KODABLE_LANGUAGES } from '../level-uri';
import { answerHelp } from './help';

export const panelKind: PanelKind = {
  game: 'kodable',
  title: (fileName) => `Preview ${fileName ?? ''}`,
  follows: KODABLE_LANGUAGES,

  attach(panel, services) {
    const { channel } = panel;
    sendWhenStale(panel, toPreview.level, async () => {
      const { uri } = panel;
      const level = uri ? await readLevelFiles(uri) : { program: null, map: null, failure: 'Open a program or a map.' };
      if (uri === panel.uri) panel.dependOn('mapUri' in level && level.mapUri ? [level.mapUri] : []);
      return { ...level, settings: currentSettings() };
    });
    acceptEdits(panel, services, fromPreview.editBoxes, editBoxes);
    acceptEdits(panel, services, fromPreview.editMap, editMap);
    answerPar(panel, services);
    answerHelp(panel, services);
    channel.on(fromPreview.played, async () => {
      if (panel.uri) await services.server.execute(kodableCommands.played, { uri: panel.uri.toString() });
    });
    channel.on(fromPreview.command, (name) => commands.executeCommand<void>(`kodable.${name}`, panel.uri));
    channel.on(fromPreview.openMap, async (uri) => void (await showDocument(Uri.parse(uri), panel.view.viewColumn)));
  },
};

/** Only the newest map's par is wanted, so each request ends the one before. */
function answerPar(panel: GamePanel, { server }: Services): void {
  let wanted = new AbortController();
  panel.channel.on(fromPreview.par, (mapText) => {
    wanted.abort();
    wanted = new AbortController();
    return server.execute(kodableCommands.par, { mapText }, wanted.signal).catch(() => null);
  });
  panel.subscriptions.push(new Disposable(() => wanted.abort()));
}
