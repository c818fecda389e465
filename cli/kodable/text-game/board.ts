import { type Cell, xOf, yOf } from '../../../engine/common/grid';
import { type GameMap, type Notation, printRows, Tile, TILE_CHARACTERS } from '../../../engine/kodable';
import { paint, type Style } from '../../common/terminal';

const [SAND, INK] = [230, 16];

/** Indexed by tile. */
const TILE_STYLES: readonly Style[] = [
  { background: SAND, colour: 180 },
  { background: 71, colour: 65 },
  { background: 211, colour: INK },
  { background: 208, colour: INK },
  { background: 226, colour: INK },
  { background: 93, colour: 231, bold: true },
  { background: 27, colour: 231, bold: true },
  { background: 160, colour: 231, bold: true },
];

/** The rows under a picture that its captions and the cursor need. */
const SPARE_ROWS = 4;

/** A map with the ball somewhere on it. The start and collected bonuses are path. */
export class Board {
  private readonly ground: Uint8Array;
  private ball: Cell;

  constructor(
    private readonly map: GameMap,
    private readonly notation: Notation,
  ) {
    this.ground = map.tiles.with(map.start, Tile.Path);
    this.ball = map.start;
  }

  moveBall(cell: Cell): void {
    this.ball = cell;
  }

  collect(cell: Cell): void {
    this.ground[cell] = Tile.Path;
  }

  rows(): string[] {
    return printRows({ ...this.map, tiles: this.ground.with(this.ball, Tile.Start) }, this.notation);
  }

  /** For a terminal: in colour, and cut down to the part around the ball if need be. Only a still may scroll. */
  picture(kind: 'still' | 'frame'): { lines: string[]; isWhole: boolean } {
    const { map, ball } = this;
    const [columns, rows] = [process.stdout.columns || 80, Math.max(1, (process.stdout.rows || 24) - SPARE_ROWS)];
    // Two columns make a tile about square.
    const gap = map.width * 2 <= columns ? ' ' : '';
    const xs = around(xOf(map, ball), map.width, columns);
    const ys = around(yOf(map, ball), map.height, kind === 'still' ? Infinity : rows);
    const draw = (cell: Cell): string => {
      const tile = cell === ball ? Tile.Start : this.ground[cell];
      return paint(TILE_CHARACTERS[this.notation][tile] + gap, TILE_STYLES[tile]);
    };
    const lines = ys.map((y) => xs.map((x) => draw(y * map.width + x)).join(''));
    return { lines, isWhole: xs.length === map.width };
  }
}

/** Up to `room` of the numbers below `count`, with `middle` as near their middle as it can be. */
function around(middle: number, count: number, room: number): number[] {
  const length = Math.min(count, room);
  const first = Math.max(0, Math.min(count - length, middle - (length >> 1)));
  return Array.from({ length }, (_, index) => first + index);
}
