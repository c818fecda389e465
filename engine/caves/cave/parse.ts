import type { Size } from '../../common/grid';
import { refuseIfTooLarge } from '../../common/limits';
import { fix, MAX_PROBLEMS, type Problem, ProblemList } from '../../common/problem';
import { insert, lineEndingOf, replace, type Span, START_OF_TEXT, textOf } from '../../common/text';
import { counted } from '../../common/words';
import { type Cave, MAX_SIDE } from './cave';
import { checkContents } from './check';
import type { CaveLayout, Row } from './layout';
import { contentLines, scanRow } from './scan';
import { looksLikeSetting, readSettings, SETTING_NAMES } from './settings';

export interface ParsedCave {
  /** Null if any problem is an error. */
  readonly cave: Cave | null;
  readonly layout: CaveLayout;
  readonly problems: readonly Problem[];
}

interface SizeLine {
  readonly span: Span;
  /** Null if the line is not two numbers. */
  readonly size: Size | null;
}

const TOO_LARGE = `This cave is over the limit of ${MAX_SIDE} × ${MAX_SIDE} tiles. Make it smaller.`;

export function parseCave(text: string): ParsedCave {
  const tooLarge = refuseIfTooLarge(text);
  if (tooLarge) return refusal(tooLarge);

  const problems = new ProblemList();
  const rows: Row[] = [];
  const settingSpans: Span[] = [];
  let sizeLine: SizeLine | null = null;
  for (const span of contentLines(text)) {
    // Each setting may stand once, so this many are enough to fill the list of errors.
    if (problems.isFull || settingSpans.length > MAX_PROBLEMS + SETTING_NAMES.length) break;
    const line = textOf(text, span);
    if (looksLikeSetting(line)) settingSpans.push(span);
    else if (sizeLine || rows.length > 0) rows.push(scanRow(text, span, problems));
    else if (/^-?\d/.test(line)) sizeLine = { span, size: readSize(line) };
    else if (isHeading(line)) {
      const message = 'A cave begins with its width and height. If this line is its name, put title: before it.';
      problems.error('stray-text', span, message, fix('Make it the title', insert(span.start, 'title: ')));
    } else rows.push(scanRow(text, span, problems));
    const { width, height } = sizeLine?.size ?? { width: 0, height: 0 };
    if (Math.max(width, height, rows.length, rows.at(-1)?.tiles.length ?? 0) > MAX_SIDE) {
      return refusal({ code: 'cave-too-large', severity: 'error', span, message: TOO_LARGE });
    }
  }

  const { settings, settingLines } = readSettings(text, settingSpans, problems);
  const layout = { rows, settingLines };
  if (rows.length === 0) {
    const message = 'This cave has no tiles. Write its size, such as 3 1, and then its rows, such as S * E.';
    problems.error('empty-cave', sizeLine?.span ?? START_OF_TEXT, message);
  } else if (!problems.isFull) {
    checkSize(text, sizeLine, rows, problems);
    checkContents(layout, settings, problems);
  }
  if (problems.errorCount > 0) return { cave: null, layout, problems: problems.toArray() };

  const placed = rows.flatMap((row) => row.tiles);
  const cave: Cave = {
    width: rows[0].tiles.length,
    height: rows.length,
    tiles: new Uint8Array(placed.map(({ tile }) => tile ?? 0)),
    facings: new Uint8Array(placed.map(({ facing }) => facing)),
    settings,
  };
  return { cave, layout, problems: problems.toArray() };
}

const refusal = (problem: Problem): ParsedCave => ({
  cave: null,
  layout: { rows: [], settingLines: [] },
  problems: [problem],
});

/** No row of tiles has three small letters together. */
const isHeading = (line: string): boolean => /[a-z]{3}/.test(line);

function readSize(line: string): Size | null {
  const match = /^(\d+)[\s,;x×]+(\d+)$/i.exec(line);
  return match && { width: Number(match[1]), height: Number(match[2]) };
}

function checkSize(text: string, sizeLine: SizeLine | null, rows: readonly Row[], problems: ProblemList): void {
  const lengths = rows.map(({ tiles }) => tiles.length);
  const stated = sizeLine?.size;
  const width = stated && lengths.includes(stated.width) ? stated.width : commonest(lengths);
  const actual = `${width} ${rows.length}`;
  if (!sizeLine) {
    const { span } = rows[0];
    const addSize = fix(`Add ${actual}`, insert(span.start, actual + lineEndingOf(text)));
    problems.error('no-size', span, `A cave begins with its width and height. Put ${actual} above this row.`, addSize);
  } else if (stated?.width !== width || stated.height !== rows.length) {
    const found = `${counted(rows.length, 'row')} of ${counted(width, 'tile')}`;
    const message = `The cave has ${found}, so this line should say ${actual}: the width, then the height.`;
    problems.error('wrong-size', sizeLine.span, message, fix(`Change to ${actual}`, replace(sizeLine.span, actual)));
  }
  for (const [index, { span, tiles }] of rows.entries()) {
    const missing = width - tiles.length;
    if (missing === 0) continue;
    const advice = `${missing > 0 ? 'Add' : 'Remove'} ${counted(Math.abs(missing), 'tile')}.`;
    const dirt = /\s/.test(textOf(text, span)) ? ' D' : 'D';
    const fixes = missing > 0 ? [fix('Fill the row with dirt', insert(span.end, dirt.repeat(missing)))] : [];
    const message = `Row ${index + 1} has ${counted(tiles.length, 'tile')}, but the cave is ${width} wide. ${advice}`;
    problems.error('row-length', span, message, ...fixes);
  }
}

function commonest(values: readonly number[]): number {
  const countOf = (value: number): number => values.filter((other) => other === value).length;
  return [...new Set(values)].reduce((best, value) => (countOf(value) > countOf(best) ? value : best));
}
