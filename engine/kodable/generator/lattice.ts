import { type Cell, cellAt, type Size, xOf, yOf } from '../../common/grid';
import type { Random } from '../../common/random';

/** A crossing of the lattice's lines, numbered row by row like a cell. */
export type LatticeNode = number;

/**
 * The columns and rows along which paths may run. They are at least two tiles apart,
 * so that grass always parts one path from the next.
 */
export interface Lattice extends Size {
  readonly map: Size;
  readonly columns: readonly number[];
  readonly rows: readonly number[];
}

export function createLattice(map: Size, random: Random): Lattice {
  const [short, long] = [Math.min(map.width, map.height), Math.max(map.width, map.height)];
  // The smallest maps cannot spare a border of grass.
  const border = short >= 7 && long >= 11 ? 1 : 0;
  const gap = Math.max(2, Math.sqrt(short) / 2);
  const [columns, rows] = [map.width, map.height].map((side) => linesAcross(side, border, gap, random));
  return { width: columns.length, height: rows.length, map, columns, rows };
}

function linesAcross(side: number, border: number, gap: number, random: Random): number[] {
  const span = side - 1 - 2 * border;
  const count = Math.floor(span / gap);
  const gaps = Array.from({ length: count }, (_, index) => Math.floor((span + index) / count));
  const lines = [border];
  for (const width of random.shuffle<number, number[]>(gaps)) lines.push(lines[lines.length - 1] + width);
  return lines;
}

export const cellOfNode = (lattice: Lattice, node: LatticeNode): Cell =>
  cellAt(lattice.map, lattice.columns[xOf(lattice, node)], lattice.rows[yOf(lattice, node)]);

/** The map's cells along a line of nodes, from the first to the last. */
export function cellsAlong(lattice: Lattice, nodes: readonly LatticeNode[]): Cell[] {
  const cells = [cellOfNode(lattice, nodes[0])];
  for (let index = 1; index < nodes.length; index++) {
    const step = nodes[index] - nodes[index - 1];
    const stride = Math.sign(step) * (Math.abs(step) === 1 ? 1 : lattice.map.width);
    const end = cellOfNode(lattice, nodes[index]);
    while (cells[cells.length - 1] !== end) cells.push(cells[cells.length - 1] + stride);
  }
  return cells;
}
