import { Disposable, Uri, workspace } from 'vscode';
import { withProgress } from '../../app/common/progress';
import { Newest } from '../../app/common/timing';
import { hintLadder, type Rung } from '../../app/kodable/hint-ladder';
import { rungWhenAskedAgain } from '../../app/kodable/messages';
import { messageOf } from '../../engine/common/words';
import { sameUri } from '../common/documents';
import { inform, openNotice, warn } from '../common/notify';
import { Highlighter } from '../common/panels/highlighter';
import type { Services } from '../common/services';

/** Shows the ladder of hints, one notification at a time. */
export class HintNotifications {
  private readonly highlighter = new Highlighter();
  /** The program that was last asked about, until its text changes. */
  private asked: Uri | null = null;
  private readonly shown = new Newest();

  constructor(private readonly services: Services) {
    const changes = workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length === 0 || !sameUri(document.uri, this.asked)) return;
      this.asked = null;
      this.highlighter.clear();
    });
    services.context.subscriptions.push(Disposable.from(this.highlighter, changes));
  }

  async ask(uri: Uri): Promise<void> {
    const isRepeat = sameUri(uri, this.asked);
    this.asked = uri;
    const rungs = await withProgress(openNotice, 'Looking for a hint', ({ signal }) =>
      hintLadder(this.services.host, uri.toString(), signal),
    );
    // The command does not wait for a button, which may never be pressed.
    this.climb(uri, rungs.slice(isRepeat ? rungWhenAskedAgain(rungs) : 0)).catch(
      (error: unknown) => void warn(messageOf(error)),
    );
  }

  private async climb(uri: Uri, rungs: readonly Rung[]): Promise<void> {
    for (const { message, span, action, moreLabel } of rungs) {
      const overtaken = this.shown.start();
      this.highlighter.show(uri, span ? [span] : []);
      const buttons = [action?.label, moreLabel].filter((label) => label !== undefined);
      // Without a button, a notification shows only its first line.
      const choice = await inform(message, ...(buttons.length > 0 ? buttons : ['OK']));
      if (!overtaken.aborted) this.highlighter.clear();
      if (action && choice === action.label) return action.run();
      if (!moreLabel || choice !== moreLabel) return;
      // The rest of this ladder is about a text that has since changed.
      if (!sameUri(uri, this.asked)) return this.ask(uri);
    }
  }
}
