import { isError } from '../../engine/common/problem';
import { applyEdits, type TextEdit } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import type { Hint, Program, Solution } from '../../engine/kodable';
import {
  describeProof,
  describeBestEffort,
  explainUnsolvable,
  MAP_SUFFIX,
  printInstructions,
  PROGRAM_SUFFIX,
  replaceProgram,
  Splicer,
  withSuffix,
} from '../../engine/kodable';
import { type JobRunner, nullIfCancelled } from '../common/jobs';
import { type SlowWork, withProgress } from '../common/progress';
import type { Settings } from '../common/settings';
import type { Source, SourceEditor, Sources } from '../common/source';
import { fileNameOf, folderOf, isUntitled, keyOf, resolvePath } from '../common/uri';
import { isProgram } from './find-map';
import { finishJob } from './jobs';
import { settingsAmong } from './lessons/rules';
import { levelOf, mapOf, programOf, type ValidMap, validMapOf } from './level';
import type { ParCache } from './par-cache';

export interface SolvingHost {
  readonly workspace: Sources;
  readonly editor: SourceEditor;
  readonly jobs: JobRunner;
  readonly settings: () => Settings;
}

/** A map to solve, and the program that gets the answer. */
interface ProgramTarget {
  readonly mapFile: ValidMap;
  /** For a program that does not exist yet, the text that it starts from. */
  readonly source: Source;
  readonly exists: boolean;
}

const answersHidden = (): string => t('Whole answers are turned off in this folder. Work it out one move at a time.');

async function hidesAnswers(host: SolvingHost, uri: string, target: ProgramTarget | string): Promise<boolean> {
  const uris = [uri, typeof target === 'string' ? null : target.mapFile.source.uri];
  return (await settingsAmong(host.workspace, host.settings(), uris)).hideAnswers;
}

/** Inserts the shortest program. A map gets a program file for it. */
export async function solve(host: SolvingHost, cache: ParCache, uri: string, request: AbortSignal): Promise<void> {
  const { editor } = host;
  const target = await targetOf(host.workspace, uri);
  if (await hidesAnswers(host, uri, target)) return editor.inform(answersHidden());
  if (typeof target === 'string') return editor.warn(target);

  const write = async (program: Program): Promise<boolean> => {
    const edits = replaceProgram(target.source.text, programOf(target.source), program);
    const isWritten = await writeEdits(host, target, t('Insert shortest program'), edits);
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
  const search = ({ signal, report }: SlowWork): Promise<Solution> => {
    const onProgress = (latest: Solution): void => {
      best = latest;
      if (latest.kind === 'solved')
        report(t('{boxes, plural, one {# box} other {# boxes}} so far, looking for fewer', { boxes: latest.boxes }));
    };
    return cache.solve(target.mapFile.source.text, { signal, onProgress });
  };
  const title = t('Solving {fileName}', { fileName: fileNameOf(target.mapFile.source.uri) });
  const finished = await withProgress(editor.openNotice, title, search, request).catch(nullIfCancelled);
  const [solution, isCancelled] = [finished ?? best, !finished];
  const { map } = target.mapFile;
  if (solution.kind === 'unsolvable') {
    const why = explainUnsolvable(map, solution.reason);
    const { bestEffort } = solution;
    if (bestEffort) offer(`${why} ${describeBestEffort(map, bestEffort)}`, t('Insert best effort'), bestEffort.program);
    else editor.warn(why);
  } else if (solution.kind === 'no-answer') {
    if (!isCancelled) editor.warn(t('No program was found in time. Raise the setting kodable.solver.timeLimit.'));
  } else if (isCancelled) {
    offer(
      t('Stopped. The best program so far has {boxes, plural, one {# box} other {# boxes}}.', {
        boxes: solution.boxes,
      }),
      t('Insert it'),
      solution.program,
    );
  } else if (await write(solution.program)) {
    editor.inform(
      `${t('Solved in {boxes, plural, one {# box} other {# boxes}}.', { boxes: solution.boxes })} ${describeProof(solution)}`,
    );
  }
}

/** Keeps the longest beginning that can still win, as it is written, and adds the rest. */
export async function finish(host: SolvingHost, uri: string, request: AbortSignal): Promise<void> {
  const { editor, jobs } = host;
  const target = await targetOf(host.workspace, uri);
  if (await hidesAnswers(host, uri, target)) return editor.inform(answersHidden());
  if (typeof target === 'string') return editor.warn(target);
  const { text } = target.source;
  const program = programOf(target.source);
  if (!program.isValid) return editor.warn(t("Fix the program's errors first. Then it can be finished."));

  const input = { mapText: target.mapFile.source.text, programText: text, seconds: host.settings().timeLimit };
  const search = ({ signal }: SlowWork): Promise<Hint> => jobs.run(finishJob, input, { signal });
  const hint = await withProgress(editor.openNotice, t('Finishing the program'), search, request).catch(
    nullIfCancelled,
  );
  if (!hint) return;
  if (hint.kind !== 'step') return editor.inform(hint.message);

  const { kept, completion } = hint;
  const edits = new Splicer(text, program).ending(kept, completion.program);
  if (!(await writeEdits(host, target, t('Finish from here'), edits))) return;
  const [was, now] = [program, completion.program].map(({ definition }) => printInstructions(definition ?? []));
  const values = { kept, instructions: program.instructions.length, boxes: completion.boxes };
  editor.inform(
    !was || was === now
      ? t(
          'Kept {kept} of your {instructions, plural, one {# instruction} other {# instructions}}, and finished in {boxes, plural, one {# box} other {# boxes}}.',
          values,
        )
      : now
        ? t(
            'Kept {kept} of your {instructions, plural, one {# instruction} other {# instructions}}, changed the function, and finished in {boxes, plural, one {# box} other {# boxes}}.',
            values,
          )
        : t(
            'Kept {kept} of your {instructions, plural, one {# instruction} other {# instructions}}, took away the function, and finished in {boxes, plural, one {# box} other {# boxes}}.',
            values,
          ),
  );
}

/** The target for a command on a program or on a map; else why there is none, in words. */
async function targetOf(workspace: Sources, uri: string): Promise<ProgramTarget | string> {
  const source = await workspace.read(uri);
  if (typeof source === 'string')
    return t("{fileName} can't be read. Open it and try again.", { fileName: fileNameOf(uri) });

  if (isProgram(uri, workspace.get(uri)?.languageId)) {
    const { mapFile, mapProblem, program } = await levelOf(workspace, source);
    return mapFile ? { mapFile, source, exists: true } : (mapProblem ?? program.problems.filter(isError)[0]).message;
  }
  const mapFile = validMapOf(source);
  if (!mapFile)
    return t('Fix this map first. {message}', { message: mapOf(source).problems.filter(isError)[0].message });
  return isUntitled(uri)
    ? t('Save this map first, so that its program has a place beside it.')
    : programFor(workspace, mapFile);
}

/** The program beside a map. If that name belongs to another map's program, the next free one. */
async function programFor(workspace: Sources, mapFile: ValidMap): Promise<ProgramTarget> {
  const mapUri = keyOf(mapFile.source.uri);
  const mapName = fileNameOf(mapUri);
  for (let attempt = 1; ; attempt++) {
    const name = withSuffix(mapName, attempt === 1 ? PROGRAM_SUFFIX : `-${attempt}${PROGRAM_SUFFIX}`);
    const uri = resolvePath(folderOf(mapUri), name);
    const source = await workspace.read(uri);
    if (source === 'missing' || source === 'unreadable') {
      const text = withSuffix(name, MAP_SUFFIX) === mapName ? '' : `load "${mapName}"\n`;
      return { mapFile, source: { uri, text, version: null }, exists: false };
    }
    const itsMap = typeof source === 'string' ? null : (await levelOf(workspace, source)).mapFile;
    if (typeof source !== 'string' && itsMap && keyOf(itsMap.source.uri) === mapUri)
      return { mapFile, source, exists: true };
  }
}

/** Makes one undoable edit, unless either file has changed meanwhile. The user hears of any failure. */
async function writeEdits(
  { workspace, editor }: SolvingHost,
  { mapFile, source, exists }: ProgramTarget,
  label: string,
  edits: readonly TextEdit[],
): Promise<boolean> {
  const mapNow = await workspace.read(mapFile.source.uri);
  const isSameMap = typeof mapNow !== 'string' && mapNow.text === mapFile.source.text;
  const now = await workspace.read(source.uri);
  const isSameProgram = typeof now === 'string' ? !exists : exists && now.text === source.text;
  if (!isSameMap || !isSameProgram) {
    editor.warn(
      isSameMap
        ? t('The program changed during the solve, so nothing was inserted. Solve again.')
        : t('The map changed during the solve, so nothing was inserted. Solve again.'),
    );
    return false;
  }
  const isWritten =
    typeof now === 'string'
      ? await editor.createFile(label, source.uri, applyEdits(source.text, edits))
      : await editor.apply(label, now, edits);
  if (!isWritten)
    editor.warn(
      t("Nothing was inserted: {fileName} has just changed, or can't be written.", {
        fileName: fileNameOf(source.uri),
      }),
    );
  return isWritten;
}
