import { linesOf, type Span } from '../../common/text';
import type { Line } from './draft';

/** A board, and the lines from there to the next one. */
export interface Section {
  readonly rows: readonly Line[];
  readonly after: Line[];
}

const ONLY_TILES = /^[-_#@+$*.pPbB\s\d()|]*$/;
const WALL_TO_WALL = /^[-_\s\d]*#.*#[-_\s]*$/;
const WORD = /[a-z]{3}/i;
const WALL_THEN_PIECE = /^[-_\s]*#.*[@$]/;
const PROSE_OR_ADDRESS = /[a-z]{2} |@\w{2}/i;
/** `## 2`, `#4.` and `### 3 ###`. */
const NUMBERED_HEADING = /^\s*#+\s*\d+\.?$|^\s*#+ +\d+ +#+$/;

/** A row without the note that may follow it. */
export const tilesOf = (line: Line): string => line.text.split(';', 1)[0].trimEnd();

/** `-----`, `___` or `5-`. */
function isFloor(line: Line): boolean {
  const tiles = tilesOf(line);
  return /[-_]\|?$/.test(tiles) && !/[^-_\s\d|]|\d\s/.test(tiles);
}

export const hasPlayer = (lines: readonly Line[]): boolean => lines.some((line) => /[@+pP]/.test(tilesOf(line)));

/** The stretches between rows of nothing but floor, each with the floor that follows it. */
function piecesOf(run: readonly Line[]): Line[][] {
  const pieces: Line[][] = [];
  for (const [index, line] of run.entries()) {
    if (index === 0 || (isFloor(run[index - 1]) && !isFloor(line))) pieces.push([]);
    pieces[pieces.length - 1].push(line);
  }
  return pieces;
}

/** A row of floor is part of its board, but a rule between two levels: each side then has a player, a loose box or storage. */
function boardsOf(run: readonly Line[]): Line[][] {
  const boards: Line[][] = [[]];
  let isTaken = false;
  for (const piece of piecesOf(run)) {
    const isLevel = hasPlayer(piece) || piece.some((line) => /[$b.]/.test(tilesOf(line)));
    const isWalledOff = !/[@+pP$b.]/.test(tilesOf(piece[0]));
    const isSecond = isTaken && isLevel && (isWalledOff || hasPlayer(piece));
    // Stars or dots beside the floor are more likely part of the rule.
    const facing = [boards[boards.length - 1].findLast((line) => !isFloor(line)), piece[0]];
    if (isSecond || !facing.every((line) => line && kindOf(line) === 'row')) {
      boards.push([]);
      isTaken = false;
    }
    isTaken ||= isLevel;
    for (const line of piece) boards[boards.length - 1].push(line);
  }
  return boards;
}

/** Generous, so that a slip in a row is an error in its level and does not cut the level in two. */
function kindOf(line: Line): 'row' | 'wall-less' | 'text' {
  const tiles = tilesOf(line);
  if (!ONLY_TILES.test(tiles)) {
    const isWalled = WALL_TO_WALL.test(tiles) && !WORD.test(tiles);
    const hasPiece = WALL_THEN_PIECE.test(tiles) && !PROSE_OR_ADDRESS.test(tiles);
    return isWalled || hasPiece ? 'row' : 'text';
  }
  if (NUMBERED_HEADING.test(tiles)) return 'text';
  if (tiles.includes('#')) return 'row';
  return /[@+$*.]|^[-_\s\d]*B[-_\sB\d]*$/.test(tiles) && !/^\s*\d+\.$/.test(tiles) ? 'wall-less' : 'text';
}

/** Stars alone may edge a board, but are more often a rule between levels: they must line up with a row of stars. */
const edges = (line: Line, row: Line): boolean =>
  /^[-_\s\d]*[*B]/.test(line.text) && /^[-_\s\d]*[*B]|[*B][-_\s]*$/.test(row.text);

/** Cuts a file into its header and its boards. Past a limit it stops, and `unread` says where. */
export function sectionsOf(
  text: string,
  mostBoards: number,
  mostLines: number,
): { header: Line[]; sections: Section[]; unread?: Span } {
  const header: Line[] = [];
  const sections: Section[] = [];
  let run: Line[] = [];
  const addText = (line: Line): void => {
    const lines = sections.at(-1)?.after ?? header;
    if (line.text.trim() !== '' || lines.at(-1)?.text.trim() !== '') lines.push(line);
  };
  const addBoard = (run: readonly Line[]): void => {
    let first = run.findIndex((line) => kindOf(line) === 'row');
    let last = run.findLastIndex((line) => kindOf(line) === 'row');
    const isDrawn = (line: Line): boolean => !isFloor(line);
    if (first < 0 && hasPlayer(run) && run.filter(isDrawn).length > 2) {
      [first, last] = [run.findIndex(isDrawn), run.findLastIndex(isDrawn)];
    }
    while (first > 0 && edges(run[first - 1], run[first])) first--;
    while (last >= 0 && last + 1 < run.length && edges(run[last + 1], run[last])) last++;
    // Lines of hashes with nothing in them, and none touching another, are a banner.
    const rows = first < 0 ? [] : run.slice(first, last + 1);
    const isBanner = rows.every(
      (line, index) => isFloor(line) || (!/[@+pP$|]/.test(tilesOf(line)) && (index === 0 || isFloor(rows[index - 1]))),
    );
    if (isBanner) run.forEach(addText);
    else {
      run.slice(0, first).forEach(addText);
      sections.push({ rows, after: [] });
      run.slice(last + 1).forEach(addText);
    }
  };
  const endRun = (): void => {
    boardsOf(run).forEach(addBoard);
    run = [];
  };
  let lineCount = 0;
  for (const span of linesOf(text)) {
    if (sections.length > mostBoards) break;
    if (++lineCount > mostLines) return { header, sections, unread: span };
    const start = span.start === 0 && text.startsWith('\uFEFF') ? 1 : span.start;
    const line = { start, end: span.end, text: text.slice(start, span.end) };
    if (line.text !== '' && (kindOf(line) !== 'text' || isFloor(line))) run.push(line);
    else {
      if (run.length > 0) endRun();
      addText(line);
    }
  }
  endRun();
  return { header, sections, unread: sections.at(mostBoards)?.rows[0] };
}
