import { formatNumber } from '../../engine/common/words';
import { lessonOf } from '../../engine/kodable/marking/lessons';
import { invalid, type Mark, type Marking, type Result, type Submission } from '../../engine/kodable/marking/mark';
import { MAP_SUFFIX, PROGRAM_SUFFIX } from '../../engine/kodable/pairing';
import type { Solution } from '../../engine/kodable/solver/solution';
import type { Par } from '../../engine/kodable/verdict';
import { type FolderContents, type ListFolder, uriUnder, walkFolder } from '../folder-walk';
import { JobCancelled, type JobRunner } from '../jobs';
import { keyOf } from '../uri';
import { solveJob } from './jobs';
import { markJob } from './marking';
import { type Entry, entryReader, type MapChoice, type ReadFile } from './submissions';

export interface MarkingRequest {
  /** A URI. */
  readonly folder: string;
  readonly maps: MapChoice;
  /** The time limit for each map's par. */
  readonly seconds: number;
}

/** All that differs between the command line and the editor. */
export interface MarkingHost {
  readonly list: ListFolder;
  readonly read: ReadFile;
  readonly jobs: JobRunner;
  readonly signal: AbortSignal;
  /** `fraction` is of the whole marking, and never falls. */
  readonly onProgress: (message: string, fraction: number) => void;
}

/** One of the two folders has nothing to mark, or to mark with. */
export class UnusableFolder extends Error {
  constructor(
    readonly holds: 'programs' | 'maps',
    readonly code: 'unreadable-folder' | 'empty-folder',
    message: string,
  ) {
    super(message);
  }
}

const STAGES = ['Reading program', 'Running on map', 'Finding the par of map'] as const;

/** In the editor each read is a round trip, so several go at once. */
const READS_AT_ONCE = 32;

const UNREADABLE_FOLDER = invalid("This folder can't be read. Check that you may open it.");

/** Marks every program under a folder. If it is cancelled while finding pars, it still gives the marks. */
export async function markFolder({ folder, maps, seconds }: MarkingRequest, host: MarkingHost): Promise<Marking> {
  const contents = await contentsOf(host, folder, 'programs');
  const teacherMaps = maps.kind === 'by-name' ? (await contentsOf(host, maps.folder, 'maps')).files : [];
  const entries = await readEntries(host, contents.files, entryReader(host.read, folder, maps, teacherMaps));
  const runs = await runEntries(host, entries);
  const pars = new Map<string | null, Par>();
  const boards = new Set(runs.flatMap(({ tiles }) => tiles ?? []));
  const isComplete = await findPars(host, [...boards], seconds, pars);

  const marks = entries.map(({ file, lesson }, index): Mark => {
    const { result, tiles } = runs[index];
    return { file, lesson, ...result, par: pars.get(tiles) ?? null };
  });
  for (const path of contents.unreadable)
    marks.push({ file: `${path}/`, lesson: null, ...UNREADABLE_FOLDER, par: null });
  const teacherFolder = maps.kind === 'by-name' ? keyOf(uriUnder(maps.folder, '')) : null;
  const pupils = contents.folders.filter((path) => !path.includes('/') && uriUnder(folder, path) !== teacherFolder);
  return { marks, pupils, lessons: teacherMaps.map(lessonOf), isComplete };
}

async function contentsOf(host: MarkingHost, folder: string, holds: 'programs' | 'maps'): Promise<FolderContents> {
  const suffix = holds === 'programs' ? PROGRAM_SUFFIX : MAP_SUFFIX;
  const list: ListFolder = (uri) => (host.signal.aborted ? Promise.reject(new JobCancelled()) : host.list(uri));
  const contents = await walkFolder(list, folder, suffix);
  if (contents.files.length > 0) return contents;
  const advice = `Choose a folder that holds the ${holds}.`;
  throw contents.unreadable.includes('')
    ? new UnusableFolder(holds, 'unreadable-folder', `This is not a folder that can be read. ${advice}`)
    : new UnusableFolder(holds, 'empty-folder', `There are no ${suffix} files in this folder. ${advice}`);
}

function report(host: MarkingHost, stage: number, done: number, total: number): void {
  const message = `${STAGES[stage]} ${formatNumber(done + 1)} of ${formatNumber(total)}.`;
  host.onProgress(message, (stage + done / total) / STAGES.length);
}

async function readEntries(
  host: MarkingHost,
  files: readonly string[],
  readEntry: (file: string) => Promise<Entry>,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  while (entries.length < files.length) {
    if (host.signal.aborted) throw new JobCancelled();
    report(host, 0, entries.length, files.length);
    entries.push(...(await Promise.all(files.slice(entries.length, entries.length + READS_AT_ONCE).map(readEntry))));
  }
  return entries;
}

interface Run {
  readonly result: Result;
  readonly tiles: string | null;
}

async function runEntries(host: MarkingHost, entries: readonly Entry[]): Promise<Run[]> {
  const runs: Run[] = [];
  const byMap = new Map<string, { indices: number[]; submissions: Submission[] }>();
  for (const [index, entry] of entries.entries()) {
    if ('result' in entry) {
      runs[index] = { result: entry.result, tiles: null };
      continue;
    }
    const group = byMap.get(entry.mapText) ?? { indices: [], submissions: [] };
    byMap.set(entry.mapText, group);
    group.indices.push(index);
    group.submissions.push(entry.submission);
  }
  for (const [done, [mapText, { indices, submissions }]] of [...byMap].entries()) {
    report(host, 1, done, byMap.size);
    const { results, tiles } = await host.jobs.run(markJob, { mapText, submissions }, { signal: host.signal });
    for (const [place, index] of indices.entries()) runs[index] = { result: results[place], tiles };
  }
  return runs;
}

/** False if it was cancelled. */
async function findPars(
  host: MarkingHost,
  boards: readonly string[],
  seconds: number,
  pars: Map<string | null, Par>,
): Promise<boolean> {
  for (const [done, mapText] of boards.entries()) {
    report(host, 2, done, boards.length);
    const keep = (best: Solution): void => {
      if (best.kind === 'solved') pars.set(mapText, { boxes: best.boxes, optimal: best.optimal });
    };
    try {
      keep(await host.jobs.run(solveJob, { mapText, seconds }, { signal: host.signal, onProgress: keep }));
    } catch (error) {
      if (error instanceof JobCancelled) return false;
      throw error;
    }
  }
  return true;
}
