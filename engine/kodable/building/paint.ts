import { applyEdits, editsBetween, insert, lineEndingOf, remove, replace, type TextEdit } from '../../common/text';
import { type MapLayout, type RowLayout, separatorOf, spanOfTile, UNKNOWN_TILE } from '../map/layout';
import { cellsWith, MAX_TILES, type TileGrid } from '../map/map';
import { type ParsedMap, parseMap } from '../map/parse';
import { Tile, TILE_CHARACTERS } from '../map/tiles';
import { appendLine } from '../program/rewrite';

/** A change to a map. Places count from 0. */
export type MapEdit =
  | {
      readonly kind: 'paint';
      readonly tile: Tile;
      readonly places: readonly { readonly x: number; readonly y: number }[];
    }
  /** Adds or removes the last column or row. */
  | { readonly kind: 'resize'; readonly side: 'width' | 'height'; readonly by: 1 | -1 }
  /** Gives an empty file a small map. */
  | { readonly kind: 'begin' };

const FIRST_ROWS = ['*********', '*@-----**', '******-**', '******t**', '*********'];

/** Tiles can be changed one by one only when each has its own character and each row its own line. */
const NEEDS_SPELLING_OUT = ['pdf-dashes', 'rows-on-one-line'];

/** A map's tiles as far as they can be read, so that a broken map can be shown and mended. Gaps are grass. */
export function gridOf({ rows, tiles }: MapLayout): TileGrid | null {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0 || width * rows.length > MAX_TILES) return null;
  const grid = new Uint8Array(width * rows.length).fill(Tile.Grass);
  for (const [y, row] of rows.entries()) grid.set(tiles.subarray(row.first, row.first + row.length), y * width);
  return { width, height: rows.length, tiles: grid.map((tile) => (tile === UNKNOWN_TILE ? Tile.Grass : tile)) };
}

/** The same map with a character for each tile and a line for each row. */
export function spelledOut(original: string): { text: string; parsed: ParsedMap } {
  let text = original;
  let parsed = parseMap(text);
  for (const code of NEEDS_SPELLING_OUT) {
    const fix = parsed.problems.find((problem) => problem.code === code)?.fixes?.[0];
    if (fix) parsed = parseMap((text = applyEdits(text, fix.edits)));
  }
  return { text, parsed };
}

/** The text edits for a change. The notation, the spacing and the comments stay. */
export function editMap(original: string, edit: MapEdit): TextEdit[] {
  const { text, parsed } = spelledOut(original);
  const { layout, problems } = parsed;
  if (edit.kind === 'begin') {
    return problems.some(({ code }) => code === 'empty-map')
      ? [appendLine(text, FIRST_ROWS.join(lineEndingOf(text)))]
      : [];
  }
  const grid = gridOf(layout);
  if (!grid) return [];
  const edits = edit.kind === 'paint' ? paint(text, layout, grid, edit) : resize(text, layout, grid, edit);
  return edits.length === 0 ? [] : editsBetween(original, applyEdits(text, edits));
}

function paint(
  text: string,
  layout: MapLayout,
  grid: TileGrid,
  { tile, places }: MapEdit & { kind: 'paint' },
): TextEdit[] {
  const characters = TILE_CHARACTERS[layout.notation];
  const inside = places.filter(({ x, y }) => x >= 0 && y >= 0 && x < grid.width && y < grid.height);
  // There is one start and one target, so painting either moves it.
  const isUnique = tile === Tile.Start || tile === Tile.Target;
  const changes = new Map<number, Tile>();
  if (isUnique && inside.length > 0) for (const index of cellsWith(layout.tiles, tile)) changes.set(index, Tile.Path);
  const extensions = new Map<RowLayout, Tile[]>();
  for (const { x, y } of isUnique ? inside.slice(-1) : inside) {
    const row = layout.rows[y];
    if (x < row.length) changes.set(row.first + x, tile);
    else {
      const extension = extensions.get(row) ?? new Array<Tile>(grid.width - row.length).fill(Tile.Grass);
      extensions.set(row, extension.with(x - row.length, tile));
    }
  }
  return [
    ...[...changes]
      .filter(([index, painted]) => layout.tiles[index] !== painted)
      .map(([index, painted]) => replace(characterSpan(text, layout, index), characters[painted])),
    ...[...extensions].map(([row, tiles]) =>
      insert(row.span.end, tiles.map((added) => separatorOf(text, layout, row) + characters[added]).join('')),
    ),
  ];
}

/** An unknown character may be an emoji, which takes two code units. */
function characterSpan(text: string, layout: MapLayout, index: number): { start: number; end: number } {
  const { start } = spanOfTile(layout, index);
  return { start, end: start + String.fromCodePoint(text.codePointAt(start) ?? 0).length };
}

function resize(
  text: string,
  layout: MapLayout,
  grid: TileGrid,
  { side, by }: MapEdit & { kind: 'resize' },
): TextEdit[] {
  const size = { ...grid, [side]: grid[side] + by };
  if (size[side] < 1 || size.width * size.height > MAX_TILES) return [];
  const grass = TILE_CHARACTERS[layout.notation][Tile.Grass];
  if (side === 'width') {
    return by > 0
      ? layout.rows.map((row) => insert(row.span.end, separatorOf(text, layout, row) + grass))
      : layout.rows
          .filter((row) => row.length === grid.width)
          .map((row) =>
            replace({ start: characterSpan(text, layout, row.first + row.length - 2).end, end: row.span.end }, ''),
          );
  }
  const last = layout.rows[layout.rows.length - 1];
  if (by < 0) return [remove(text, last.span)];
  const { offset, indent } = lineAfter(text, last);
  const row = new Array<string>(grid.width).fill(grass).join(separatorOf(text, layout, last));
  return [insert(offset, lineEndingOf(text) + indent + row)];
}

/** Where a row's line ends, and how a row that follows it is indented. */
export function lineAfter(text: string, { span }: RowLayout): { offset: number; indent: string } {
  const before = text.slice(text.slice(0, span.start).trimEnd().length, span.start);
  return {
    offset: span.end + text.slice(span.end).search(/[\r\n]|$/),
    indent: (before.split(/[\r\n]/).at(-1) ?? '').replace('\ufeff', ''),
  };
}
