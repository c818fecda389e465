/** Clockwise, so that turning is arithmetic on the index. */
export const DIRECTIONS = ['Up', 'Right', 'Down', 'Left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A grid's cells are numbered row by row, from 0. */
export type Cell = number;

export const OUTSIDE: Cell = -1;

export const STEPS: Readonly<Record<Direction, { readonly x: number; readonly y: number }>> = {
  Up: { x: 0, y: -1 },
  Right: { x: 1, y: 0 },
  Down: { x: 0, y: 1 },
  Left: { x: -1, y: 0 },
};

/** Turns clockwise; a negative count turns the other way. */
export const turn = (direction: Direction, quarters: number): Direction =>
  DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) & 3];

export const xOf = (size: Size, cell: Cell): number => cell % size.width;

export const yOf = (size: Size, cell: Cell): number => Math.floor(cell / size.width);

export const cellAt = (size: Size, x: number, y: number): Cell =>
  x < 0 || y < 0 || x >= size.width || y >= size.height ? OUTSIDE : y * size.width + x;

export function neighbour(size: Size, cell: Cell, direction: Direction): Cell {
  const step = STEPS[direction];
  return cellAt(size, xOf(size, cell) + step.x, yOf(size, cell) + step.y);
}

/** Row and column as users read them, from 1. */
export const placeOf = (size: Size, cell: Cell): { row: number; column: number } => ({
  row: yOf(size, cell) + 1,
  column: xOf(size, cell) + 1,
});

export function describePlace(size: Size, cell: Cell): string {
  const { row, column } = placeOf(size, cell);
  return `row ${row}, column ${column}`;
}
