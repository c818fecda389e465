import { changeTo, type Fix, fix, type ProblemList } from '../../common/problem';
import { replace, type Span, textOf } from '../../common/text';
import { t } from '../../common/translation';
import { quoted } from '../../common/words';
import { type MapLayout, type RowLayout, UNKNOWN_TILE } from './layout';
import type { MapLines } from './lines';
import { lookAlikeOf, standInsOf } from './look-alikes';
import { MAX_TILES } from './map';
import { tileText } from './names';
import { type Notation, OTHER_TARGET, Tile, TILE_CHARACTERS } from './tiles';

const SEPARATOR = 254;
const LONGEST_STRETCH_TO_MEND = 10_000;
const PATH_TILES_IN_DASH: Readonly<Record<string, number | undefined>> = { '—': 3, '–': 2 };

const TILE_OF_ASCII = new Uint8Array(128).fill(UNKNOWN_TILE);
for (const characters of [TILE_CHARACTERS.symbols, TILE_CHARACTERS.symbols.toUpperCase(), TILE_CHARACTERS.digits]) {
  [...characters].forEach((character, tile) => (TILE_OF_ASCII[character.charCodeAt(0)] = tile));
}
for (const character of OTHER_TARGET + OTHER_TARGET.toUpperCase()) TILE_OF_ASCII[character.charCodeAt(0)] = Tile.Target;
for (const character of ' \t\f\v,;') TILE_OF_ASCII[character.charCodeAt(0)] = SEPARATOR;

export function tileOfCharacter(character: string): Tile | undefined {
  const tile = PATH_TILES_IN_DASH[character] ? Tile.Path : TILE_OF_ASCII[character.charCodeAt(0)];
  return tile < SEPARATOR ? (tile as Tile) : undefined;
}

/** The unseen mark that makes the character before it an emoji. */
const isEmojiMark = (text: string, offset: number): boolean => text[offset] === '\ufe0f';

const isDigitTile = (unit: number): boolean => unit >= 48 && unit <= 55;

/** Reads the tiles of every row. Null if there are more than the limit. */
export function scanTiles(text: string, lines: MapLines, problems: ProblemList): MapLayout | null {
  const capacity = Math.min(text.length * 3, MAX_TILES + 3);
  const tiles = new Uint8Array(capacity);
  const offsets = new Int32Array(capacity);
  const rows: RowLayout[] = [];
  let count = 0;
  let digits = 0;
  let unknown = 0;

  for (const row of lines.rows) {
    const first = count;
    for (let offset = row.start; offset < row.end; offset++) {
      const unit = text.charCodeAt(offset);
      let tile = unit < 128 ? TILE_OF_ASCII[unit] : UNKNOWN_TILE;
      let repeats = 1;
      if (unit >= 128) {
        const dashLength = PATH_TILES_IN_DASH[text[offset]];
        if (dashLength) [tile, repeats] = [Tile.Path, dashLength];
        else if (
          /[\s\u200b]/.test(text[offset]) ||
          isEmojiMark(text, offset) ||
          (text.codePointAt(offset - 1) ?? 0) > 0xffff
        )
          tile = SEPARATOR;
      }
      if (tile === SEPARATOR) continue;
      if (isDigitTile(unit)) digits++;
      if (tile === UNKNOWN_TILE) unknown++;
      for (; repeats > 0; repeats--) {
        tiles[count] = tile;
        offsets[count++] = offset;
      }
      if (count > MAX_TILES) return null;
    }
    if (count === first) continue;
    const [start, end] = [offsets[first], endOfCharacter(text, offsets[count - 1])];
    // Sharing the span matters in a map of millions of rows.
    const span = start === row.start && end === row.end ? row : { start, end };
    rows.push({ first, length: count - first, span });
  }

  const layout: MapLayout = {
    notation: digits * 2 > count - unknown ? 'digits' : 'symbols',
    tiles: tiles.slice(0, count),
    offsets: offsets.slice(0, count),
    rows,
    boxLimitSpan: lines.boxLimitSpan,
  };
  if (unknown > 0) reportUnknown(text, layout, problems);
  if (digits > 0 && digits < count - unknown) reportMixed(text, layout, problems);
  reportDashes(text, rows, problems);
  return layout;
}

function endOfCharacter(text: string, offset: number): number {
  const end = offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1);
  return end + Number(isEmojiMark(text, end));
}

/** The unbroken stretches of a row whose tiles match, so that each gets one problem. */
function* stretches(text: string, layout: MapLayout, matches: (index: number) => boolean): Generator<Span> {
  for (const { first, length } of layout.rows) {
    for (let index = first; index < first + length; index++) {
      if (!matches(index)) continue;
      const start = layout.offsets[index];
      while (index + 1 < first + length && matches(index + 1)) index++;
      yield { start, end: endOfCharacter(text, layout.offsets[index]) };
    }
  }
}

function reportUnknown(text: string, layout: MapLayout, problems: ProblemList): void {
  const characters = TILE_CHARACTERS[layout.notation];
  const symbols = [...characters].join(' ');
  const choices =
    layout.notation === 'digits'
      ? t('A map is made of the digits 0 to 7.')
      : t('A map is made of {symbols}.', { symbols });
  const standIns = standInsOf(text, layout);
  for (const span of stretches(text, layout, (index) => layout.tiles[index] === UNKNOWN_TILE)) {
    if (problems.isFull) return;
    const written = textOf(text, span);
    const fixes = written.length > LONGEST_STRETCH_TO_MEND ? [] : tileFixes(written, span, characters, standIns);
    const standIn = [...standIns].find(([offset]) => offset >= span.start && offset < span.end)?.[1];
    const advice = standIn
      ? t('The {tile} is written {symbol}.', { tile: tileText(standIn), symbol: characters[standIn] })
      : choices;
    problems.error(
      'unknown-tile',
      span,
      t("{written} isn't a tile. {advice}", { written: quoted(written), advice }),
      ...fixes,
    );
  }
}

function tileFixes(written: string, span: Span, characters: string, standIns: ReadonlyMap<number, Tile>): Fix[] {
  const respelt = (tileFor: (character: string, offset: number) => Tile): string =>
    written.replace(
      /([^\s,;])\ufe0f?/gu,
      (_, character: string, at: number) => characters[tileFor(character, span.start + at)],
    );
  const guesses = [Tile.Path, Tile.Grass].map((other) =>
    respelt((character, offset) => standIns.get(offset) ?? lookAlikeOf(character) ?? other),
  );
  // A letter is a weaker clue than a shape, so path stays on offer.
  const options = new Set(/[a-z]/i.test(written) ? [...guesses, respelt(() => Tile.Path)] : guesses);
  return [...options].map((tiles) => fix(changeTo(shortened(tiles)), replace(span, tiles)));
}

/** For a fix's title: one tile if all are the same. */
function shortened(tiles: string): string {
  const bare = tiles.slice(0, 100).replace(/[\s,;]/g, '');
  return new Set(bare).size === 1 ? bare[0] : bare.slice(0, 12) + (bare.length > 12 ? '…' : '');
}

function reportMixed(text: string, layout: MapLayout, problems: ProblemList): void {
  const { notation, tiles, offsets } = layout;
  const isStranger = (index: number): boolean =>
    tiles[index] !== UNKNOWN_TILE && isDigitTile(text.charCodeAt(offsets[index])) !== (notation === 'digits');
  for (const span of stretches(text, layout, isStranger)) {
    if (problems.isFull) return;
    const written = textOf(text, span);
    const [message, action] =
      notation === 'digits'
        ? [
            t('{written} uses symbols, but the rest of the map uses digits. Use only one of the two.', {
              written: quoted(written),
            }),
            t('Write it in digits'),
          ]
        : [
            t('{written} uses digits, but the rest of the map uses symbols. Use only one of the two.', {
              written: quoted(written),
            }),
            t('Write it in symbols'),
          ];
    problems.error('mixed-notation', span, message, fix(action, replace(span, respell(written, notation))));
  }
}

/** Writes every tile of a stretch of row in one notation, and leaves all else as it is. */
export function respell(row: string, notation: Notation): string {
  return spellOutDashes(row).replace(
    /[!-~]/g,
    (character) => TILE_CHARACTERS[notation][TILE_OF_ASCII[character.charCodeAt(0)]] ?? character,
  );
}

const spellOutDashes = (row: string): string => row.replaceAll('—', '---').replaceAll('–', '--');

/** One warning for the whole map, since one fix mends it all. */
function reportDashes(text: string, rows: readonly RowLayout[], problems: ProblemList): void {
  if (!/[—–]/.test(text)) return;
  const dashed = rows.filter((row) => /[—–]/.test(textOf(text, row.span)));
  if (dashed.length === 0) return;
  const start = dashed[0].span.start + textOf(text, dashed[0].span).search(/[—–]/);
  problems.warning(
    'pdf-dashes',
    { start, end: start + 1 },
    t('This map has long dashes, as if copied from a PDF. Each — counts as three path tiles, and each – as two.'),
    {
      title: t('Change all long dashes to path tiles'),
      edits: dashed.map((row) => replace(row.span, spellOutDashes(textOf(text, row.span)))),
    },
  );
}
