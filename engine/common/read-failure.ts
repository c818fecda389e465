import { fileTooLarge } from './limits';
import type { Problem } from './problem';
import { START_OF_TEXT } from './text';
import { t } from './translation';

/** Why a file's text could not be had. */
export type ReadFailure = 'missing' | 'folder' | 'too-large' | 'unreadable';

export function readProblem(failure: ReadFailure): Problem {
  if (failure === 'too-large') return fileTooLarge();
  const message = {
    missing: t("There is no such file. Check its name and the folder that it's in."),
    folder: t('This is a folder, not a file. Name a file inside it.'),
    unreadable: t("This file can't be read. Check that it is an ordinary file, and that you may open it."),
  }[failure];
  return { code: 'unreadable-file', severity: 'error', message, span: START_OF_TEXT };
}
