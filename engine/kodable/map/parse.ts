import { refuseIfTooLarge } from '../../common/limits';
import { fix, type Problem, ProblemList } from '../../common/problem';
import { editsBetween, insert, replace, START_OF_TEXT } from '../../common/text';
import { t } from '../../common/translation';
import { type MapLayout, separatorOf, spanOfTile } from './layout';
import { readLines } from './lines';
import { standInsOf } from './look-alikes';
import { createMap, type GameMap, MAX_TILES } from './map';
import { scanTiles } from './scan';
import { Tile, TILE_CHARACTERS, TILE_SYMBOLS } from './tiles';
import { foreignKindOf, looksLikeProgram, refuseIfRichText } from './wrong-kind';

export interface ParsedMap {
  /** Null if any problem is an error. */
  readonly map: GameMap | null;
  readonly layout: MapLayout;
  readonly problems: readonly Problem[];
}

const mapTooLarge = (): Problem => ({
  code: 'map-too-large',
  severity: 'error',
  message: t('This map is over the limit of {most, number} tiles. Make it smaller.', { most: MAX_TILES }),
  span: START_OF_TEXT,
});

const programAsMap = (): Problem => ({
  code: 'program-as-map',
  severity: 'error',
  message: t(
    'This is a program, not a map. A program goes in a .kdbl file, and a map has rows of tiles such as @--b--t.',
  ),
  span: START_OF_TEXT,
});

const QUOTED_CELL = new RegExp(
  `(?<=^\ufeff?|^[^/\r\n]{0,200}[,;\t] ?)"[${TILE_SYMBOLS}${TILE_CHARACTERS.digits}]+"(?= ?[,;\t]|$)`,
  'im',
);
const SAMPLE_LENGTH = 8192;

export function parseMap(text: string): ParsedMap {
  const richText = refuseIfRichText(text);
  if (richText) return refusal(richText);
  const foreignKind = foreignKindOf(text);
  if (foreignKind) {
    const message =
      foreignKind === 'source map'
        ? t('This is a source map, not a Kodable map. Choose a file with rows of tiles, such as @--b--t.')
        : t('This is a linker map, not a Kodable map. Choose a file with rows of tiles, such as @--b--t.');
    return refusal({ code: 'foreign-map', severity: 'error', message, span: START_OF_TEXT });
  }
  const tooLarge = refuseIfTooLarge(text);
  if (tooLarge) return refusal(tooLarge);

  const problems = new ProblemList();
  const lines = readLines(text, MAX_TILES, problems);
  const layout = scanTiles(text, lines, problems);
  if (!layout) return refusal(mapTooLarge());

  const mixUp = problems.errorCount > 0 && (looksLikeProgram(text) ? programAsMap() : quotedTilesProblem(text));
  if (mixUp) return refusal(mixUp);

  if (layout.rows.length === 0) {
    problems.error('empty-map', START_OF_TEXT, t('This map is empty. Draw a row of tiles, such as @--b--t.'));
  } else {
    checkRowLengths(text, layout, problems);
    // A stand-in has its own error, which names the tile.
    const standIns = problems.errorCount > 0 ? [...standInsOf(text, layout).values()] : [];
    for (const tile of [Tile.Start, Tile.Target]) if (!standIns.includes(tile)) checkExactlyOne(tile, layout, problems);
  }
  const { rows, tiles } = layout;
  const map = problems.errorCount > 0 ? null : createMap({ width: rows[0].length, height: rows.length, tiles }, lines);
  return { map, layout, problems: problems.toArray() };
}

function quotedTilesProblem(text: string): Problem | null {
  const cell = QUOTED_CELL.exec(text.slice(0, SAMPLE_LENGTH));
  if (!cell) return null;
  const unquoted = text.replace(/(\/\/[^\r\n]*)|"/g, '$1');
  return {
    code: 'quoted-tiles',
    severity: 'error',
    message: t('These tiles have quotes around them, as if saved by a spreadsheet. Remove the quotes.'),
    span: { start: cell.index, end: cell.index + cell[0].length },
    fixes: [fix(t('Remove all the quotes'), ...editsBetween(text, unquoted))],
  };
}

function refusal(problem: Problem): ParsedMap {
  const layout: MapLayout = {
    notation: 'symbols',
    tiles: new Uint8Array(),
    offsets: new Int32Array(),
    rows: [],
    boxLimitSpan: null,
  };
  return { map: null, layout, problems: [problem] };
}

/** The length of most rows, so that a slip in the first row does not put all the others in the wrong. */
function usualRowLength(layout: MapLayout): number {
  const counts = new Map<number, number>();
  for (const { length } of layout.rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

function checkRowLengths(text: string, layout: MapLayout, problems: ProblemList): void {
  const width = usualRowLength(layout);
  const usualRow = layout.rows.find(({ length }) => length === width);
  const grass = TILE_CHARACTERS[layout.notation][Tile.Grass];
  for (const [index, row] of layout.rows.entries()) {
    if (row.length === width) continue;
    if (problems.isFull) return;
    const missing = width - row.length;
    const advice =
      missing > 0
        ? t('Add {tiles, plural, one {# tile} other {# tiles}}.', { tiles: missing })
        : t('Remove {tiles, plural, one {# tile} other {# tiles}}.', { tiles: -missing });
    const separator = separatorOf(text, layout, row.length > 1 ? row : (usualRow ?? row));
    const padding = (separator.slice(0, 4) + grass).repeat(Math.max(missing, 0));
    problems.error(
      'row-length',
      row.span,
      t('Row {row} has {tiles, plural, one {# tile} other {# tiles}}, but the map is {width, number} wide. {advice}', {
        row: index + 1,
        tiles: row.length,
        width,
        advice,
      }),
      ...(missing > 0 ? [fix(t('Fill the row with grass'), insert(row.span.end, padding))] : []),
    );
  }
}

function checkExactlyOne(tile: Tile, layout: MapLayout, problems: ProblemList): void {
  const code = tile === Tile.Start ? 'start' : 'target';
  const characters = TILE_CHARACTERS[layout.notation];
  const { tiles } = layout;
  const first = tiles.indexOf(tile);
  if (first < 0) {
    const symbol = characters[tile];
    const message =
      tile === Tile.Start
        ? t('This map has no start. Put {symbol} where the ball begins.', { symbol })
        : t('This map has no flag. Put {symbol} where the ball must end.', { symbol });
    problems.error(`no-${code}`, layout.rows[0].span, message);
  }
  for (let extra = tiles.indexOf(tile, first + 1); extra >= 0; extra = tiles.indexOf(tile, extra + 1)) {
    if (problems.isFull) return;
    const span = spanOfTile(layout, extra);
    problems.error(
      `extra-${code}`,
      span,
      tile === Tile.Start
        ? t('This is a second start, and a map has only one. Change one of them to path.')
        : t('This is a second flag, and a map has only one. Change one of them to path.'),
      fix(t('Change this one to path'), replace(span, characters[Tile.Path])),
    );
  }
}
