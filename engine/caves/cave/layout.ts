import { DIRECTIONS } from '../../common/grid';
import { lastAtMost, type Span, touches } from '../../common/text';
import { capitalised } from '../../common/words';
import { DEFAULT_SETTINGS, SETTING_MEANINGS, type SettingLine } from './settings';
import { followsEdge, type Tile, TILES } from './tiles';

export interface PlacedTile extends Span {
  /** Null for text that is no tile. It keeps its place, so that one slip makes one error. */
  readonly tile: Tile | null;
  readonly facing: number;
}

export interface Row {
  readonly span: Span;
  readonly tiles: readonly PlacedTile[];
}

/** Where things stand in a cave's text. A text with errors has one too. */
export interface CaveLayout {
  readonly rows: readonly Row[];
  readonly settingLines: readonly SettingLine[];
}

export interface Description {
  readonly span: Span;
  readonly name: string;
  readonly about: string;
  /** Null for a setting. */
  readonly place: { readonly row: number; readonly column: number } | null;
}

/** What a hover says of the tile or the setting at an offset. */
export function describeAt({ rows, settingLines }: CaveLayout, offset: number): Description | null {
  const setting = settingLines.find(({ nameSpan }) => touches(nameSpan, offset));
  if (setting) {
    const { name, nameSpan } = setting;
    const usual = name === 'title' ? '' : ` It is ${DEFAULT_SETTINGS[name]} unless you set it.`;
    return { span: nameSpan, name, about: SETTING_MEANINGS[name] + usual, place: null };
  }
  const y = rows.findIndex(({ span }) => touches(span, offset));
  if (y < 0) return null;
  const x = lastAtMost(
    rows[y].tiles.map(({ start }) => start),
    offset,
  );
  if (x < 0) return null;
  const { tile, facing, start, end } = rows[y].tiles[x];
  if (tile === null || offset > end) return null;
  const { name, about } = TILES[tile];
  const heading = followsEdge(tile) ? `, facing ${DIRECTIONS[facing].toLowerCase()}` : '';
  return { span: { start, end }, name: capitalised(name) + heading, about, place: { row: y + 1, column: x + 1 } };
}
