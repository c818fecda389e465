import type { Command } from 'commander';
import { t } from '../../engine/common/translation';
import { printable, UNPRINTABLE, visible } from '../../engine/common/words';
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
  return `${visible(file)}:${line}:${column}: ${paint(severity, style, process.stderr)}: ${printable(message)}`;
}

/** The report of a command that Ctrl+C stopped before it had an answer. */
export const stopped = (json: unknown): Report => ({ status: Exit.noAnswer, json, lines: [], notes: [t('Stopped.')] });

/** JSON leaves some characters raw that could steer a terminal. Escaped, they have the same value. */
export const jsonLine = (value: unknown): string =>
  JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/**
 * Gives a command `--json` and its action. The handler gets the command's arguments, then its options.
 * If it throws `BadInput`, or Ctrl+C ends it, the JSON is `noResult` with the problems.
 *
 * Ctrl+C is heard only when the handler pauses, so slow work belongs in `runSlowly`.
 */
export function reporting<Args extends unknown[]>(
  command: Command,
  noResult: object,
  handler: (...args: Args) => Report | Promise<Report>,
): void {
  const show = (report: Report): void => {
    process.exitCode = report.status;
    if (command.opts().json) return print(jsonLine(report.json));
    for (const problem of report.problems ?? []) printError(problemLine(problem));
    if (report.lines.length > 0) print(report.lines.join('\n'));
    printError(...(report.notes ?? []).map(printable));
  };
  const interrupt = (): void => {
    // Slow work listens for itself, to keep its best so far.
    if (process.listenerCount('SIGINT') > 1) return;
    show(stopped({ ...noResult, problems: [] }));
    process.exit();
  };
  command.option('--json', t('print one JSON value and nothing else')).action(async (...args: unknown[]) => {
    let report: Report;
    process.on('SIGINT', interrupt);
    try {
      report = await handler(...(args as Args));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const { problems } = error;
      report = { status: Exit.badInput, json: { ...noResult, problems }, lines: [], problems };
    } finally {
      process.off('SIGINT', interrupt);
    }
    show(report);
  });
}
