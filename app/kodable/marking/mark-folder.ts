import { formatNumber } from '../../../engine/common/words';
import {
  DEFAULT_RULES,
  invalid,
  pointsFor,
  lessonOf,
  MAP_SUFFIX,
  type Mark,
  type Marking,
  type Misnamed,
  misnamedMaps,
  misnamedPrograms,
  type Par,
  PROGRAM_SUFFIX,
  type Result,
  rollOf,
  type Solution,
  type Submission,
} from '../../../engine/kodable';
import { type FolderContents, walkFolder } from '../../common/folder-walk';
import type { FileReader } from '../../common/host';
import { JobCancelled, type JobRunner } from '../../common/jobs';
import { keyOf, uriUnder } from '../../common/uri';
import { markJob, solveJob } from '../jobs';
import { readCourse } from '../lessons/course';
import { type Entry, entryReader, type MapChoice } from './submissions';

export interface MarkingRequest {
  /** A URI. */
  readonly folder: string;
  readonly maps: MapChoice;
  /** The time limit for each map's par. */
  readonly seconds: number;
}

/** All that differs between the command line and the editor. */
export interface MarkingHost extends FileReader {
  readonly jobs: JobRunner;
  readonly signal: AbortSignal;
  /** `fraction` is of the whole marking, and never falls. */
  readonly onProgress: (message: string, fraction: number) => void;
}

const SUFFIXES = { programs: PROGRAM_SUFFIX, maps: MAP_SUFFIX } as const;
type Holds = keyof typeof SUFFIXES;

/** One of the two folders has nothing to mark, or to mark with. */
export class UnusableFolder extends Error {
  constructor(
    readonly holds: Holds,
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
  const contents = await contentsOf(host, folder);
  const teachers = maps.kind === 'by-name' ? await contentsOf(host, maps.folder) : null;
  const lessons = teachers ? filesOf(teachers, 'maps').map(lessonOf) : [];
  const teacherUri = maps.kind === 'by-name' ? keyOf(uriUnder(maps.folder, '')) : null;
  const teacherFolder = contents.folders.find((path) => uriUnder(folder, path) === teacherUri) ?? null;
  const pupilsFiles = contents.files.filter((file) => teacherFolder === null || !file.startsWith(`${teacherFolder}/`));
  const lostPrograms = misnamedPrograms(pupilsFiles, contents.folders, lessons);
  const lostMaps = misnamedMaps(teachers?.files ?? []);
  const programs = requireFiles(contents, 'programs', lostPrograms);
  const teacherMaps = teachers ? requireFiles(teachers, 'maps', lostMaps) : [];

  const entries = await readEntries(host, programs, entryReader(host, folder, maps, teacherMaps));
  const runs = await runEntries(host, entries);
  const pars = new Map<string | null, Par>();
  const boards = new Set(runs.flatMap(({ tiles }) => tiles ?? []));
  const isComplete = await findPars(host, [...boards], seconds, pars);

  const work = [...entries, ...lostPrograms.map(({ file }) => ({ file, lesson: null }))];
  const { pupils, pupilOf, assumption } = rollOf(contents.folders, work, teacherFolder);
  const rules = teachers && maps.kind === 'by-name' ? (await readCourse(host, maps.folder)).rules : DEFAULT_RULES;
  const blank = { uri: null, isLate: false, programText: null, mapText: null, isAttempted: true, par: null, points: 0 };
  const marks = entries.map((entry, index): Mark => {
    const { file, lesson, teachersMap } = entry;
    const { result, tiles } = runs[index];
    const texts = 'submission' in entry && { programText: entry.submission.text, mapText: entry.mapText };
    const place = { file, uri: uriUnder(folder, file), pupil: pupilOf(file), lesson, teachersMap };
    const mark = { ...blank, ...place, ...texts, ...result, par: pars.get(tiles) ?? null };
    return { ...mark, points: pointsFor(mark, rules.points) };
  });
  for (const file of contents.unreadable.map((path) => `${path}/`))
    marks.push({ ...blank, file, pupil: pupilOf(file), lesson: null, ...UNREADABLE_FOLDER });
  const passedOver = [...lostPrograms, ...lostMaps].map(({ note }) => note);
  const roll = pupils.map((name) => {
    const isAbsent = !contents.files.some((file) => pupilOf(file) === name);
    return { key: name, name, id: null, variant: 1, rosterRow: null, isAbsent };
  });
  return { marks, pupils: roll, rules, assumption, passedOver, lessons, isComplete };
}

/** Every file, whatever its suffix. */
function contentsOf(host: MarkingHost, folder: string): Promise<FolderContents> {
  const list: FileReader['list'] = (uri) => (host.signal.aborted ? Promise.reject(new JobCancelled()) : host.list(uri));
  return walkFolder(list, folder, '');
}

const filesOf = ({ files }: FolderContents, holds: Holds): string[] =>
  files.filter((file) => file.toLowerCase().endsWith(SUFFIXES[holds]));

function requireFiles(contents: FolderContents, holds: Holds, misnamed: readonly Misnamed[]): string[] {
  const files = filesOf(contents, holds);
  if (files.length > 0) return files;
  const others = misnamed.length > 1 ? ` ${formatNumber(misnamed.length)} files have such a name.` : '';
  const advice = misnamed.length > 0 ? misnamed[0].note + others : `Choose a folder that holds the ${holds}.`;
  throw contents.unreadable.includes('')
    ? new UnusableFolder(holds, 'unreadable-folder', `This is not a folder that can be read. ${advice}`)
    : new UnusableFolder(holds, 'empty-folder', `There are no ${SUFFIXES[holds]} files in this folder. ${advice}`);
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
