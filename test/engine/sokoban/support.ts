import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIRECTIONS } from '../../../engine/common/grid';
import { Random } from '../../../engine/common/random';
import { parseCollection } from '../../../engine/sokoban/file/parse';
import { startGame, step } from '../../../engine/sokoban/game';
import { isWon } from '../../../engine/sokoban/level';
import { ROOT } from '../../support/cases';

export const HARBOUR = join(ROOT, 'examples', 'sokoban', 'harbour.sok');

export const harbour = () => parseCollection(readFileSync(HARBOUR, 'utf8'));

export function levelOf(text) {
  const { levels, problems } = parseCollection(text);
  assert.ok(levels[0]?.level, JSON.stringify(problems));
  return levels[0].level;
}

/** A small room. Boxes start away from the walls more often than not, or hardly any could be won. */
export function randomLevel(seed) {
  const random = new Random(seed);
  const [width, height] = [6 + random.below(2), 6 + random.below(2)];
  const depth = (cell) =>
    Math.min(cell % width, width - 1 - (cell % width), Math.floor(cell / width), height - 1 - Math.floor(cell / width));
  const tiles = Array.from({ length: width * height }, (_, cell) => (depth(cell) === 0 ? '#' : '-'));
  const place = (changes, least = 1) => {
    const cell = random.pick([...tiles.keys()].filter((cell) => changes[tiles[cell]] && depth(cell) >= least));
    tiles[cell] = changes[tiles[cell]];
  };
  const boxes = 1 + random.below(3);
  for (let box = 0; box < boxes; box++) place({ '-': '$' }, random.below(8) > 0 ? 2 : 1);
  for (let box = 0; box < boxes; box++) place({ '-': '.', $: '*' });
  for (let wall = random.below(6); wall > 0; wall--) place({ '-': '#' });
  place({ '-': '@', '.': '+' });
  return levelOf(tiles.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n'));
}

/** Plain breadth-first search by pushes, with the game's own steps and no pruning. Null if there is no way. */
export function fewestPushes(level, from = level.start) {
  const seen = new Set();
  let layer = [startGame(level, from)];
  for (let pushes = 0; layer.length > 0; pushes++) {
    const next = [];
    for (const game of layer) {
      const key = `${game.player} ${game.boxes.toSorted()}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if (isWon(level, game)) return pushes;
      for (const direction of DIRECTIONS) {
        const after = step(level, game, direction);
        (after.pushes > pushes ? next : layer).push(after);
      }
    }
    layer = next;
  }
  return null;
}
