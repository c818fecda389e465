import { commands, window } from 'vscode';
import { fromCaves, GAME_TITLE, toCaves } from '../../protocol/caves/panel';
import { showDocument } from '../common/documents';
import { reportFailure } from '../common/notify';
import { sendWhenStale, shareDocument } from '../common/panels/documents';
import type { PanelKind } from '../common/panels/game-panel';
import { Progress } from './progress';
import { saveGame } from './saves';

export const panelKind: PanelKind = {
  game: 'caves',
  title: () => GAME_TITLE,

  attach(panel, { context }) {
    const { channel, view } = panel;
    const progress = new Progress(context);
    shareDocument(panel);
    sendWhenStale(panel, toCaves.library, () => progress.library());
    panel.subscriptions.push(
      progress.onChange(() => panel.refresh()),
      // Not every file system tells of what another window has stored.
      window.onDidChangeWindowState(({ focused }) => focused && panel.refresh()),
    );

    const refreshing = <Result>(change: Promise<Result>): Promise<Result> => change.finally(() => panel.refresh());
    channel.on(fromCaves.createProfile, (name) => refreshing(progress.createProfile(name)));
    channel.on(fromCaves.deleteProfile, (id) => refreshing(progress.deleteProfile(id)));
    channel.on(fromCaves.won, ({ profile, save }) => refreshing(progress.recordWin(profile, save)));
    channel.on(fromCaves.choseProfile, (id) => progress.choose(id));
    channel.on(fromCaves.load, () => commands.executeCommand<void>('kodable.caves.load'));
    channel.on(fromCaves.save, ({ title, save }) =>
      saveGame(title, save).catch((error: unknown) => {
        reportFailure(error);
        return null;
      }),
    );
    channel.on(fromCaves.showUnusable, async () => {
      const uri = await progress.firstUnusable();
      if (uri) await showDocument(uri, view.viewColumn);
    });
  },
};
