import { hasErrors, type Problem, type Severity } from '../../engine/common/problem';
import { readProblem } from '../../engine/common/read-failure';
import { locator } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import { readTextFile } from '../../server/node/read-file';
import { readStandardInput, STANDARD_INPUT, STANDARD_INPUT_NAME } from './standard-input';

export interface Source {
  /** As the user gave it, or `<stdin>`. */
  readonly file: string;
  readonly text: string;
}

/** A problem as the command line reports it. Line and column count from 1. */
export interface LocatedProblem {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
}

/** Ends a command with exit status 2, and its problems. */
export class BadInput extends Error {
  constructor(readonly problems: readonly LocatedProblem[]) {
    super(problems.find((problem) => problem.severity === 'error')?.message);
  }
}

export function locate({ file, text }: Source, problems: readonly Problem[]): LocatedProblem[] {
  if (problems.length === 0) return [];
  const positionOf = locator(text);
  return problems.map(({ span, severity, code, message }) => ({
    file,
    ...positionOf(span.start),
    severity,
    code,
    message,
  }));
}

/** Bad input that concerns a file as a whole. */
export const badFile = (file: string, code: string, message: string): BadInput =>
  new BadInput([{ file, line: 1, column: 1, severity: 'error', code, message }]);

/** Reads a file, or standard input for `-`. */
export function readSource(path: string): Source {
  const [file, read] =
    path === STANDARD_INPUT ? [STANDARD_INPUT_NAME, readStandardInput()] : [path, readTextFile(path)];
  if (typeof read === 'string') throw new BadInput(locate({ file, text: '' }, [readProblem(read)]));
  return { file, text: read.text };
}

/** True for what came from standard input, which has no suffix to tell its kind and no files beside it. */
export const isPiped = ({ file }: Source): boolean => file === STANDARD_INPUT_NAME;

/** For a game that is played on standard input. */
export function refuseStandardInput(path: string): void {
  if (path !== STANDARD_INPUT) return;
  const message = t("The game reads your moves from standard input, so the puzzle can't come from there. Name a file.");
  throw badFile(STANDARD_INPUT_NAME, 'standard-input', message);
}

/** Locates problems, and ends the command if any is an error. */
export function refuseErrors(source: Source, problems: readonly Problem[]): LocatedProblem[] {
  const located = locate(source, problems);
  if (hasErrors(problems)) throw new BadInput(located);
  return located;
}
