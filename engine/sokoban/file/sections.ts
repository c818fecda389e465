import { linesOf, type Span } from '../../common/text';

export interface Line extends Span {
  readonly text: string;
}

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

/** Cuts a file into its header and its boards. */
export function sectionsOf(text: string): { header: Line[]; sections: Section[] } {
  const header: Line[] = [];
  const sections: Section[] = [];
  let run: Line[] = [];
  const addText = (line: Line): void => {
    const lines = sections.at(-1)?.after ?? header;
    if (line.text.trim() !== '' || lines.at(-1)?.text.trim() !== '') lines.push(line);
  };
  const endRun = (): void => {
    let first = run.findIndex((line) => kindOf(line) === 'row');
    let last = run.findLastIndex((line) => kindOf(line) === 'row');
    const hasPlayer = run.some((line) => /[@+pP]/.test(tilesOf(line)));
    if (first < 0 && hasPlayer && run.length > 2) [first, last] = [0, run.length - 1];
    while (first > 0 && edges(run[first - 1], run[first])) first--;
    while (last >= 0 && last + 1 < run.length && edges(run[last + 1], run[last])) last++;
    // A line of hashes with nothing in it is a banner.
    if (first < 0 || (first === last && !/[@+pP$|]/.test(tilesOf(run[first])))) run.forEach(addText);
    else {
      run.slice(0, first).forEach(addText);
      sections.push({ rows: run.slice(first, last + 1), after: [] });
      run.slice(last + 1).forEach(addText);
    }
    run = [];
  };
  for (const span of linesOf(text)) {
    const start = span.start === 0 && text.startsWith('\uFEFF') ? 1 : span.start;
    const line = { start, end: span.end, text: text.slice(start, span.end) };
    if (line.text !== '' && kindOf(line) !== 'text') run.push(line);
    else {
      if (run.length > 0) endRun();
      addText(line);
    }
  }
  endRun();
  return { header, sections };
}
