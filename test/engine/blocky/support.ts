import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseGame } from '../../../engine/blocky/file/parse';
import { printMove } from '../../../engine/blocky/file/print';
import { newGame, PASS, PLAYER_KINDS } from '../../../engine/blocky/game';
import { chooseMove, computerMove } from '../../../engine/blocky/players/computer';
import { currentPosition } from '../../../engine/blocky/position';
import { ROOT } from '../../support/cases';

/** A game that must be valid. */
export function gameOf(text: string) {
  const { game, isValid, problems } = parseGame(text);
  assert.ok(game && isValid, problems[0]?.message);
  return game;
}

export const positionOf = (text: string) => currentPosition(gameOf(text));

export const HEADER = `depth: 2
seed: 7
turns: 2
player: human blob r
player: smart:3 perimeter b
board: (r g (b y r r) y)
`;

/** Any game, some way through. */
export const anyGame = fc
  .record({
    depth: fc.integer({ min: 2, max: 5 }),
    seed: fc.nat(),
    turns: fc.integer({ min: 1, max: 3 }),
    kinds: fc.array(fc.constantFrom(...PLAYER_KINDS), { minLength: 1, maxLength: 4 }),
    passes: fc.array(fc.boolean()),
  })
  .map(({ kinds, passes, ...settings }) => {
    const game = { ...newGame(settings, kinds), moves: [] };
    const players = game.players.map((player) => ({ ...player, kind: 'random' }));
    for (const isPass of passes.slice(0, settings.turns * kinds.length)) {
      game.moves.push(isPass ? PASS : chooseMove({ ...currentPosition(game), players }, game.seed));
    }
    return game;
  });

/** A short game against the expert. */
export const DUEL = readFileSync(join(ROOT, 'examples', 'blocky', 'beat-the-expert.blocky'), 'utf8').replace(
  'turns: 5',
  'turns: 3',
);

export const withReply = (text: string) => `${text}${printMove(computerMove(gameOf(text)))}\n`;
