import { type Cell, OUTSIDE } from '../../common/grid';
import { type Fix, fix, ProblemList } from '../../common/problem';
import { replace, type Span } from '../../common/text';
import { counted, quoted } from '../../common/words';
import { areaAround, fixedBoxes, GROUND, isStorage, type Level, MAX_SIDE } from '../level';
import { expand, RUN_LENGTH_MESSAGES } from '../run-length';
import type { Line } from './draft';
import { hasPlayer, tilesOf } from './sections';

export interface Board {
  /** Null if the board has an error. */
  readonly level: Level | null;
  readonly width: number;
  readonly height: number;
  readonly boxes: number;
}

interface Row {
  readonly tiles: string;
  readonly offsetOf: (x: number) => number;
}

const USUAL: Readonly<Record<string, string>> = { p: '@', P: '+', b: '$', B: '*' };
const TOO_LARGE = `This level is over the limit of ${MAX_SIDE} × ${MAX_SIDE} tiles. Make it smaller.`;
const NO_BOARD: Board = { level: null, width: 0, height: 0, boxes: 0 };

const at = (start: number): Span => ({ start, end: start + 1 });

const usual = (tiles: string): string =>
  tiles
    .replace(/[-_\p{Zs}]/gu, ' ')
    .replace(/[pPbB]/g, (tile) => USUAL[tile])
    .trimEnd();

function indexesOf(tiles: string, kinds: string): Cell[] {
  const cells: Cell[] = [];
  for (const kind of kinds) {
    for (let cell = tiles.indexOf(kind); cell >= 0; cell = tiles.indexOf(kind, cell + 1)) cells.push(cell);
  }
  return cells.sort((a, b) => a - b);
}

/** Rows in the usual notation, or null after an error. */
function rowsOf(lines: readonly Line[], problems: ProblemList): Row[] | null {
  const rows: Row[] = [];
  const tabs = lines.reduce((fewest, line) => Math.min(fewest, line.text.search(/[^\t]|$/)), Infinity);
  for (const line of lines) {
    const start = line.start + tabs;
    const coded = tilesOf(line).slice(tabs);
    const expanded = /[\d()|]/.test(coded) || coded.length > MAX_SIDE ? expand(coded, (MAX_SIDE + 1) ** 2) : null;
    if (expanded && 'fault' in expanded) {
      const span = at(start + expanded.offset);
      if (expanded.fault === 'too-long') problems.error('level-too-large', span, TOO_LARGE);
      else problems.error('bad-run-length', span, RUN_LENGTH_MESSAGES[expanded.fault]);
      return null;
    }
    let from = 0;
    for (const piece of (expanded?.text ?? coded).replace(/\|$/, '').split('|', MAX_SIDE + 1)) {
      const first = from;
      rows.push({ tiles: usual(piece), offsetOf: (x) => start + (expanded ? expanded.offsets[first + x] : x) });
      from += piece.length + 1;
    }
    if (rows.length > MAX_SIDE) break;
  }
  return rows;
}

/** Reads one board, and adds its problems. */
export function readBoard(lines: readonly Line[], problems: ProblemList): Board {
  const errorsBefore = problems.errorCount;
  const rows = rowsOf(lines, problems);
  if (!rows) return NO_BOARD;
  const whole = { start: lines[0].start, end: lines[0].end };
  const indent = rows.reduce((least, { tiles }) => (tiles ? Math.min(least, tiles.search(/[^ ]/)) : least), Infinity);
  const width = rows.reduce((most, { tiles }) => Math.max(most, tiles.length - indent), 0);
  const height = rows.length;
  if (width > MAX_SIDE || height > MAX_SIDE) {
    problems.error('level-too-large', whole, TOO_LARGE);
    return NO_BOARD;
  }
  const tiles = rows.map((row) => row.tiles.slice(indent).padEnd(width)).join('');
  const cellsOf = (kinds: string): Cell[] => indexesOf(tiles, kinds);
  const spanOf = (cell: Cell): Span => {
    const row = rows[Math.floor(cell / width)];
    return row.tiles ? at(row.offsetOf(Math.min((cell % width) + indent, row.tiles.length - 1))) : whole;
  };
  const isPlain = lines.every((line) => !line.isEscaped && !/[\d(]/.test(tilesOf(line)));
  const fixTo = (cell: Cell, title: string, tile: string): Fix[] =>
    isPlain ? [fix(title, replace(spanOf(cell), tile))] : [];

  for (const { 0: tile, index } of tiles.matchAll(/[^#@+$*. ]/gu)) {
    if (problems.isFull && problems.errorCount > errorsBefore) break;
    const message =
      tile === '\t'
        ? 'A tab could be any number of tiles. Use a space or - for each floor tile.'
        : `${quoted(tile)} isn't a tile. Use # for a wall, @ the player, $ a box, . storage and a space for floor.`;
    const fixes = tile.length === 1 ? fixTo(index, 'Change it to floor', ' ') : [];
    problems.error('unknown-tile', spanOf(index), message, ...fixes);
  }
  const boxes = cellsOf('$*');
  const failed = { level: null, width, height, boxes: boxes.length };
  if (problems.errorCount > errorsBefore) return failed;

  const [player = OUTSIDE, ...others] = cellsOf('@+');
  if (player === OUTSIDE) problems.error('no-player', whole, 'This level has no player. Put an @ on the floor.');
  for (const cell of others.slice(0, 10)) {
    const fixes = fixTo(cell, 'Remove this player', tiles[cell] === '+' ? '.' : ' ');
    problems.error('two-players', spanOf(cell), 'This level already has a player. Keep only one.', ...fixes);
  }
  const storage = cellsOf('.*+').length;
  if (boxes.length === 0) problems.error('no-box', whole, 'This level has no box. Add a $, and a . to push it onto.');
  else if (boxes.length !== storage) {
    const has = `${counted(boxes.length, 'box', 'boxes')} but ${counted(storage, 'storage tile')}`;
    problems.error('unequal-boxes', whole, `This level has ${has}. It needs one . for each $.`);
  }
  if (player === OUTSIDE) return failed;

  const ground = tiles.replace(/[*+]/g, GROUND.storage).replace(/[@$]/g, GROUND.outside);
  const draft: Level = { width, height, ground, start: { player, boxes } };
  const isOnRim = (cell: Cell): boolean => cell < width || cell >= tiles.length - width || (cell + 1) % width < 2;
  let inside = areaAround(draft, player);
  if (inside.some(isOnRim)) inside = areaAround(draft, player, fixedBoxes(draft, boxes));
  if (inside.some(isOnRim)) {
    const isExposed = (cell: Cell): boolean => {
      const [row, x] = [rows[Math.floor(cell / width)].tiles, (cell % width) + indent];
      return isOnRim(cell) || x < row.search(/[^ ]/) || x >= row.length;
    };
    const gap = inside.find(isExposed) ?? player;
    const isTyped = (gap % width) + indent < rows[Math.floor(gap / width)].tiles.length;
    const fixes = isTyped && tiles[gap] === ' ' ? fixTo(gap, 'Put a wall here', '#') : [];
    const message = 'The player can walk off the board here. Close the gap with a wall (#).';
    problems.error('open-wall', spanOf(gap), message, ...fixes);
  }
  if (problems.errorCount > errorsBefore) return failed;

  const marked = [...ground];
  for (const cell of inside) if (!isStorage(draft, cell)) marked[cell] = GROUND.floor;
  const reached = new Uint8Array(tiles.length);
  for (const cell of inside) reached[cell] = 1;
  const cutOff = cellsOf('$.').find((cell) => !reached[cell]);
  if (cutOff !== undefined) {
    const thing = tiles[cutOff] === '$' ? 'box' : 'storage tile';
    problems.warning('cut-off', spanOf(cutOff), `The player can never get to this ${thing}, so nobody can win.`);
  }
  const room = cutOff === undefined ? playersRoom(lines) : null;
  return { ...failed, level: { ...draft, ground: marked.join(''), ...(room && { room }) } };
}

/** If empty rows part the board, the player's part as a level of its own. */
function playersRoom(lines: readonly Line[]): Level | null {
  const isEmpty = (line: Line): boolean => !/[^-_\s\d]/.test(tilesOf(line));
  if (!lines.some(isEmpty)) return null;
  const player = lines.findIndex((line) => hasPlayer([line]));
  const start = lines.findLastIndex((line, index) => index < player && isEmpty(line)) + 1;
  const end = lines.findIndex((line, index) => index > player && isEmpty(line));
  return readBoard(lines.slice(start, end < 0 ? undefined : end), new ProblemList()).level;
}
