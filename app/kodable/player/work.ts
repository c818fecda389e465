import { t } from '../../../engine/common/translation';
import { MAP_SUFFIX, PROGRAM_SUFFIX, taskLinesOf, withSuffix } from '../../../engine/kodable';
import { newRecordId } from '../../common/records';
import type { KeptFile } from '../../common/work-store';

/** One pupil's files, laid over the published ones. Paths are those of the publication. */
export interface Work {
  ownPaths(): string[];
  own(path: string): KeptFile | undefined;
  published(path: string): string | undefined;
  /** Makes a file that was not published count as published, and empty. */
  supply(path: string): void;
  textOf(path: string): string | undefined;
  /** Undoable. `at` is now unless it is given. */
  change(path: string, text: string, at?: number): void;
}

/** The most that a pupil's program or map may hold, so that one file cannot fill the browser's store. */
export const MOST_CHARACTERS = 50_000;

const APART = '\n\n';

/** A published starter never begins with empty lines, so what follows them is the pupil's. */
const headOf = (text: string): string => (text.startsWith(APART) ? '' : taskLinesOf(text));

const isProgram = (path: string): boolean => path.toLowerCase().endsWith(PROGRAM_SUFFIX);

const isLesson = (work: Work, path: string): boolean => work.published(path) !== undefined;

/** The teacher's words at the top of a starter, with their line end. */
export const teachersPart = (work: Pick<Work, 'published'>, path: string): string =>
  headOf(work.published(path) ?? '').replace(/[^\r\n]$/, '$&\n');

/** Empty lines before a comment, or a comment itself, could be taken for the teacher's words, today's or later ones. */
const needsKeepingApart = (typed: string): boolean => headOf(typed.trimStart()) !== '';

/** A program without the teacher's words, which stand above the board and are not the pupil's to change. */
export function typedPart(work: Work, path: string): string {
  const text = work.textOf(path) ?? '';
  const rest = teachersPart(work, path) === '' ? text : text.slice(headOf(text).length);
  return isLesson(work, path) && rest.startsWith(APART) && needsKeepingApart(rest) ? rest.slice(APART.length) : rest;
}

/** The other half of `typedPart`. */
export function withTask(work: Work, path: string, typed: string): string {
  return teachersPart(work, path) + (isLesson(work, path) && needsKeepingApart(typed) ? APART : '') + typed;
}

/** A whole text after an edit, which may have brought a pupil's comment up against the teacher's words. */
export function keptApart(work: Work, path: string, text: string): string {
  const task = teachersPart(work, path);
  const rest = text.slice(task.length);
  return isProgram(path) && text.startsWith(task) && headOf(rest) !== '' ? withTask(work, path, rest) : text;
}

/** Where the teacher has reworded a lesson since the work was done, puts the new words over the pupil's program. */
export function renewTasks(work: Work): void {
  for (const path of work.ownPaths().filter(isProgram))
    work.change(path, withTask(work, path, typedPart(work, path)), work.own(path)?.at);
}

/** The dot keeps a pupil's own maps out of the course. */
const OWN_MAP = /^\.maps\/([\w-]+)\.(?:map|kdbl)$/;

export const isOwnMapFile = (path: string): boolean => OWN_MAP.test(path);

export interface OwnMap {
  readonly id: string;
  readonly mapPath: string;
  readonly programPath: string;
  readonly text: string;
}

function ownMap(work: Work, id: string): OwnMap {
  const mapPath = `.maps/${id}${MAP_SUFFIX}`;
  return { id, mapPath, programPath: withSuffix(mapPath, PROGRAM_SUFFIX), text: work.textOf(mapPath) ?? '' };
}

/** Those painted here or shared by a friend, oldest first. A map that was thrown away is an empty file. */
export function ownMaps(work: Work): OwnMap[] {
  const ids = new Set(work.ownPaths().flatMap((path) => OWN_MAP.exec(path)?.[1] ?? []));
  return [...ids]
    .sort()
    .map((id) => ownMap(work, id))
    .filter(({ text }) => text !== '');
}

/** A map that is here already is not added twice. */
export function addMap(work: Work, text: string): OwnMap {
  const same = ownMaps(work).find((each) => each.text === text);
  if (same) return same;
  const added = ownMap(work, newRecordId());
  work.change(added.programPath, `// ${t('Collect the stars, then roll to the flag.')}\n`);
  work.change(added.mapPath, text);
  return { ...added, text };
}

const FIRST_ROWS = ['*********', '*@--b--**', '******-**', '******-**', '******t**', '*********'];

/** One that was begun and never painted is used again. */
export function beginMap(work: Work): OwnMap {
  const rows = `${FIRST_ROWS.join('\n')}\n`;
  const untouched = ownMaps(work).find(({ text }) => text.replace(TITLE_LINE, '') === rows);
  if (untouched) return untouched;
  const titles = new Set(ownMaps(work).map(({ text }) => titleOfMap(text)));
  let number = titles.size + 1;
  while (titles.has(t('My map {number}', { number }))) number++;
  return addMap(work, withTitle(rows, t('My map {number}', { number })));
}

const TITLE_LINE = /^[ \t]*\/\/[ \t]*title:[ \t]*(.*)(?:\r\n?|\n|$)/im;

/** A map has a title even while it is half painted. */
export const titleOfMap = (text: string): string => TITLE_LINE.exec(text)?.[1].trim() || t('My map');

export const withTitle = (text: string, title: string): string =>
  `// title: ${title.replace(/\s+/g, ' ').trim() || t('My map')}\n${text.replace(TITLE_LINE, '')}`;
