import { lastAtMost, type Span } from '../../common/text';
import type { Notation } from './tiles';

/** Stands in the layout for a character that is no tile, so that its row keeps its length. */
export const UNKNOWN_TILE = 255;

export interface RowLayout {
  /** The index of the row's first tile in the layout. */
  readonly first: number;
  readonly length: number;
  /** From the first tile to the last. */
  readonly span: Span;
}

/** Where each tile stands in the text. A broken map has one too; in a valid map, a tile's index is its cell. */
export interface MapLayout {
  readonly notation: Notation;
  readonly tiles: Uint8Array;
  /** Each tile's offset. The tiles of one PDF dash share theirs. */
  readonly offsets: Int32Array;
  readonly rows: readonly RowLayout[];
  /** The `// boxes:` comment. */
  readonly boxLimitSpan: Span | null;
}

export const spanOfTile = (layout: MapLayout, index: number): Span => ({
  start: layout.offsets[index],
  end: layout.offsets[index] + 1,
});

/** The index of the tile written at this offset, or -1. */
export function tileIndexAt(layout: MapLayout, offset: number): number {
  const index = lastAtMost(layout.offsets, offset);
  return index >= 0 && layout.offsets[index] === offset ? index : -1;
}

/** What the row puts between its tiles. */
export function separatorOf(text: string, layout: MapLayout, row: RowLayout): string {
  if (row.length < 2) return '';
  // An emoji takes more than one code unit.
  return text.slice(layout.offsets[row.first] + 1, layout.offsets[row.first + 1]).replace(/[^\s,;]/g, '');
}
