import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Tile } from '../../../engine/caves/cave/tiles';
import { DIRECTIONS, neighbour } from '../../../engine/common/grid';
import { holds } from '../../support/property';
import { drawings, gameOf } from './support';

/** The rule itself: a fresh search for each frog. */
function shortestStep(size, tiles, frog) {
  const around = (cell) =>
    DIRECTIONS.map((side) => neighbour(size, cell, side)).filter((to) => tiles[to] === Tile.Path);
  const distances = new Map([[tiles.indexOf(Tile.Player), 0]]);
  for (const [cell, distance] of distances)
    for (const to of around(cell)) if (!distances.has(to)) distances.set(to, distance + 1);
  return around(frog)
    .filter((to) => distances.has(to))
    .sort((a, b) => distances.get(a) - distances.get(b))[0];
}

describe('Caves: frogs that share one search', () => {
  it('step as if each had searched the cave at its own turn', () => {
    let compared = 0;
    const caves = drawings(`${'P '.repeat(24)}D D W @ @ G`, 24, 20);
    holds(
      fc.property(caves, fc.constantFrom(...DIRECTIONS), (drawing, held) => {
        const game = gameOf(drawing);
        while (game.state === 'playing' && game.ticks < 30) {
          const { tiles } = game.snapshot().board;
          const { moves, events } = game.step({ held });
          // These change the cave with no move to show for it.
          if (events.some(({ kind }) => kind === 'exploded' || kind === 'died') || tiles.includes(Tile.Explosion))
            continue;
          for (const { tile, from, to } of moves) {
            const expected = tile === Tile.Frog ? shortestStep(game.cave, tiles, from) : undefined;
            if (expected !== undefined) {
              assert.equal(to, expected);
              compared++;
            }
            tiles[from] = Tile.Path;
            tiles[to] = tile;
          }
        }
      }),
      100,
    );
    assert.ok(compared > 1000, `only ${compared} steps were compared`);
  });
});
