import { strToU8 } from 'fflate';
import { mayGiveWayTo } from '../../../art/common/html-page';
import { type Pack, PACK_KIND } from '../../../art/kodable/worksheet/pack';
import { isTaskCut, isUnreadable, type SheetLesson } from '../../../art/kodable/worksheet/sheet';
import { hasErrors, type Problem } from '../../../engine/common/problem';
import { t, tLesson } from '../../../engine/common/translation';
import { quoted } from '../../../engine/common/words';
import {
  type GameMap,
  lessonResultOf,
  limitProblems,
  limitVerdict,
  type MapLayout,
  MAX_TILES,
  parseMap,
  parseProgram,
  run,
  taskOf,
  titleFromName,
  unsolvableProblem,
  variantWordProblems,
  withSuffix,
} from '../../../engine/kodable';
import { textAt } from '../../common/files';
import type { Host } from '../../common/host';
import type { FileProblems } from '../../common/publishing';
import { settingsOf } from '../../common/settings';
import { fileNameOf, folderOf } from '../../common/uri';
import type { Press } from '../../publish';
import { modelAnswerJob, packJob, worksheetJob } from '../jobs';
import { type Course, readCourse } from '../lessons/course';
import { settingsFor } from '../lessons/rules';
import type { Sources } from '../publish';
import {
  aboutFile,
  aboutText,
  courseProblems,
  lessonAt,
  type LessonTexts,
  loadedLessonAt,
  readTexts,
} from './read-lessons';

const MOST_PAGES = 3000;
/** One sheet only needs its answer's shape. */
const SECONDS_FOR_ONE_SHEET = 2;

interface ValidLesson {
  readonly title: string;
  readonly map: GameMap;
  readonly layout: MapLayout;
  readonly starter: string;
}

/** A lesson with its answer, and the warnings of its map and of its starter. */
async function prepare(
  { jobs, signal }: Omit<Sources, 'files'>,
  { title, map, layout, starter }: ValidLesson,
  seconds: number,
): Promise<{ lesson: SheetLesson; ofMap: Problem[]; ofStarter: Problem[] }> {
  const [ofMap, ofStarter]: Problem[][] = [[], []];
  const program = parseProgram(starter);
  const givesAnswer = program.isValid && run(map, program).outcome === 'won';
  if (givesAnswer)
    ofStarter.push(aboutText('warning', 'starter-wins', t('This program wins already, so the sheet leaves it out.')));
  if (isTaskCut(starter))
    ofStarter.push(
      aboutText('warning', 'text-cut', t("The lesson's text is too long for a sheet, so its end is left out.")),
    );
  if (isUnreadable(map))
    ofMap.push(aboutText('warning', 'map-too-fine', t('This map has too many rows or columns to be read on paper.')));

  const answer = await jobs.run(modelAnswerJob, { map, starter, seconds }, { signal });
  if (answer.kind === 'unsolvable') ofMap.push(unsolvableProblem(map, layout, answer.reason));
  else if (answer.kind === 'solved' && limitVerdict(map, answer) !== 'undecided')
    ofMap.push(...limitProblems(map, layout, answer));
  else
    ofMap.push(
      aboutText(
        'warning',
        'no-answer',
        t('No way to win this map was found in time. Check it before you hand it out.'),
      ),
    );
  return { lesson: { title, map, answer, starter: givesAnswer ? `// ${taskOf(starter)}` : starter }, ofMap, ofStarter };
}

/**
 * One sheet as an SVG file's text, and the warnings of its map. `uri` is the map's, or its program's.
 * Without `programText`, the starter beside the map is used.
 */
export async function drawWorksheet(
  { files, jobs, signal }: Sources,
  uri: string,
  { map, layout }: Pick<ValidLesson, 'map' | 'layout'>,
  programText?: string,
): Promise<{ svg: string; problems: Problem[] }> {
  const starter = programText ?? (await textAt(files, (await lessonAt(files, uri)).program)) ?? '';
  const title = tLesson(map.title ?? withSuffix(fileNameOf(uri), ''));
  const { lesson, ofMap } = await prepare({ jobs, signal }, { title, map, layout, starter }, SECONDS_FOR_ONE_SHEET);
  return { svg: await jobs.run(worksheetJob, lesson, { signal }), problems: ofMap };
}

export interface PackOrder extends Pick<Pack, 'pupils' | 'isKey'> {
  /** Courses' folders, maps and starters. */
  readonly sources: readonly string[];
  readonly output: string;
  /** For each lesson's answer. */
  readonly seconds: number;
}

export interface Printed {
  readonly lessons: number;
  readonly pages: number;
  /** A sentence for the teacher. */
  readonly summary: string;
}

type Printer = Omit<Press, 'players'> & { readonly report?: (message: string, fraction: number) => void };

/** `printed` is null, and nothing is written, if any of the problems is an error. */
export async function writePack(
  printer: Printer,
  order: PackOrder,
): Promise<{ printed: Printed | null; found: FileProblems[] }> {
  const { output, pupils, isKey, seconds } = order;
  const { jobs, signal } = printer;
  const { title, texts, found, courses } = await readSources(printer, order.sources);
  const isVaried = pupils.some(({ variant }) => variant > 1);
  const sources = texts.flatMap(({ id, map: uri, mapText: text, program, starter }) => {
    const { map, layout, problems } = parseMap(text);
    found.push({ uri, text, problems });
    if (!map) return [];
    return { uri, text, program, map, layout, title: lessonResultOf(id, text, null).title, starter: starter ?? '' };
  });
  const copies = Math.max(1, pupils.length);
  const pages = sources.length * copies;
  const tiles = sources.reduce((sum, { map }) => sum + map.tiles.length, 0) * copies;
  if (pages > MOST_PAGES || tiles > MAX_TILES) {
    const limits = { pages: MOST_PAGES, tiles: MAX_TILES };
    const message = t(
      'A pack holds at most {pages, number} pages and {tiles, number} tiles. Print fewer lessons or pupils at a time.',
      limits,
    );
    found.push(aboutFile(output, 'error', 'file-too-large', message));
  }
  found.push(...(await outputProblems(printer, output)));
  if (found.some(({ problems }) => hasErrors(problems))) return { printed: null, found };

  const lessons: SheetLesson[] = [];
  for (const [index, source] of sources.entries()) {
    const { uri, text, program, starter } = source;
    printer.report?.(
      t('Lesson {number} of {count}.', { number: index + 1, count: sources.length }),
      index / sources.length,
    );
    const { lesson, ofMap, ofStarter } = await prepare(printer, source, seconds);
    found.push({ uri, text, problems: ofMap }, { uri: program, text: starter, problems: ofStarter });
    lessons.push(lesson);
  }
  // These come last, since the editor shows only the first warning.
  for (const { program, starter } of isVaried ? sources : [])
    found.push({ uri: program, text: starter, problems: variantWordProblems(starter) });
  const advice = t('Each pupil gets a variant. To mark their answers with Kodable, put {line} in course.json.', {
    line: '"variants": true',
  });
  for (const { folder, rules } of courses)
    if (isVaried && !rules.variants) found.push(aboutFile(folder, 'warning', 'variants-off', advice));
  const pack = { title: title ?? lessons[0].title, lessons, pupils, isKey };
  await printer.writeBytes(output, strToU8(await jobs.run(packJob, pack, { signal })));
  const summary = t('{name} holds {pages, plural, one {# page} other {# pages}}. Open it in a browser, and print it.', {
    name: fileNameOf(output),
    pages,
  });
  return { printed: { lessons: lessons.length, pages, summary }, found };
}

/** A pupil has the editor too, so there a key is bound by the rules that hide answers. */
export async function hidesKey(host: Host, source: string): Promise<boolean> {
  const maps = (await readSources(host, [source])).texts.flatMap(({ map, program }) => [map, program]);
  return (await settingsFor(host.files, settingsOf(host), maps)).hideAnswers;
}

/** `title` is null for a lone lesson. */
async function readSources(
  { files }: Pick<Printer, 'files'>,
  sources: readonly string[],
): Promise<{ title: string | null; texts: LessonTexts[]; found: FileProblems[]; courses: Course[] }> {
  const [texts, found, courses]: [LessonTexts[], FileProblems[], Course[]] = [[], [], []];
  for (const uri of sources) {
    const course = (await files.list(uri)) && (await readCourse(files, uri));
    const read = await readTexts(files, course ?? { lessons: [await loadedLessonAt(files, uri)], problems: [] });
    // `week1/*` names each lesson twice, by its map and by its starter.
    const isNew = (it: LessonTexts): boolean =>
      !texts.some(({ map, program }) => map === it.map && program === it.program);
    texts.push(...read.lessons.filter(isNew));
    found.push(...(course ? await courseProblems(files, course) : []), ...read.found);
    if (course) courses.push(course);
  }
  const ofLoose = texts.length > 1 ? titleFromName(fileNameOf(folderOf(sources[0]))) : null;
  return { title: courses.map(({ title }) => tLesson(title)).join(', ') || ofLoose, texts, found, courses };
}

async function outputProblems({ readBytes }: Printer, output: string): Promise<FileProblems[]> {
  const name = fileNameOf(output);
  if (!/\.html?$/i.test(name)) {
    const better = quoted(withSuffix(name, '.html'), 60);
    const message = t('Worksheets are a web page, which a browser can print or save as PDF. Name it {better}.', {
      better,
    });
    return [aboutFile(output, 'error', 'wrong-suffix', message)];
  }
  const old = await readBytes(output).catch(() => undefined);
  if (old === null || (old && mayGiveWayTo(PACK_KIND, old))) return [];
  const message = t("This file holds no worksheets, so it won't be replaced. Choose another name.");
  return [aboutFile(output, 'error', 'file-exists', message)];
}
