import { Disposable, Uri } from 'vscode';
import { toPreview } from '../../../protocol/kodable/preview';
import { followFile } from '../../common/files';
import type { GamePanel, PanelKind } from '../../common/panels/game-panel';
import { currentSettings } from '../../common/settings';
import { readLevelFiles } from '../level-files';
import { KODABLE_LANGUAGES } from '../level-uri';

export const panelKind: PanelKind = {
  game: 'kodable',
  title: (fileName) => `Preview ${fileName ?? ''}`,
  follows: KODABLE_LANGUAGES,

  attach(panel) {
    sendLevelWhenStale(panel);
  },
};

function sendLevelWhenStale(panel: GamePanel): void {
  let newest = 0;
  let followed: { uri: string; following: Disposable } | undefined;
  const followMap = (uri: string | undefined): void => {
    if (uri === followed?.uri) return;
    followed?.following.dispose();
    followed = uri === undefined ? undefined : { uri, following: followFile(Uri.parse(uri), () => panel.refresh()) };
  };

  panel.onStale(async () => {
    const ticket = ++newest;
    const level = panel.uri && (await readLevelFiles(panel.uri));
    if (!level || ticket !== newest) return;
    followMap(level.mapUri);
    panel.channel.send(toPreview.level, { ...level, settings: currentSettings() });
  });
  panel.subscriptions.push(
    new Disposable(() => {
      newest++;
      followMap(undefined);
    }),
  );
}
