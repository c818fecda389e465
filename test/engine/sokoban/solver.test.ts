import fc from 'fast-check';
import assert from 'node:assert/strict';
import { NO_TIME_LIMIT } from '../../../engine/common/budget';
import { Random } from '../../../engine/common/random';
import { hintFrom, hintOnPlan } from '../../../engine/sokoban/hint';
import { boardRows } from '../../../engine/sokoban/level';
import { replay } from '../../../engine/sokoban/lurd';
import { boundsOf } from '../../../engine/sokoban/solver/bound';
import { SearchContext } from '../../../engine/sokoban/solver/context';
import { FAR } from '../../../engine/sokoban/solver/distances';
import { Floor } from '../../../engine/sokoban/solver/floor';
import { NearbySearch } from '../../../engine/sokoban/solver/nearby';
import { NO_ANSWER, solve } from '../../../engine/sokoban/solver/solve';
import { movesFor, tidied } from '../../../engine/sokoban/solver/walk';
import { stuckBoxes } from '../../../engine/sokoban/stuck';
import { holds } from '../../support/property';
import { fewestPushes, harbour, levelOf, randomLevel } from './support';

function assertWins(level, answer, from = level.start) {
  const { outcome, game, problems } = replay(level, answer.solution, from);
  assert.deepEqual([outcome, problems, game.pushes, game.moves.length], ['won', [], answer.pushes, answer.moves]);
}

describe('Sokoban: the solver', () => {
  const { levels, problems } = harbour();
  const hardest = levels.at(-1).level;

  it('proves every example solvable', () => {
    assert.deepEqual(problems, []);
    assert.ok(levels.length >= 12);
    for (const { level, titleSpan } of levels) {
      const answer = solve(level, NO_TIME_LIMIT);
      assert.ok(answer.optimal && titleSpan);
      assertWins(level, answer);
    }
  });

  it('agrees with breadth-first search on the smaller examples', () => {
    for (const { level } of levels.slice(0, 9)) assert.equal(solve(level, NO_TIME_LIMIT).pushes, fewestPushes(level));
  });

  it('agrees with breadth-first search on random levels', () => {
    const met = { true: 0, false: 0 };
    const property = fc.property(fc.noBias(fc.nat()), (seed) => {
      const level = randomLevel(seed);
      const fewest = fewestPushes(level);
      const answer = solve(level, NO_TIME_LIMIT);
      const expected = [fewest !== null, fewest, fewest !== null];
      assert.deepEqual([answer.solvable, answer.pushes, answer.optimal], expected, boardRows(level).join('\n'));
      met[answer.solvable]++;
      if (fewest === null) return;
      assertWins(level, answer);
      assert.deepEqual(stuckBoxes(level, level.start), []);
    });
    holds(property, 120);
    assert.ok(met.true > 30 && met.false > 30, JSON.stringify(met));
  });

  it('gives a position the same bound whatever came before it', () => {
    const floor = new Floor(hardest, hardest.start);
    const [bound] = boundsOf(floor);
    const random = new Random(1);
    const met = { true: 0, false: 0 };
    let boxes = floor.boxes;
    for (let step = 0; step < 300; step++) {
      const free = [...floor.cells.keys()].filter((square) => square !== floor.player && !boxes.includes(square));
      const moved = boxes.with(random.below(boxes.length), random.pick(free));
      const pushes = bound.load(moved, floor.player);
      assert.equal(pushes, boundsOf(floor)[0].load(moved, floor.player));
      met[pushes < FAR]++;
      if (pushes < FAR) boxes = moved;
    }
    assert.ok(met.true > 30 && met.false > 30, JSON.stringify(met));
  });

  it('claims nothing that it has not proved when time or memory runs out', () => {
    const { pushes } = solve(hardest, NO_TIME_LIMIT);
    for (const [budget, stoppedBy] of [
      [{ ...NO_TIME_LIMIT, isOutOfTime: () => true }, 'time'],
      [{ ...NO_TIME_LIMIT, bytes: 0 }, 'memory'],
      [{ ...NO_TIME_LIMIT, bytes: 20_000 }, 'memory'],
    ]) {
      const answer = solve(hardest, budget);
      assert.deepEqual([answer.optimal, answer.stoppedBy], [false, stoppedBy]);
      assert.ok(answer.solvable !== false && answer.atLeast <= pushes);
    }
  });

  it('looks at the clock between the moves of one vast position', () => {
    const vast = levelOf('200#|#@197-#|65(#-98($.)-#|2(#198-#|))2(#198-#|)200#');
    const { positions, stoppedBy } = solve(vast, { ...NO_TIME_LIMIT, isOutOfTime: () => true });
    assert.ok(stoppedBy === 'time' && positions < 10, `${positions} positions`);
  });

  it('reports solutions that win before it has a proof', () => {
    const reports = [];
    solve(hardest, NO_TIME_LIMIT, { onProgress: (soFar) => soFar.solvable && reports.push(soFar) });
    assert.ok(reports.length > 0 && reports.every(({ optimal }) => !optimal));
    for (const report of reports) assertWins(hardest, report);
  });

  it('solves a level with too many boxes to match', () => {
    const row = (tile) => `#-${tile.repeat(120)}#`;
    const level = levelOf([`123#`, row('-').replace('-', '@'), row('$'), row('.'), `123#`].join('\n'));
    const answer = solve(level, NO_TIME_LIMIT);
    assert.deepEqual([answer.pushes, answer.optimal], [120, true]);
  });

  it('does not take a vast sum of distances for a box with no way', () => {
    const boxes = '#@197-#|16(#2-194$2-#|#198-#|)#198-#|';
    const windingWay = '22(197#2-#|2(#198-#|)#2-197#|2(#198-#|))';
    const level = levelOf(`200#|${boxes}${windingWay}#198-#|16(#2-194.2-#|)200#`);
    const { solvable, stoppedBy } = solve(level, { ...NO_TIME_LIMIT, isOutOfTime: () => true });
    assert.deepEqual([solvable, stoppedBy], [null, 'time']);
  });

  it('finds short cuts, and spares the player needless walking', () => {
    const level = levelOf('7#|#@$--.#|#-$--.#|#-----#|7#');
    const floor = new Floor(level, level.start);
    const pushes = (...pairs) => pairs.map(([from, to]) => ({ from, to }));
    assert.equal(movesFor(floor, tidied(floor, pushes([1, 2], [6, 7], [2, 3], [7, 8], [3, 4], [8, 9]))).length, 10);
    const short = levelOf('7#|#@$.--#|#-----#|7#');
    assert.deepEqual(tidied(new Floor(short, short.start), pushes([1, 2], [2, 3], [3, 2])), pushes([1, 2]));

    const wide = levelOf('7#|#-----#|#@$-.-#|#-----#|#-----#|7#');
    const open = new Floor(wide, wide.start);
    const context = new SearchContext(open, () => false);
    context.best = pushes([6, 11], [11, 12], [12, 13], [13, 8]);
    for (const search = new NearbySearch(context, 1e6, context.best); search.advance(););
    assert.equal(movesFor(open, context.best), 'RR');
  });

  it('leaves the loop out of a solution that comes back to a position', () => {
    const level = levelOf('7#|#-----#|#@$-.-#|#-----#|#-----#|7#');
    const floor = new Floor(level, level.start);
    const context = new SearchContext(floor, () => false);
    const squares = [6, 11, 12, 11, 6, 11, 12, 13, 8];
    context.best = squares.slice(1).map((to, index) => ({ from: squares[index], to }));
    const search = new NearbySearch(context, 1e6, context.best);
    assert.equal(context.best.length, 4);
    while (search.advance());
    assert.equal(movesFor(floor, context.best), 'RR');
  });

  it('gives hints that win from the middle of a game', () => {
    const { level } = levels[1];
    let { game } = replay(level, 'R');
    const answer = solve(level, NO_TIME_LIMIT, { from: game });
    const plan = game.moves + answer.solution;
    let hint = hintFrom(level, game, answer);
    assert.equal(hint.message, 'Push the box at row 3, column 5 Down. You can win in 3 pushes.');
    while (hint.kind === 'push') {
      ({ game } = replay(level, hint.moves, game));
      hint = hintOnPlan(level, game, plan) ?? hintFrom(level, game, solve(level, NO_TIME_LIMIT, { from: game }));
    }
    assert.equal(hint.kind, 'won');
    const lost = replay(level, 'RR').game;
    assert.equal(hintFrom(level, lost, solve(level, NO_TIME_LIMIT, { from: lost })).kind, 'lost');
    assert.equal(hintFrom(level, lost, NO_ANSWER).kind, 'unknown');
  });
});
