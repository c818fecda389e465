import { commands, Disposable } from 'vscode';
import { fromPreview } from '../../../protocol/kodable/preview';
import type { GamePanel } from '../../common/panels/game-panel';
import type { Services } from '../../common/services';
import { hintLadder, type Rung } from '../hints/ladder';
import { nextLesson } from '../lessons/next';

/** Answers the preview's requests for hints and for the next lesson. */
export function answerHelp(panel: GamePanel, services: Services): void {
  const { channel } = panel;
  let rungs: Rung[] = [];
  let wanted = new AbortController();
  panel.subscriptions.push(new Disposable(() => wanted.abort()));

  channel.on(fromPreview.hints, async () => {
    wanted.abort();
    const { signal } = (wanted = new AbortController());
    // Boxes that were clicked just before must be in the text first.
    await services.edits.inTurn(() => Promise.resolve());
    rungs = panel.uri ? await hintLadder(services, panel.uri, signal) : [];
    return rungs.map(({ action, ...rung }) => ({ ...rung, actionLabel: action?.label }));
  });
  channel.on(fromPreview.takeHint, async (index) => rungs.at(index)?.action?.run());
  channel.on(fromPreview.nextLesson, async () => {
    const next = panel.uri && (await nextLesson(panel.uri));
    return next && { title: next.title, uri: next.uri.toString() };
  });
  channel.on(fromPreview.openLesson, (uri) => commands.executeCommand<void>('kodable.openLesson', uri));
}
