import { FILE_TOO_LARGE } from './limits';
import type { Problem } from './problem';
import { START_OF_TEXT } from './text';

/** Why a file's text could not be had. */
export type ReadFailure = 'missing' | 'folder' | 'too-large' | 'unreadable';

const MESSAGES = {
  missing: "There is no such file. Check its name and the folder that it's in.",
  folder: 'This is a folder, not a file. Name a file inside it.',
  unreadable: "This file can't be read. Check that it is an ordinary file, and that you may open it.",
};

export const readProblem = (failure: ReadFailure): Problem =>
  failure === 'too-large'
    ? FILE_TOO_LARGE
    : { code: 'unreadable-file', severity: 'error', message: MESSAGES[failure], span: START_OF_TEXT };
