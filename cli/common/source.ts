import { hasErrors, type Problem, type Severity } from '../../engine/common/problem';
import { readProblem } from '../../engine/common/read-failure';
import { locator } from '../../engine/common/text';
import { readTextFile } from '../../server/node/read-file';

export interface Source {
  /** As the user gave it. */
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

export function readSource(file: string): Source {
  const read = readTextFile(file);
  if (typeof read === 'string') throw new BadInput(locate({ file, text: '' }, [readProblem(read)]));
  return { file, text: read.text };
}

/** Locates problems, and ends the command if any is an error. */
export function refuseErrors(source: Source, problems: readonly Problem[]): LocatedProblem[] {
  const located = locate(source, problems);
  if (hasErrors(problems)) throw new BadInput(located);
  return located;
}
