import { DIRECTIONS } from '../../common/grid';
import type { Problem } from '../../common/problem';
import { MAX_SEED } from '../../common/random';
import { START_OF_TEXT } from '../../common/text';
import { type Board, type Cave, printCave, printRows } from '../cave/cave';
import { parseCave } from '../cave/parse';
import { type Colour, isIndestructible, isRock, readTile, Tile } from '../cave/tiles';
import { GAME_STATES } from '../game/events';
import { Game } from '../game/game';
import type { Blast, Snapshot } from '../game/snapshot';
import {
  ensure,
  type Fields,
  fieldsOf,
  type Format,
  listOf,
  oneOf,
  optionalText,
  readDocument,
  type Reading,
  someText,
  wholeNumber,
  writeDocument,
} from '../../common/stored-document';

const SAVE: Format = { name: 'kodable-cave-save', version: 1, noun: 'save' };

export interface Save {
  readonly game: Game;
  /** The level whose table a win enters, or null for any other cave. */
  readonly level: string | null;
  /** Names one game from its start, however often it is saved and loaded. */
  readonly run?: string;
}

/** No cave begins with a brace, so this is true of a damaged save too. */
export const looksLikeSave = (text: string): boolean => text.trimStart().startsWith('{');

/** The save holds the cave as it began too, so it needs no other file, even to restart. */
export function writeSave({ game, level, run }: Save): string {
  const { board, ...rest } = game.snapshot();
  return writeDocument(SAVE, { level, run, cave: printCave(game.cave), rows: printRows(board), ...rest });
}

export function readSave(text: string): Reading<Save> {
  const reading = readDocument(SAVE, text, (fields): Save => {
    const { cave } = parseCave(
      listOf(fields.cave, 'cave')
        .map((line) => someText(line, 'cave'))
        .join('\n'),
    );
    ensure(cave, 'cave');
    const game = new Game(cave, readSnapshot(fields, cave));
    ensure(game.state !== 'playing' || game.millisecondsLeft > 0, 'ticks');
    ensure(game.state !== 'out-of-time' || game.millisecondsLeft === 0, 'ticks');
    ensure(game.state !== 'won' || (game.isExitOpen && cave.tiles[game.player] === Tile.Exit), 'state');
    const level = fields.level === null ? null : someText(fields.level, 'level');
    return { game, level, run: optionalText(fields.run, 'run') };
  });
  if (reading.problem?.code !== 'damaged-save' || hasTracesOfSave(text)) return reading;
  const what = isCave(text) ? 'is a cave, not' : "isn't";
  return { value: null, problem: notASave(`This file ${what} a saved game. Choose a file that Save made.`) };
}

const notASave = (message: string): Problem => ({
  code: 'not-a-save',
  severity: 'error',
  span: START_OF_TEXT,
  message,
});

/** A cave that still has mistakes is someone's work too. */
const OPENS_WITH_SIZE = /^(?:\s|\/\/[^\r\n]*[\r\n]){0,1000}\d+[ \t]+\d+[ \t]*[\r\n]/;

const isCave = (text: string): boolean => OPENS_WITH_SIZE.test(text) || Boolean(parseCave(text).cave);

/** Why a file with this text must not be saved over: it is a cave, or a damaged or newer save. Else null. */
export function refuseToOverwrite(text: string): Problem | null {
  if (isCave(text)) return notASave('This file is a cave, so it was left as it is. Choose another name for the save.');
  return hasTracesOfSave(text) ? readSave(text).problem : null;
}

/** Tells a save, even one cut short or garbled, from other JSON. */
function hasTracesOfSave(text: string): boolean {
  const opening = `{"format":"${SAVE.name}"`;
  const packed = text.replace(/\s/g, '');
  const hasField = (name: string): boolean => packed.includes(`"${name}":`);
  return (
    (packed !== '' && opening.startsWith(packed)) ||
    packed.includes(opening.slice(1)) ||
    ['cave', 'rows', 'chance'].every(hasField)
  );
}

function readSnapshot(fields: Fields, cave: Cave): Snapshot {
  const board = readBoard(fields.rows, cave);
  const { tiles } = board;
  const cellOf = (value: unknown, part: string): number => wholeNumber(value, part, 0, tiles.length - 1);
  const countOf = (wanted: Tile): number => tiles.filter((tile) => tile === wanted).length;
  const keysOf = (colour: Colour): number =>
    wholeNumber(fieldsOf(fields.keys, 'keys')[colour], 'keys', 0, tiles.length);

  const state = oneOf(fields.state, 'state', GAME_STATES);
  const ticks = wholeNumber(fields.ticks, 'ticks', 0, Math.ceil((cave.settings.time * 1000) / cave.settings.tick));
  const player = cellOf(fields.player, 'player');
  const isAlive = state !== 'dead';
  ensure(countOf(Tile.Player) === Number(isAlive) && (!isAlive || tiles[player] === Tile.Player), 'player');
  const isInPlace = (tile: number, cell: number): boolean =>
    tile === cave.tiles[cell] ||
    (state === 'won' && cell === player) ||
    !(isIndestructible(tile) || isIndestructible(cave.tiles[cell]));
  ensure(tiles.every(isInPlace), 'rows');

  const falling = listOf(fields.falling, 'falling').map((cell) => cellOf(cell, 'falling'));
  ensure(
    falling.every((cell) => isRock(tiles[cell])),
    'falling',
  );

  const explosions = listOf(fields.explosions, 'explosions').map((entry): Blast => {
    const { cell, clearsAt, leaves } = fieldsOf(entry, 'explosions');
    return {
      cell: cellOf(cell, 'explosions'),
      clearsAt: wholeNumber(clearsAt, 'explosions', ticks + 1, ticks + 2),
      leaves: oneOf(leaves, 'explosions', ['path', 'diamond']),
    };
  });
  const blasted = new Set(explosions.map(({ cell }) => cell));
  ensure(
    tiles.every((tile, cell) => (tile === Tile.Explosion) === blasted.has(cell)),
    'explosions',
  );

  return {
    board,
    state,
    ticks,
    player,
    diamonds: wholeNumber(fields.diamonds, 'diamonds', 0, ticks),
    keys: { red: keysOf('red'), green: keysOf('green'), yellow: keysOf('yellow'), blue: keysOf('blue') },
    pressed: oneOf(fields.pressed, 'pressed', [null, ...DIRECTIONS]),
    chance: wholeNumber(fields.chance, 'chance', 0, MAX_SEED),
    falling,
    explosions,
  };
}

function readBoard(value: unknown, { width, height }: Cave): Board {
  const rows = listOf(value, 'rows');
  ensure(rows.length === height, 'rows');
  const tiles = new Uint8Array(width * height);
  const facings = new Uint8Array(width * height);
  for (const [y, row] of rows.entries()) {
    const symbols = someText(row, 'rows').split(' ', width + 1);
    ensure(symbols.length === width, 'rows');
    for (const [x, symbol] of symbols.entries()) {
      const read = readTile(symbol, 0);
      ensure(read?.length === symbol.length, 'rows');
      tiles[y * width + x] = read.tile;
      facings[y * width + x] = read.facing;
    }
  }
  return { width, height, tiles, facings };
}
