import fc from 'fast-check';
import assert from 'node:assert/strict';
import { COLOURS, isSolid, randomBlock, transform, TRANSFORMS } from '../../../engine/blocky/board/block';
import { flatten, Grid, scoringCells } from '../../../engine/blocky/board/grid';
import { blockAtPoint, blocksOf, squareOf } from '../../../engine/blocky/board/squares';
import { printBlock } from '../../../engine/blocky/file/print';
import { startOf, step } from '../../../engine/blocky/position';
import { Random } from '../../../engine/common/random';
import { holds } from '../../support/property';
import { anyGame, gameOf, HEADER, positionOf } from './support';

const { board } = gameOf(HEADER);

/** A position with one of its blocks. */
const anyBlock = fc.tuple(anyGame, fc.nat()).map(([game, which]) => {
  const blocks = blocksOf(game.board, game.depth);
  return { position: startOf(game), path: blocks[which % blocks.length].path };
});

describe('Blocky: the board', () => {
  it('numbers children from the upper right, anticlockwise', () => {
    assert.deepEqual(
      flatten(board, 2).map((row) => row.join('')),
      ['ggrr', 'ggrr', 'ybyy', 'rryy'],
    );
    assert.deepEqual(squareOf([2, 3], 2), { x: 1, y: 3, size: 1 });
  });

  for (const [move, expected] of [
    ['rotate-cw root', '(g (y r r b) y r)'],
    ['rotate-ccw 2', '(r g (r b y r) y)'],
    ['swap-h root', '(g r y (b y r r))'],
    ['swap-v root', '(y (b y r r) g r)'],
    ['rotate-cw 0', '(r g (b y r r) y)'],
  ]) {
    it(move, () => assert.equal(printBlock(positionOf(HEADER + move).board), expected));
  }

  it('finds the block at a point and level', () => {
    const pathAt = (x, y, level) => blockAtPoint(board, 2, x, y, level)?.path;
    assert.deepEqual([pathAt(1.5, 2.5, 0), pathAt(1.5, 2.5, 1), pathAt(1.5, 2.5, 2)], [[], [2], [2, 0]]);
    assert.deepEqual([pathAt(3, 0, 2), pathAt(4, 0, 1)], [[0], undefined]);
  });

  it('splits a block with chance exp(-0.25 × level)', () => {
    const random = new Random(1);
    for (let level = 0; level < 6; level++) {
      const blocks = Array.from({ length: 4000 }, () => randomBlock(random, level, level + 1));
      assert.ok(Math.abs(blocks.filter((block) => !isSolid(block)).length / 4000 - Math.exp(-0.25 * level)) < 0.025);
    }
  });

  it('turns the picture when it rotates', () => {
    const check = ({ board, depth }) => {
      const rows = flatten(board, depth);
      const turned = rows.map((row, y) => row.map((_, x) => rows[rows.length - 1 - x][y]));
      assert.deepEqual(flatten(transform(board, 'rotate-cw'), depth), turned);
    };
    holds(fc.property(anyGame, check), 30);
  });

  it('is unchanged by four rotations, two swaps, or a rotation and its opposite', () => {
    const check = ({ position, path }) => {
      const cycles = TRANSFORMS.map((kind) => Array(kind.startsWith('rotate') ? 4 : 2).fill(kind));
      for (const kinds of [...cycles, ['rotate-cw', 'rotate-ccw']]) {
        assert.deepEqual(kinds.reduce((now, kind) => step(now, { kind, path }, 1), position).board, position.board);
      }
    };
    holds(fc.property(anyBlock, check), 100);
  });

  it('keeps the amount of each colour, but for a smash', () => {
    const cells = ({ board, depth }) => flatten(board, depth).flat().sort().join('');
    const check = ({ position, path }, kind) => assert.equal(cells(step(position, { kind, path }, 1)), cells(position));
    holds(fc.property(anyBlock, fc.constantFrom(...TRANSFORMS), check), 60);
  });

  it('scores as a plain count on the grid does', () => {
    const check = ({ board, depth }, colour) => {
      const rows = flatten(board, depth);
      const side = rows.length;
      const own = rows
        .flat()
        .flatMap((cell, index) => (cell === colour ? [[index % side, Math.floor(index / side)]] : []));
      const edges = ([x, y]) => [x === 0, y === 0, x === side - 1, y === side - 1].filter(Boolean).length;
      const take = (x, y) => {
        if (rows[y]?.[x] !== colour) return [];
        rows[y][x] = null;
        return [y * side + x, ...take(x + 1, y), ...take(x - 1, y), ...take(x, y + 1), ...take(x, y - 1)];
      };
      const blob = own
        .map(([x, y]) => take(x, y))
        .reduce((best, next) => (next.length > best.length ? next : best), []);
      const grid = new Grid(board, depth);
      assert.equal(grid.amount(colour), own.length);
      assert.equal(grid.score({ goal: 'blob', colour }), blob.length);
      assert.equal(
        grid.score({ goal: 'perimeter', colour }),
        own.reduce((sum, cell) => sum + edges(cell), 0),
      );
      assert.deepEqual(
        scoringCells(board, depth, { goal: 'blob', colour }),
        blob.sort((a, b) => a - b),
      );
      assert.deepEqual(
        scoringCells(board, depth, { goal: 'perimeter', colour }),
        own.filter(edges).map(([x, y]) => y * side + x),
      );
    };
    holds(fc.property(anyGame, fc.constantFrom(...COLOURS), check), 100);
  });
});
