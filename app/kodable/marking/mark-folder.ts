import { byKeys } from '../../../engine/common/groups';
import { t } from '../../../engine/common/translation';
import { visible } from '../../../engine/common/words';
import {
  DEFAULT_RULES,
  lessonOf,
  type Mark,
  type Marking,
  type Par,
  placeWork,
  placingNotes,
  pointsFor,
  type Pupil,
  type Result,
  rollOf,
  type Roster,
  type Solution,
  VARIANT_COUNT,
  variantOfMapText,
  type Work,
} from '../../../engine/kodable';
import { JobCancelled, type JobRunner } from '../../common/jobs';
import { isAtOrUnder, keyOf, relativePath, uriUnder } from '../../common/uri';
import { markJob, solveJob } from '../jobs';
import { gather, type Gathered, readerInZips, type WorkReader } from './gather';
import { type Entry, entryReader, type MapChoice, remembered } from './submissions';
import { readTeachersMaps, UnusableFolder } from './teachers-maps';

export interface MarkingRequest {
  /** The URI of a folder, a zip or one program. */
  readonly folder: string;
  /** More of them, to be marked together with it. */
  readonly others?: readonly string[];
  readonly maps: MapChoice;
  /** The time limit for each map's par. */
  readonly seconds: number;
  readonly roster?: Roster;
  /** All the work is this one pupil's, whatever its folders say, and there may be none. */
  readonly pupil?: string;
}

/** All that differs between the command line and the editor. */
export interface MarkingHost extends WorkReader {
  readonly jobs: JobRunner;
  /** `fraction` is of the whole marking, and never falls. */
  readonly onProgress: (message: string, fraction: number) => void;
}

/** Marks every program in some folders and zips. If it is cancelled while finding pars, it still gives the marks. */
export async function markFolder(request: MarkingRequest, host: MarkingHost): Promise<Marking> {
  const { folder, others = [], maps, seconds, roster, pupil } = request;
  const teachers = maps.kind === 'by-name' ? await readTeachersMaps(host, maps.folder) : null;
  const rules = teachers?.rules ?? DEFAULT_RULES;
  const gathered = withoutTeachers(
    await gather(host, [folder, ...others], {
      needsMaps: maps.kind === 'own',
      needsVariants: rules.variants,
      onRead: (done, total) => report(host, 'reading', done, total),
    }),
    maps,
  );
  const work = placeWork(gathered.arrivals, teachers?.mapFiles ?? null);
  if (pupil === undefined) requireWork(request, gathered, work);
  const lessons = teachers?.mapFiles.map(lessonOf) ?? [];
  const roll = rollOf(work, gathered, { roster, pupil, hasVariants: rules.variants, lessonCount: lessons.length });

  const readEntry = entryReader(maps.kind === 'own' ? readerInZips(host, gathered) : host, maps, teachers);
  const marked: { work: Work; pupil: Pupil | null; uri: string | null }[] = [];
  const entries: Entry[] = [];
  for (const [index, each] of work.entries()) {
    if (each.kind === 'other' || (each.kind === 'misnamed' && each.mapFile === null)) continue;
    const isOnDisk = each.kind !== 'typed' && !each.file.endsWith('/') && !gathered.zipped.has(each.file);
    const uri = isOnDisk || maps.kind === 'own' ? uriUnder(gathered.base, each.file) : '';
    marked.push({ work: each, pupil: roll.pupilOfWork[index], uri: isOnDisk ? uri : null });
    entries.push(await readEntry(each, uri, roll.pupilOfWork[index]?.variant ?? 1));
  }

  const inClass = roster?.rows.map(({ variant }) => variant) ?? Array.from({ length: VARIANT_COUNT }, (_, n) => n + 1);
  const runs = await runEntries(host, entries, rules.variants ? [1, ...inClass] : []);
  const pars = new Map<string | null, Par>();
  const boards = new Set(runs.flatMap(({ tiles }) => tiles ?? []));
  const isComplete = await findPars(host, [...boards], seconds, pars);

  const variantsOf = remembered((text) => remembered((variant) => variantOfMapText(text, Number(variant)) ?? text));
  const marks = marked.map(({ work: { file, sender, mapFile, text }, pupil: owner, uri }, index): Mark => {
    const [entry, { result, tiles }] = [entries[index], runs[index]];
    const variant = owner?.variant ?? 1;
    const original = 'mapText' in entry ? entry.mapText : null;
    const mark = {
      file,
      uri,
      pupil: owner?.key ?? null,
      isLate: Boolean(sender?.isLate || owner?.rosterRow?.isLate),
      lesson: mapFile === null ? null : lessonOf(mapFile),
      programText: text,
      mapText: original,
      teachersMap: entry.teachersMap,
      ...result,
      par: pars.get(tiles) ?? null,
      points: 0,
    };
    mark.points = pointsFor(mark, rules.points);
    if (original === null || variant === 1) return mark;
    // Only pages and replays need a variant's text, and making them all takes a fifth of the time.
    return Object.defineProperty(mark, 'mapText', { get: () => variantsOf(original)(String(variant)) });
  });
  const { pupils, assumption } = roll;
  const passedOver = [...placingNotes(work, roll.unplaced), ...roll.notes, ...(teachers?.notes ?? [])];
  return { marks, pupils, rules, assumption, passedOver, lessons, titles: teachers?.titles ?? [], isComplete };
}

/** The course may lie among the work. Its starters are nobody's, unless they are all that there is to mark. */
function withoutTeachers(gathered: Gathered, maps: MapChoice): Gathered {
  if (maps.kind !== 'by-name' || !isAtOrUnder(keyOf(maps.folder), gathered.base)) return gathered;
  const course = relativePath(gathered.base, maps.folder);
  const arrivals = gathered.arrivals.filter(({ file }) => !isAtOrUnder(file, course));
  if (course === '' || arrivals.every(({ content }) => content === null)) return gathered;
  // A folder around the course comes back if it also holds work.
  const folders = gathered.folders.filter((path) => !isAtOrUnder(path, course) && !isAtOrUnder(course, path));
  return { ...gathered, arrivals, folders };
}

function requireWork({ folder, others = [] }: MarkingRequest, { base }: Gathered, work: readonly Work[]): void {
  const [only] = work;
  if (others.length === 0 && work.length === 1 && only.file === '/')
    throw new UnusableFolder(base, /\.zip$/i.test(base) ? 'bad-zip' : 'unreadable-folder', only.failure ?? '');
  if (work.some(({ kind }) => kind === 'program' || kind === 'typed')) return;
  const lost = work.find(({ kind }) => kind === 'misnamed');
  const advice = lost ? `${visible(lost.file)}: ${lost.failure}` : t('Choose a folder or zip that holds the programs.');
  throw new UnusableFolder(folder, 'empty-folder', `${t('There are no .kdbl files in it.')} ${advice}`);
}

function report(host: MarkingHost, stage: 'reading' | 'running' | 'solving', done: number, total: number): void {
  const values = { number: done + 1, total };
  const fraction = done / total / 3;
  if (stage === 'reading') host.onProgress(t('Reading file {number, number} of {total, number}.', values), fraction);
  else if (stage === 'running')
    host.onProgress(t('Running on map {number, number} of {total, number}.', values), 1 / 3 + fraction);
  else host.onProgress(t('Finding the par of map {number, number} of {total, number}.', values), 2 / 3 + fraction);
}

interface Run {
  readonly result: Result;
  readonly tiles: string | null;
}

async function runEntries(host: MarkingHost, entries: readonly Entry[], variants: readonly number[]): Promise<Run[]> {
  const runs = entries.map((entry): Run | undefined => ('result' in entry ? { ...entry, tiles: null } : undefined));
  const ready = entries.flatMap((entry, index) => ('mapText' in entry ? { entry, index } : []));
  const byMap = byKeys(ready, ({ entry }) => [entry.mapText]);
  for (const [done, [mapText, group]] of [...byMap].entries()) {
    report(host, 'running', done, byMap.size);
    const input = { mapText, submissions: group.map(({ entry }) => entry.submission), variants };
    const { results, tiles } = await host.jobs.run(markJob, input, { signal: host.signal });
    for (const [place, { index }] of group.entries()) runs[index] = { result: results[place], tiles };
  }
  return runs as Run[];
}

/** False if it was cancelled. */
async function findPars(
  host: MarkingHost,
  boards: readonly string[],
  seconds: number,
  pars: Map<string | null, Par>,
): Promise<boolean> {
  for (const [done, mapText] of boards.entries()) {
    report(host, 'solving', done, boards.length);
    const keep = (best: Solution): void => {
      if (best.kind === 'solved')
        pars.set(mapText, { atLeast: best.atLeast, boxes: best.boxes, optimal: best.optimal });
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
