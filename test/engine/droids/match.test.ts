import fc from 'fast-check';
import assert from 'node:assert/strict';
import { neighbour, OUTSIDE, turn } from '../../../engine/common/grid';
import { fight } from '../../../engine/droids/match/fight';
import { recordingProblem, recordMatch } from '../../../engine/droids/match/record';
import { DEFAULT_SETTINGS, settingsProblem } from '../../../engine/droids/match/settings';
import { playAsRed, rank } from '../../../engine/droids/match/tournament';
import { compile } from '../../../engine/droids/program/compile';
import { holds } from '../../support/property';
import { anyProgram, brainFor, codeOf, programOf } from './support';

const HUNTER = 'BEGIN WHILE-next-is-empty move END hack turn-right END';

const anyMatch = fc.record({
  red: anyProgram,
  blue: anyProgram,
  settings: fc.record({
    size: fc.integer({ min: 4, max: 6 }),
    count: fc.integer({ min: 1, max: 8 }),
    turns: fc.constant(25),
    seed: fc.nat(),
  }),
});

const record = ({ red, blue, settings }) => recordMatch(brainFor(red), brainFor(blue), settings);

/** Walks the tree itself. A droid's place is a stack of statements still to run; null means that it idles. */
function walk(program, place, sight) {
  const stack = [...place];
  for (let steps = 0; steps < 2000; steps++) {
    const statement = stack.pop();
    if (!statement) stack.push(...program.body.toReversed());
    else if (statement.kind === 'action') return { statement, place: stack };
    else if (statement.test.endsWith(sight) !== statement.test.startsWith('not-')) {
      stack.push(...(statement.kind === 'while' ? [statement] : []), ...statement.body.toReversed());
    }
  }
  return null;
}

describe('DroidCo: matches', () => {
  it('plays as a direct walk of the tree does', () => {
    let hackCount = 0;
    const check = (match) => {
      const [start, ...frames] = record(match).frames;
      const programs = { red: programOf(match.red), blue: programOf(match.blue) };
      const spans = { red: compile(programs.red).spans, blue: compile(programs.blue).spans };
      const floor = { width: match.settings.size, height: match.settings.size };
      const droids = start.droids.map((droid) => ({ ...droid, place: [] }));
      for (const frame of frames) {
        const hacks = [];
        assert.deepEqual(
          frame.order.toSorted((a, b) => a - b),
          [...droids.keys()],
        );
        for (const index of frame.order) {
          const droid = droids[index];
          const { team } = droid;
          const ahead = neighbour(floor, droid.cell, droid.facing);
          const other = droids.find(({ cell }) => cell === ahead);
          const sight = ahead === OUTSIDE ? 'wall' : !other ? 'empty' : other.team === team ? 'ally' : 'enemy';
          const next = walk(programs[team], droid.place, sight);
          const action = next?.statement.action ?? 'idle';
          const { ran } = frame.droids[index];
          assert.deepEqual([ran.team, ran.action], [team, action]);
          if (!next) continue;
          assert.deepEqual(spans[team][ran.address], next.statement.span);
          droid.place = next.place;
          if (action === 'move') assert.equal(ran.worked, sight === 'empty');
          if (action === 'move' && sight === 'empty') droid.cell = ahead;
          if (action.startsWith('turn')) droid.facing = turn(droid.facing, action === 'turn-right' ? 1 : -1);
          if (action === 'hack' && sight === 'enemy') {
            Object.assign(other, { team, place: [] });
            hacks.push({ by: index, target: droids.indexOf(other), team });
          }
        }
        const looks = (all) => all.map(({ cell, facing, team }) => [cell, facing, team]);
        assert.deepEqual(looks(frame.droids), looks(droids));
        assert.deepEqual(frame.hacks, hacks);
        hackCount += hacks.length;
      }
    };
    holds(fc.property(anyMatch, check), 100);
    assert.ok(hackCount > 50);
  });

  it('keeps every droid, each on a tile of its own', () => {
    const check = (match) => {
      for (const { droids, red, blue } of record(match).frames) {
        assert.equal(new Set(droids.map(({ cell }) => cell)).size, match.settings.count * 2);
        assert.equal(red, droids.filter(({ team }) => team === 'red').length);
        assert.equal(red + blue, match.settings.count * 2);
      }
    };
    holds(fc.property(anyMatch, check), 60);
  });

  it('gives the same match for a seed, recorded or not', () => {
    const check = (match) => {
      const recording = record(match);
      assert.deepEqual(record(match), recording);
      assert.deepEqual(fight(brainFor(match.red), brainFor(match.blue), match.settings), recording.result);
    };
    holds(fc.property(anyMatch, check), 40);
  });

  it('never hangs on a program that does not act', () => {
    const stuck = `BEGIN ${'WHILE-next-is-not-ally '.repeat(200)} ${'END '.repeat(200)} END`;
    const result = fight(brainFor(stuck), brainFor('BEGIN END'), DEFAULT_SETTINGS);
    assert.deepEqual(result, { winner: 'draw', turns: 350, red: 10, blue: 10 });
  });

  it('ends on the turn in which one team owns every droid', () => {
    const { frames, result } = record({
      red: 'BEGIN skip END',
      blue: HUNTER,
      settings: { ...DEFAULT_SETTINGS, size: 5 },
    });
    assert.deepEqual([result.winner, result.red, result.blue], ['blue', 0, 20]);
    assert.equal(
      frames.findIndex(({ red }) => red === 0),
      result.turns,
    );
  });

  it('refuses settings that do not fit', () => {
    assert.equal(settingsProblem({ ...DEFAULT_SETTINGS, count: 50 }), null);
    assert.match(settingsProblem({ ...DEFAULT_SETTINGS, count: 51 }), /room for 50 droids a team/);
    assert.match(settingsProblem({ ...DEFAULT_SETTINGS, size: 2.5 }), /size must be a whole number/);
    assert.match(recordingProblem({ ...DEFAULT_SETTINGS, turns: 25_001 }), /holds 25,000 turns/);
  });

  it('ranks a tournament by wins, draws, then name', () => {
    const idle = codeOf('BEGIN END');
    const entries = [
      { file: 'b', code: idle },
      { file: 'a', code: idle },
      { file: 'z', code: codeOf(HUNTER) },
    ];
    const played = entries.map((_, red) => playAsRed({ entries, settings: DEFAULT_SETTINGS, games: 2 }, red));
    assert.deepEqual(rank(entries, played).series[0], ['', 'rr', 'rr']);
    assert.deepEqual(rank(entries, played).standings, [
      { file: 'z', wins: 8, draws: 0, losses: 0 },
      { file: 'a', wins: 0, draws: 4, losses: 4 },
      { file: 'b', wins: 0, draws: 4, losses: 4 },
    ]);
  });
});
