import fc from 'fast-check';
import assert from 'node:assert/strict';
import { boardRows } from '../../../engine/sokoban/level';
import { replay } from '../../../engine/sokoban/lurd';
import { SearchContext } from '../../../engine/sokoban/solver/context';
import { ExactSearch } from '../../../engine/sokoban/solver/exact';
import { Attempts } from '../../../engine/sokoban/solver/fess/attempts';
import { AWAY, withMoved } from '../../../engine/sokoban/solver/fess/boxes';
import { Heading } from '../../../engine/sokoban/solver/fess/heading';
import { PlannedOrder } from '../../../engine/sokoban/solver/fess/packing';
import { STYLES } from '../../../engine/sokoban/solver/fess/styles';
import { Tally } from '../../../engine/sokoban/solver/fess/tally';
import { Floor } from '../../../engine/sokoban/solver/floor';
import { Rerouter } from '../../../engine/sokoban/solver/reroute';
import { movesFor } from '../../../engine/sokoban/solver/walk';
import { holds } from '../../support/property';
import { fewestPushes, harbour, levelOf, randomLevel } from './support';

const DEPOT = `
###################
#....  #    #     #
#....  # $$ # $ $ #
#....           $ #
#....  # # $ # ####
######## # $ #    #
   #   $   #   $  #
   # $ ## $# $  $ #
   #  $  $ @   $  #
   #    #    #    #
   ################`;

const contextOf = (level) => new SearchContext(new Floor(level, level.start), () => false);
const wins = (level, { floor, best }) => replay(level, movesFor(floor, best)).outcome === 'won';

describe('Sokoban: the feature search', () => {
  it('in every style, wins or runs dry just as breadth-first search does', () => {
    const met = { true: 0, false: 0 };
    const property = fc.property(fc.noBias(fc.nat()), (seed) => {
      const level = randomLevel(seed);
      const { floor } = contextOf(level);
      if (floor.strays.length > 0 || floor.boxes.length !== floor.goals.length) return;
      const isSolvable = fewestPushes(level) !== null;
      met[isSolvable]++;
      for (const style of STYLES) {
        const context = contextOf(level);
        for (const attempts = new Attempts(context, 1e8, null, [style]); !context.best && attempts.advance(););
        assert.equal(context.best !== null && wins(level, context), isSolvable, boardRows(level).join('\n'));
      }
    });
    holds(property, 40);
    assert.ok(met.true > 8 && met.false > 8, JSON.stringify(met));
  });

  it('knows how each route of a box cuts the floor', () => {
    const context = contextOf(levelOf(DEPOT));
    const { room } = context;
    let checked = 0;
    for (const heading of [new Heading(context, false), new Heading(context, true)]) {
      const { boxes, player } = context.floor;
      const { routes } = heading;
      for (const box of boxes) {
        heading.enter(boxes, player);
        const parts = room.homes().length;
        heading.findRoutes(box);
        for (let route = 1; route < routes.count; route++, checked++) {
          room.place(withMoved(boxes, box, routes.ends[route]));
          room.survey(routes.playerAfter(route));
          const expected = [room.flooded, room.homes().length - parts];
          assert.deepEqual([routes.areaAfter(route), routes.partsAdded(route)], expected);
        }
      }
    }
    assert.ok(checked > 30, `${checked} routes`);
  });

  it('counts packed boxes only in order, and wants a box kept where the last step needs it', () => {
    const isTarget = Uint8Array.of(1, 1, 0, 0, 0, 0);
    const packing = new PlannedOrder(isTarget, [
      { from: AWAY, to: 0, basin: Uint16Array.of(0, 1, 2, 3, 4) },
      { from: AWAY, to: 1, basin: Uint16Array.of(1, 2) },
    ]);
    const after = (from, to) => {
      packing.load([2, 4]);
      packing.lift(from);
      return [packing.left(to), packing.shortage(to)];
    };
    assert.deepEqual(after(4, 1), [2, 0]);
    assert.deepEqual(after(4, 0), [1, 0]);
    assert.deepEqual(after(2, 0), [1, 1]);
  });

  it('finds a corral lost though no box is frozen', () => {
    const isLost = (text) => {
      const context = contextOf(levelOf(text));
      const { boxes, player } = context.floor;
      const heading = new Heading(context, false);
      heading.enter(boxes, player);
      assert.ok(boxes.every((box) => !context.room.frozenWith(box)));
      return heading.isLost(boxes, { from: boxes[0], to: boxes[0], player }, player);
    };
    assert.equal(isLost('8#|#--$-..#|#-$-@--#|##-----#|8#'), true);
    assert.equal(isLost('8#|#--$-..#|#-$-@--#|#------#|8#'), false);
  });

  it('fills a room of storage in little work, whichever way round the level is', () => {
    const rows = DEPOT.slice(1).split('\n');
    const turned = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(''));
    for (const board of [rows, rows.toReversed(), turned, turned.toReversed()]) {
      const level = levelOf(board.join('\n'));
      const context = contextOf(level);
      const attempts = new Attempts(context, 1e8);
      while (!context.best && context.work < 20_000) attempts.advance();
      assert.ok(context.best && wins(level, context), board.join('\n'));
    }
  });

  it('wins sooner, from either end, by meeting the exact search', () => {
    const { level } = harbour().levels.at(-2);
    const stepsToWin = (style, exactSteps) => {
      const context = contextOf(level);
      const exact = new ExactSearch(context, 1e8);
      for (let step = 0; step < exactSteps; step++) exact.advance();
      assert.equal(context.best, null);
      let steps = 0;
      for (const attempts = new Attempts(context, 1e8, exact, [style]); !context.best; steps++) attempts.advance();
      assert.ok(wins(level, context));
      return steps;
    };
    for (const style of STYLES.slice(0, 2)) assert.ok(stepsToWin(style, 100) < stepsToWin(style, 0) / 2);
  });

  it('finds a move staler each time that its count doubles, in that cell only', () => {
    const tally = new Tally();
    const staleness = Array.from({ length: 300 }, () => {
      tally.add(1, 5, 6);
      return tally.staleness(1, 5, 6);
    });
    assert.deepEqual([...staleness.slice(0, 4), staleness.at(-1)], [1, 2, 2, 3, 8]);
    assert.deepEqual([tally.staleness(2, 5, 6), tally.staleness(1, 6, 5)], [0, 0]);
  });

  it('has its boxes swap storage when that saves pushes', () => {
    const level = levelOf('7#|#-----#|#@$-.-#|#-$-.-#|#-----#|7#');
    const context = contextOf(level);
    const along = (...squares) => squares.slice(1).map((to, index) => ({ from: squares[index], to }));
    context.best = [...along(6, 7, 8, 13), ...along(11, 12, 7, 8)];
    const rerouter = new Rerouter(context, 1e6);
    while (rerouter.failures < 20) rerouter.advance();
    assert.ok(wins(level, context));
    assert.equal(context.best.length, 4);
  });
});
