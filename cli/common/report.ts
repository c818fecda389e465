import type { Command } from 'commander';
import { visible } from '../../engine/common/words';
import { BadInput, type LocatedProblem } from './source';
import { paint, print, printError, STYLES } from './terminal';

export const Exit = { yes: 0, no: 1, badInput: 2, noAnswer: 3 } as const;
export type Exit = (typeof Exit)[keyof typeof Exit];

/** A command's result in both of its forms, so that the two cannot drift apart. */
export interface Report {
  readonly status: Exit;
  /** All that `--json` prints. */
  readonly json: unknown;
  /** Without `--json`: standard output. */
  readonly lines: readonly string[];
  /** Without `--json`: standard error, before the lines. */
  readonly problems?: readonly LocatedProblem[];
  /** Without `--json`: standard error, after the lines. For remarks that should stay out of a pipe. */
  readonly notes?: readonly string[];
}

export function problemLine({ file, line, column, severity, message }: LocatedProblem): string {
  const style = severity === 'error' || severity === 'warning' ? STYLES[severity] : STYLES.quiet;
  return `${visible(file)}:${line}:${column}: ${paint(severity, style, process.stderr)}: ${message}`;
}

/**
 * Gives a command `--json` and its action. The handler gets the command's arguments, then its options.
 * If it throws `BadInput`, the JSON is `whenBad` with the problems.
 */
export function reporting<Args extends unknown[]>(
  command: Command,
  whenBad: object,
  handler: (...args: Args) => Report | Promise<Report>,
): void {
  command.option('--json', 'print one JSON value and nothing else').action(async (...args: unknown[]) => {
    let report: Report;
    try {
      report = await handler(...(args as Args));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const { problems } = error;
      report = { status: Exit.badInput, json: { ...whenBad, problems }, lines: [], problems };
    }
    process.exitCode = report.status;
    if (command.opts().json) return print(JSON.stringify(report.json));
    for (const problem of report.problems ?? []) printError(problemLine(problem));
    if (report.lines.length > 0) print(report.lines.join('\n'));
    printError(...(report.notes ?? []));
  });
}
