import assert from 'node:assert/strict';
import { Tile } from '../../../engine/caves/cave/tiles';
import { announce } from '../../../engine/caves/game/announce';
import { check, gameOf, play } from './support';

const dead = { state: 'dead' };
const NO_KEYS = { red: 0, green: 0, yellow: 0, blue: 0 };

describe('Caves: time', () => {
  it('moves rocks on every tick', () => check('@ * / P P / P P / P P', 2, 'P P / P P / @ * / P P'));
  it('moves the player on every 3rd', () => check('S P P P', 'RR', 'P P S P', { ticks: 6 }));
  it('moves followers on every 3rd', () => {
    check('Bl> P P', 2, 'Bl> P P');
    check('Bl> P P', 3, 'P Bl> P');
  });
  it('moves frogs on every 5th', () => {
    check('G P P P P S', 4, 'G P P P P S');
    check('G P P P P S', 10, 'P P G P P S');
  });
  it('scans from the top, so a stack falls apart', () => check('@ / @ / P / P', 1, '@ / P / @ / P'));
  it('scans from the left', () => check('@ P * / W P W', 1, 'P @ * / W P W'));
  it('gives the player a turn in its place', () => {
    check('@ / S / P', 'D', '@ / P / S');
    check('@ D / P D / P D / P S', 'L', 'P D / P D / P D / @ S');
    check('D @ / D P / D P / D P / S P', 'R', 'D P / D P / D P / D @ / P S');
  });
  it('moves nothing twice', () => {
    check('S @ P / D D P', 'R', 'P S @ / D D P');
    check('@ P / W P', 1, 'P @ / W P');
  });
  it('runs out when ticks × tick reaches the time, and stops', () => {
    check('S P', 16, 'S P', { settings: 'time: 1' });
    check('S P', 30, 'S P', { settings: 'time: 1', state: 'out-of-time', ticks: 17 });
    check('S P', 30, 'S P', { settings: 'time: 1, tick: 100', state: 'out-of-time', ticks: 10 });
  });
  it('looks at the clock last', () =>
    check('S E', 'R', 'P S', { settings: 'time: 3, tick: 1000', state: 'won', score: 0 }));
  it('keeps the latest tap for the next move, and no longer', () => {
    const game = gameOf('P S P P E');
    for (const pressed of ['Left', 'Right', null, null, null, null]) game.step({ pressed });
    assert.deepEqual(game.rows(), ['P P S P E']);
  });
  it('repeats a held key, and stops when it is let go', () => {
    const game = gameOf('S P P P E');
    for (let tick = 0; tick < 8; tick++) game.step({ held: 'Right' });
    assert.deepEqual(play(game, 6).rows(), ['P P S P E']);
  });
});

describe('Caves: the player', () => {
  it('walks on path and digs dirt', () => check('S P D D', 'RR', 'P P S D'));
  it('collects diamonds and keys', () =>
    check('S * Kr Kb Kb', 'RRRR', 'P P P P S', { diamonds: 1, score: 10, keys: { ...NO_KEYS, red: 1, blue: 2 } }));
  for (const tile of ['W', 'T', 'M', 'Lr', 'A'])
    it(`is blocked by ${tile}`, () => check(`S ${tile} P`, 'RR', `S ${tile} P`));
  it('is blocked by the edge', () => check('S P', 'ULD', 'S P'));
  for (const c of 'rgyb') {
    it(`uses up K${c} on one door`, () => check(`S K${c} L${c} P L${c}`, 'RRRR', `P P P S L${c}`, { keys: NO_KEYS }));
  }
  it('needs the right colour', () => check('S Kr Lg', 'RR', 'P S Lg'));
  it('pushes sideways', () => check('P @ S @ P', 'LRR', '@ P P S @'));
  it('pushes up', () => check('P / @ / S', 'U.', '@ / S / P'));
  it('pushes down, once an amoeba has taken the enemy beneath', () =>
    check('S T T / @ T T / G P A', 'D', 'P T T / S T T / @ A A', { settings: 'amoeba-rate: 2' }));
  for (const tile of ['@', 'D', '*', 'G', 'Kr'])
    it(`can't push against ${tile}`, () => check(`S @ ${tile}`, 'R', `S @ ${tile}`));
  it("can't push a falling boulder", () =>
    check('D @ D / D P D / D P D / S P P', 'R', 'D P D / D P D / D P D / S @ P'));
  it('is blocked by the exit without enough diamonds', () => check('* S E', 'R', '* S E', { settings: 'diamonds: 1' }));
  it('wins on the exit, with a point for each whole second', () =>
    check('* S E', 'LRRL', 'P P S', { settings: 'diamonds: 1', state: 'won', ticks: 9, score: 129 }));
  it('wins on an exit that has an enemy beside it', () => check('S E G', 'R', 'P S G', { state: 'won' }));
});

describe('Caves: boulders and diamonds', () => {
  it('fall until they can neither fall nor roll', () => {
    assert.ok(check('@ / P / D', 1, 'P / @ / D').snapshot().falling.includes(5));
    assert.ok(!check('@ / P / D', 2, 'P / @ / D').snapshot().falling.includes(5));
  });
  it('rest on the player, who can step aside', () => check('@ D / S P', '..R.', 'P D / @ S'));
  it('kill a player who steps down', () => check('@ / S / P', 'D.', 'P / P / @', { ...dead, ticks: 5 }));
  it('kill as diamonds too', () => check('* / P / S', 2, 'P / P / *', { ...dead, diamonds: 0 }));
  for (const tile of ['W', 'T', 'Lg', '@', '*']) {
    it(`roll off ${tile}, left first, and drop on the next tick`, () => {
      check(`P @ P / P ${tile} P`, 1, `@ P P / P ${tile} P`);
      check(`P * P / P ${tile} P`, 2, `P P P / * ${tile} P`);
    });
  }
  for (const tile of ['D', 'M', 'E', 'Kr', 'A', 'S']) {
    it(`stay on ${tile}`, () => check(`P @ P / P ${tile} P`, 2, `P @ P / P ${tile} P`));
  }
  it('roll right if either tile on the left is taken', () => {
    check('D @ P / P W P', 1, 'D P @ / P W P');
    check('P @ P / D W P', 1, 'P P @ / D W P');
  });
  it('roll on without coming to rest', () =>
    assert.ok(check('@ P / P P / W P', 2, 'P P / P @ / W P').snapshot().falling.includes(7)));
  it('wait on a falling one, still falling', () =>
    assert.ok(check('@ P / P P / P @ / P W / P D', 2, 'P P / @ P / P P / @ W / P D').snapshot().falling.includes(6)));
  it('change in a magic wall, still falling', () => {
    check('@ * / P P / M M / P P', 2, 'P P / P P / M M / * @');
    check('@ / P / M / P / S', 3, 'P / P / M / P / *', dead);
  });
  it('are lost in a magic wall with no room beneath', () => {
    check('@ / P / M / D', 2, 'P / P / M / D');
    check('@ / P / M', 2, 'P / P / M');
  });
  it('stay at rest on a magic wall', () => check('@ / M / P', 5, '@ / M / P'));
  it('do no harm to an enemy while at rest', () => check('@ / G', 6, '@ / G'));
});

describe('Caves: explosions', () => {
  const around = (enemy) => `D @ D D / D P D D / W ${enemy} M D / Kr Lr T D`;
  const blast = 'D P D D / X X X D / X X X D / X X T D';
  it('cover 3 × 3 tiles for two ticks', () => {
    check(around('Fl'), 2, blast);
    check(around('Fl'), 3, blast);
  });
  for (const enemy of ['Fl', 'Fr', 'G'])
    it(`leave path after ${enemy}`, () => check(around(enemy), 4, 'D P D D / P P P D / P P P D / P P T D'));
  for (const enemy of ['Bl', 'Br'])
    it(`leave diamonds after ${enemy}`, () => check(around(enemy), 4, 'D P D D / * * * D / * * * D / * * T D'));
  it('spare the exit', () => check('@ D / P D / G E', 4, 'P D / P P / P E'));
  it('kill the player', () => check('@ D / P S / G D', 2, 'P D / X X / X X', dead));
  it('are solid', () => check('@ D D / P D S / G D D', 'L', 'P D D / X X S / X X D'));
  it('set off no other', () => check('@ D D / P D D / G Bl D', 4, 'P D D / P P D / P P D'));
});

describe('Caves: enemies', () => {
  it('move only onto path with no enemy', () => check('D D D / * G Fl / D Kr D', 5, 'D D D / * G Fl> / D Kr D'));
  it('kill when they step beside the player', () => check('Fl> P S', 3, 'P Fl> P', dead));
  it('kill when the player steps beside them, before they can leave', () => check('S P Fl> P', 'R', 'P P P Fl>', dead));
  it('kill from above and below', () => {
    check('G / P / S', 'U', 'G / P / P', dead);
    check('S / P / G', 'D', 'P / P / G', dead);
  });
  it('do not kill across a corner', () => check('S D / D Bl', 2, 'S D / D Bl'));
  for (const kind of 'BF') {
    it(`${kind} turns to its own side and steps`, () => {
      check(`P P P / P ${kind}l P`, 3, `P P P / ${kind}l< P P`);
      check(`P P P / P ${kind}r P`, 3, `P P P / P P ${kind}r>`);
    });
    it(`${kind} else steps ahead`, () => check(`P P / ${kind}l P`, 3, `${kind}l P / P P`));
    it(`${kind} else turns the other way without stepping`, () => {
      check(`${kind}l P`, 3, `${kind}l> P`);
      check(`P ${kind}r`, 3, `P ${kind}r<`);
    });
  }
  it('a frog takes the shortest path', () => check('P G W S / P W W P / P P P P', 5, 'G P W S / P W W P / P P P P'));
  it('a frog breaks ties up, right, down, left', () => {
    check('P P S / P P P / G P P', 5, 'P P S / G P P / P P P');
    check('G P P / P P P / P P S', 5, 'P G P / P P P / P P S');
    check('P P G / P P P / S P P', 5, 'P P P / P P G / S P P');
  });
  it('a frog with no path steps by the seed', () => {
    const after = (seed) => play(gameOf('P G P D S E', `seed: ${seed}`), 5).rows()[0];
    const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
    assert.deepEqual(new Set(seeds.map(after)), new Set(['G P P D S E', 'P P G D S E']));
    assert.deepEqual(seeds.map(after), seeds.map(after));
  });
});

describe('Caves: amoebae', () => {
  const quick = { settings: 'amoeba-rate: 1' };
  it('grow onto path and dirt, on ticks divisible by the rate', () => {
    check('A P D W', 19, 'A P D W');
    check('A P D W', 20, 'A A D W');
    check('A P D W', 40, 'A A A W');
  });
  it('grow one tile for each group, and corners do not join', () =>
    check('P A W W / W W A P', 1, 'A A W W / W W A A', quick));
  it('act as one group', () => check('A A A P P', 1, 'A A A A P', quick));
  it('merge', () => check('A P P A', 1, '@ @ @ @', { settings: 'amoeba-rate: 1, amoeba-limit: 4' }));
  it('split, and then each part acts alone', () =>
    check('P T @ T / A T P T / A T G T / A A T T / T A T T', 3, 'A T P T / A T X T / A T X T / A X T T / T * T T', {
      settings: 'amoeba-rate: 3',
    }));
  it('turn into diamonds when they cannot grow', () => {
    check('A A S', 19, 'A A S');
    check('A A S', 20, '* * S');
  });
  it('turn into boulders at the limit', () =>
    check('A P P P', 2, '@ @ @ P', { settings: 'amoeba-rate: 1, amoeba-limit: 3' }));
  it('kill an enemy beside them, with no explosion', () => {
    check('Bl A G / Fl D D', 1, 'P A P / Fl D D');
    check('A P G', 1, 'A A P', quick);
  });
});

describe('Caves: the report of a tick', () => {
  it('tells what moved from where, and what happened', () => {
    const game = play(gameOf('S * @ / D D P / D D P / E D P', 'diamonds: 1'), 2);
    const { moves, events } = game.step({ held: 'Right' });
    assert.deepEqual(moves, [
      { tile: Tile.Player, from: 0, to: 1, ticks: 3 },
      { tile: Tile.Boulder, from: 8, to: 11, ticks: 1 },
    ]);
    assert.deepEqual(
      events.map((event) => [event.cell, announce(game, event)]),
      [
        [1, 'You got a diamond.'],
        [9, 'The exit is open!'],
      ],
    );
  });
});
