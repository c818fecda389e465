import { withSuffix } from '../pairing';

/** Who a learning platform says handed a file in. */
export interface Sender {
  readonly name: string;
  readonly id: string;
  readonly isLate: boolean;
  /** The folder that the platform made for them, if it made one. */
  readonly folder: string | null;
  /** The path of Moodle's download. Its ids hold only for one assignment. */
  readonly download?: string;
}

export interface PlatformFile {
  readonly sender: Sender;
  /** What is left of the path without the platform's part. */
  readonly path: string;
  readonly isTyped: boolean;
}

const MOODLE = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z]+)_?(?<rest>.*)$/s;
const CANVAS_ENDING = String.raw`_(?:\d+_(?<rest>.+)|(?<page>text|link)\.html)$`;
const CANVAS = new RegExp(
  String.raw`^(?<name>[\p{Ll}\p{Lo}\p{Lm}\p{M}\d_]+?)(?<late>_LATE)?_(?<id>\d+)${CANVAS_ENDING}`,
  'su',
);
const CANVAS_ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?(?<name>anon_(?<id>[a-zA-Z\d]+))${CANVAS_ENDING}`, 's');

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const stemOf = (path: string): string => withSuffix(nameOf(path), '');

/** Reads the names that Canvas and Moodle give to work. A lesson such as `level_1_2_b` only looks like one. */
export function platformFileOf(file: string, isLesson: (name: string) => boolean): PlatformFile | null {
  const parts = file.split('/');
  for (const [depth, part] of parts.entries()) {
    if (!part.includes('_')) continue;
    const inside = parts.slice(depth + 1);
    const moodle = MOODLE.exec(part)?.groups;
    if (moodle) {
      const { name, id, plugin, rest } = moodle;
      const path = (rest ? [rest, ...inside] : inside).join('/');
      const sender = { name, id, isLate: false, folder: rest ? null : part, download: parts.slice(0, depth).join('/') };
      return { sender, path, isTyped: plugin === 'onlinetext' && /\.html?$/i.test(path) };
    }
    const canvas = (CANVAS_ANONYMOUS.exec(part) ?? CANVAS.exec(part.normalize()))?.groups;
    if (!canvas || isLesson(stemOf(part))) continue;
    const { name, id, late, rest, page } = canvas as Record<'name' | 'id', string> & Partial<Record<string, string>>;
    // `stairs_2025_03_final` is a pupil's own name for their file, and so is a folder such as `class_2025_03_a`.
    const isOwnName = inside.length > 0 ? !/\.zip$/i.test(part) && /^20\d\d$/.test(id) : isLesson(name);
    if (isOwnName && !isLesson(stemOf(rest ?? ''))) continue;
    const sender = { name, id, isLate: late !== undefined, folder: null };
    return { sender, path: [rest ?? `${page}.html`, ...inside].join('/'), isTyped: page === 'text' };
  }
  return null;
}

/** What browsers, Canvas, Windows, macOS and Google Drive add to the name of a second copy. */
const COPY_MARKS = [/\.kdbl$/i, / ?\(\d+\)$/, /( -)? copy( \d+)?$/i, /^copy of /i, /[- ]\d{1,3}$/, /^\s+|\s$/];

/** A name, and then what it may have been before each copy was made. */
export function earlierNames(name: string): string[] {
  const names = [name];
  for (let mark; (mark = COPY_MARKS.find((each) => each.test(name)));) names.push((name = name.replace(mark, '')));
  return names;
}
