import { counted } from '../../engine/common/words';
import {
  boxesText,
  describeAnswer,
  describeBestEffort,
  explainUnsolvable,
  type Hint,
  type Program,
  replaceProgram,
  type Solution,
  Splicer,
} from '../../engine/kodable';
import { nullIfCancelled } from '../common/jobs';
import { type SlowWork, withProgress } from '../common/progress';
import { fileNameOf, keyOf } from '../common/uri';
import { finishJob } from './jobs';
import { programOf } from './level';
import type { ParCache } from './par-cache';
import { type SolvingHost, targetOf, writeEdits } from './program-target';

const ANSWERS_HIDDEN = 'Whole answers are turned off in this folder. Ask for a hint instead.';

/** On a program, or on a map, which then gets a program file. */
export async function insertShortest(
  host: SolvingHost,
  cache: ParCache,
  uri: string,
  request: AbortSignal,
): Promise<void> {
  const { editor } = host;
  if (host.settings().hideAnswers) return editor.inform(ANSWERS_HIDDEN);
  const target = await targetOf(host.workspace, uri);
  if (typeof target === 'string') return editor.warn(target);

  const write = async (program: Program): Promise<boolean> => {
    const edits = replaceProgram(target.source.text, programOf(target.source), program);
    const isWritten = await writeEdits(host, target, 'Insert shortest program', edits);
    if (isWritten && keyOf(target.source.uri) !== keyOf(uri)) await editor.show(target.source.uri);
    return isWritten;
  };
  // The command does not wait for the answer, which may never come.
  const offer = (message: string, button: string, program: Program): void =>
    void editor
      .ask(message, button)
      .then((choice) => choice !== undefined && write(program))
      .catch(() => undefined);

  let best: Solution = { kind: 'no-answer' };
  const solve = ({ signal, report }: SlowWork): Promise<Solution> => {
    const onProgress = (latest: Solution): void => {
      best = latest;
      if (latest.kind === 'solved') report(`${boxesText(latest.boxes)} so far, looking for fewer`);
    };
    return cache.solve(target.mapFile.source.text, { signal, onProgress });
  };
  const title = `Solving ${fileNameOf(target.mapFile.source.uri)}`;
  const finished = await withProgress(editor.openNotice, title, solve, request).catch(nullIfCancelled);
  const [solution, isCancelled] = [finished ?? best, !finished];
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

/** Keeps the longest beginning that can still win, as it is written, and adds the rest. */
export async function finish(host: SolvingHost, uri: string, request: AbortSignal): Promise<void> {
  const { editor, jobs } = host;
  const { hideAnswers, timeLimit: seconds } = host.settings();
  if (hideAnswers) return editor.inform(ANSWERS_HIDDEN);
  const target = await targetOf(host.workspace, uri);
  if (typeof target === 'string') return editor.warn(target);
  const { text } = target.source;
  const program = programOf(target.source);
  if (!program.isValid) return editor.warn("Fix the program's errors first. Then it can be finished.");

  const input = { mapText: target.mapFile.source.text, programText: text, seconds };
  const search = ({ signal }: SlowWork): Promise<Hint> => jobs.run(finishJob, input, { signal });
  const hint = await withProgress(editor.openNotice, 'Finishing the program', search, request).catch(nullIfCancelled);
  if (!hint) return;
  if (hint.kind !== 'step') return editor.inform(hint.message);

  const { kept, completion } = hint;
  const edits = new Splicer(text, program).ending(kept, completion.program);
  if (!(await writeEdits(host, target, 'Finish from here', edits))) return;
  const keptText = `Kept ${kept} of your ${counted(program.instructions.length, 'instruction')}`;
  editor.inform(`${keptText}, and finished in ${boxesText(completion.boxes)}.`);
}
