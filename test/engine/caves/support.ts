import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseCave } from '../../../engine/caves/cave/parse';
import { Game } from '../../../engine/caves/game/game';
import { parseKeys, playKeys } from '../../../engine/caves/game/keys';

/** Rows are separated by slashes. */
function caveText(drawing: string, settings = '') {
  const rows = drawing.split('/').map((row) => row.trim());
  return [`${rows[0].split(' ').length} ${rows.length}`, ...rows, ...settings.split(', ')].join('\n');
}

export function gameOf(drawing: string, settings = '') {
  const { cave, problems } = parseCave(caveText(drawing, settings));
  assert.ok(cave, problems[0]?.message);
  return new Game(cave);
}

/** Plays keys, or waits a number of ticks. */
export function play(game: Game, input: string | number) {
  if (typeof input === 'string') playKeys(game, parseKeys(input));
  else for (let tick = 0; tick < input; tick++) game.step();
  return game;
}

/** Checks a cave before and after. A missing start or exit is added, walled off on the right. */
export function check(before: string, input: string | number, after: string, { settings = '', ...expected } = {}) {
  const missing = ['S', 'E'].filter((tile) => !before.includes(tile));
  const whole = (drawing: string) =>
    drawing
      .split('/')
      .map((row, y) => [row.trim(), ...missing.flatMap((tile) => ['T', y === 0 ? tile : 'T'])].join(' '))
      .join(' / ');
  const game = play(gameOf(whole(before), settings), input);
  assert.equal(game.rows().join(' / '), whole(after));
  for (const [name, value] of Object.entries({ state: 'playing', ...expected }))
    assert.deepEqual(game[name], value, name);
  return game;
}

/** Caves drawn at random from these tiles, with the start in a corner and the exit opposite. */
export const drawings = (tiles: string, width: number, height: number) =>
  fc
    .array(fc.noBias(fc.constantFrom(...tiles.split(' '))), { minLength: width * height, maxLength: width * height })
    .map((drawn) => {
      const cells = ['S', 'P', ...drawn.slice(2, -1), 'E'];
      return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(' ')).join('/');
    });
