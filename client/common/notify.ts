import { window } from 'vscode';
import { messageOf } from '../../engine/common/words';
import { JobCancelled } from '../../protocol/jobs';
import { withoutLinks } from '../../protocol/notification-text';

/** Gives the button that was pressed, if any. */
export const inform = (message: string, ...buttons: string[]): Thenable<string | undefined> =>
  window.showInformationMessage(withoutLinks(message), ...buttons);

export const warn = (message: string, ...buttons: string[]): Thenable<string | undefined> =>
  window.showWarningMessage(withoutLinks(message), ...buttons);

/** Tells the user what was thrown, unless it is their own Cancel. */
export function reportFailure(error: unknown): void {
  if (!(error instanceof JobCancelled)) void window.showErrorMessage(withoutLinks(messageOf(error)));
}
