import { type Cell, DIRECTIONS, neighbour, OUTSIDE, type Size } from '../common/grid';

export const MAX_SIDE = 200;

/** What changes in play. */
export interface Position {
  readonly player: Cell;
  /** A box keeps its index as it moves, so that a drawing can follow it. */
  readonly boxes: readonly Cell[];
}

/** `outside` is floor that the walls do not enclose with the player, and is not drawn. */
export const GROUND = { wall: '#', storage: '.', floor: '-', outside: ' ' } as const;

export interface Level extends Size {
  /** One `GROUND` character a cell. */
  readonly ground: string;
  readonly start: Position;
  /** The level without the decoration that lies beyond an empty row. Saved solutions go by this. */
  readonly room?: Level;
}

export const isWall = (level: Level, cell: Cell): boolean => cell === OUTSIDE || level.ground[cell] === GROUND.wall;

export const isStorage = (level: Level, cell: Cell): boolean => level.ground[cell] === GROUND.storage;

export const storedCount = (level: Level, { boxes }: Position): number =>
  boxes.filter((box) => isStorage(level, box)).length;

export const isWon = (level: Level, { boxes }: Position): boolean => boxes.every((box) => isStorage(level, box));

/** The cells joined to `from`, nearest first, without passing a wall or one of `blocked`. */
export function areaAround(level: Level, from: Cell, blocked: Iterable<Cell> = []): Cell[] {
  const seen = new Uint8Array(level.ground.length);
  for (const cell of blocked) seen[cell] = 1;
  seen[from] = 1;
  const area = [from];
  const { width, ground } = level;
  const visit = (cell: Cell): void => {
    if (seen[cell] || ground[cell] === GROUND.wall) return;
    seen[cell] = 1;
    area.push(cell);
  };
  // Plain arithmetic, since this runs on every board of a file at each keystroke.
  for (const cell of area) {
    if (cell >= width) visit(cell - width);
    if (cell % width < width - 1) visit(cell + 1);
    if (cell + width < ground.length) visit(cell + width);
    if (cell % width > 0) visit(cell - 1);
  }
  return area;
}

/** The boxes on storage that walls and each other hold for good. They are as good as walls. */
export function fixedBoxes(level: Level, boxes: readonly Cell[]): Set<Cell> {
  const fixed = new Set(boxes.filter((box) => isStorage(level, box)));
  const holds = (cell: Cell): boolean => isWall(level, cell) || fixed.has(cell);
  const doubted = [...fixed];
  for (const box of doubted) {
    if (!fixed.has(box)) continue;
    const around = DIRECTIONS.map((direction) => neighbour(level, box, direction));
    const [up, right, down, left] = around.map(holds);
    if ((up || down) && (left || right)) continue;
    fixed.delete(box);
    doubted.push(...around);
  }
  return fixed;
}

/** The board in the usual notation. */
export function boardRows(level: Level, { player, boxes }: Position = level.start): string[] {
  const tiles = Array.from(level.ground, (ground): string => (ground === GROUND.floor ? ' ' : ground));
  for (const box of boxes) tiles[box] = isStorage(level, box) ? '*' : '$';
  tiles[player] = isStorage(level, player) ? '+' : '@';
  return Array.from({ length: level.height }, (_, y) =>
    tiles
      .slice(y * level.width, (y + 1) * level.width)
      .join('')
      .trimEnd(),
  );
}
