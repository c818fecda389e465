import { JobCancelled } from '../../app/common/jobs';
import { fileNameOf, keyOf } from '../../app/common/uri';
import {
  boxesText,
  describeAnswer,
  describeBestEffort,
  explainUnsolvable,
  type Program,
  type Solution,
} from '../../engine/kodable';
import type { ServerHost } from '../common/game';
import { type ProgramTarget, targetOf, writeProgram } from './program-target';
import type { Solutions } from './solutions';

export const ANSWERS_HIDDEN = 'Whole answers are turned off in this folder. Ask for a hint instead.';

export async function insertShortest(
  host: ServerHost,
  solutions: Solutions,
  uri: string,
  signal: AbortSignal,
): Promise<void> {
  const { editor } = host;
  if (host.settings().hideAnswers) return editor.inform(ANSWERS_HIDDEN);
  const target = await targetOf(host.workspace, uri);
  if (typeof target === 'string') return editor.warn(target);

  const write = async (program: Program): Promise<boolean> => {
    const isWritten = await writeProgram(host, target, program);
    if (isWritten && keyOf(target.source.uri) !== keyOf(uri)) await editor.show(target.source.uri);
    return isWritten;
  };
  // The command does not wait for the answer, which may never come.
  const offer = (message: string, button: string, program: Program): void =>
    void editor
      .ask(message, button)
      .then((choice) => choice !== undefined && write(program))
      .catch(() => undefined);

  const { solution, isCancelled } = await solveWithProgress(host, solutions, target, signal);
  const { map } = target.mapFile;
  if (solution.kind === 'unsolvable') {
    const why = explainUnsolvable(map, solution.reason);
    const { bestEffort } = solution;
    if (bestEffort) offer(`${why} ${describeBestEffort(map, bestEffort)}`, 'Insert best effort', bestEffort.program);
    else editor.warn(why);
  } else if (solution.kind === 'no-answer') {
    if (!isCancelled) editor.warn('No program was found in time. Raise the setting kodable.solver.timeLimit.');
  } else if (isCancelled) {
    offer(`Stopped. The best program so far has ${boxesText(solution.boxes)}.`, 'Insert it', solution.program);
  } else if (await write(solution.program)) {
    editor.inform(`Solved in ${describeAnswer(solution)}`);
  }
}

function solveWithProgress(
  host: ServerHost,
  solutions: Solutions,
  { mapFile: { source } }: ProgramTarget,
  requestSignal: AbortSignal,
): Promise<{ solution: Solution; isCancelled: boolean }> {
  return host.editor.withProgress(`Solving ${fileNameOf(source.uri)}`, requestSignal, async ({ signal, report }) => {
    let best: Solution = { kind: 'no-answer' };
    const onProgress = (latest: Solution): void => {
      best = latest;
      if (latest.kind === 'solved') report(`${boxesText(latest.boxes)} so far, looking for fewer`);
    };
    try {
      return { solution: await solutions.solve(source.text, { signal, onProgress }), isCancelled: false };
    } catch (error) {
      if (error instanceof JobCancelled) return { solution: best, isCancelled: true };
      throw error;
    }
  });
}
