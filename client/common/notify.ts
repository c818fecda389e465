import { ProgressLocation, window } from 'vscode';
import { JobCancelled } from '../../app/common/jobs';
import { withoutLinks } from '../../app/common/notification-text';
import type { OpenNotice } from '../../app/common/progress';
import { messageOf } from '../../engine/common/words';

/** Each open panel's way to show news in itself. It gives false while it is hidden. */
export const noticeBoards = new Set<(message: string) => boolean>();

/** Gives the button that was pressed, if any. A notification would cover a panel's buttons, so plain news goes there. */
export const inform = (message: string, ...buttons: string[]): Thenable<string | undefined> =>
  buttons.length === 0 && [...noticeBoards].some((show) => show(message))
    ? Promise.resolve(undefined)
    : window.showInformationMessage(withoutLinks(message), ...buttons);

export const warn = (message: string, ...buttons: string[]): Thenable<string | undefined> =>
  window.showWarningMessage(withoutLinks(message), ...buttons);

/** Tells the user what was thrown, unless it is their own Cancel. */
export function reportFailure(error: unknown): void {
  if (!(error instanceof JobCancelled)) void window.showErrorMessage(withoutLinks(messageOf(error)));
}

export const openNotice: OpenNotice = (title, cancel) => {
  let close = (): void => undefined;
  const closed = new Promise<void>((resolve) => (close = resolve));
  let bar: { report(step: { message: string; increment?: number }): void } | undefined;
  const options = { location: ProgressLocation.Notification, title: withoutLinks(title), cancellable: true };
  void window.withProgress(options, (progress, cancellation) => {
    bar = progress;
    cancellation.onCancellationRequested(cancel);
    return closed;
  });
  let drawn = 0;
  const report = (message: string, fraction = drawn): void => {
    bar?.report({ message: withoutLinks(message), increment: (fraction - drawn) * 100 || undefined });
    drawn = fraction;
  };
  return { report, close };
};
