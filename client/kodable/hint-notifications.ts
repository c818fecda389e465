import { commands, type Uri, window, workspace } from 'vscode';
import { nullIfCancelled } from '../../app/common/jobs';
import { withProgress } from '../../app/common/progress';
import { Newest } from '../../app/common/timing';
import { hintLadder, OUT_OF_DATE, type Rung } from '../../app/kodable/hint-ladder';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../app/kodable/language';
import { rungWhenAskedAgain } from '../../app/kodable/messages';
import { messageOf } from '../../engine/common/words';
import { editorsOf, sameUri } from '../common/documents';
import { inform, openNotice, warn } from '../common/notify';
import { Highlighter } from '../common/panels/highlighter';
import type { Services } from '../common/services';

/** Shows the ladder of hints, one notification at a time, until its program changes or is left. */
export class HintNotifications {
  private readonly highlighter = new Highlighter();
  private asked: { readonly uri: Uri; readonly lifetime: AbortController } | null = null;
  private readonly shown = new Newest();
  private isShowing = false;

  constructor(private readonly services: Services) {
    const endIf = (isOver: (uri: Uri) => boolean): unknown => this.asked && isOver(this.asked.uri) && this.end();
    services.context.subscriptions.push(
      this.highlighter,
      workspace.onDidChangeTextDocument(({ document, contentChanges }) =>
        endIf(
          (uri) => contentChanges.length > 0 && (sameUri(document.uri, uri) || document.languageId === MAP_LANGUAGE),
        ),
      ),
      window.onDidChangeActiveTextEditor((editor) =>
        endIf((uri) => editor?.document.languageId === PROGRAM_LANGUAGE && !sameUri(editor.document.uri, uri)),
      ),
      window.onDidChangeVisibleTextEditors(() => endIf((uri) => editorsOf(uri).length === 0)),
    );
  }

  async ask(uri: Uri): Promise<void> {
    const isRepeat = sameUri(uri, this.asked?.uri);
    if (!isRepeat) this.end();
    const { signal: ended } = (this.asked ??= { uri, lifetime: new AbortController() }).lifetime;
    const rungs = await withProgress(
      openNotice,
      'Looking for a hint',
      ({ signal }) => hintLadder(this.services.host, uri.toString(), signal),
      ended,
    ).catch(nullIfCancelled);
    if (!rungs || ended.aborted) return;
    // The command does not wait for a button, which may never be pressed.
    this.climb(uri, rungs.slice(isRepeat ? rungWhenAskedAgain(rungs) : 0), ended).catch(
      (error: unknown) => void warn(messageOf(error)),
    );
  }

  private end(): void {
    this.asked?.lifetime.abort();
    this.asked = null;
    this.highlighter.clear();
    // A notification with buttons can't be closed, only put away behind the bell.
    if (this.isShowing) void commands.executeCommand('notifications.hideToasts');
    this.isShowing = false;
  }

  private async climb(uri: Uri, rungs: readonly Rung[], ended: AbortSignal): Promise<void> {
    for (const { message, span, action, moreLabel } of rungs) {
      const overtaken = this.shown.start();
      this.highlighter.show(uri, span ? [span] : []);
      const buttons = [action?.label, moreLabel].filter((label) => label !== undefined);
      this.isShowing = true;
      // Without a button, a notification shows only its first line.
      const choice = await inform(message, ...(buttons.length > 0 ? buttons : ['OK']));
      if (!overtaken.aborted) {
        this.isShowing = false;
        this.highlighter.clear();
      }
      if (choice === undefined || !buttons.includes(choice)) return;
      if (ended.aborted) throw new Error(OUT_OF_DATE);
      if (choice === action?.label) return action.run();
    }
  }
}
