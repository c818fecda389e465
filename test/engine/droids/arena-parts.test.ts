import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sceneAt } from '../../../art/droids/motion';
import { applyEdits } from '../../../engine/common/text';
import { fight } from '../../../engine/droids/match/fight';
import { describeDroid, describeTurn } from '../../../engine/droids/match/narrate';
import { recordMatch } from '../../../engine/droids/match/record';
import { DEFAULT_SETTINGS } from '../../../engine/droids/match/settings';
import { editProgram, NEW_PROGRAM, offeredAfter } from '../../../engine/droids/program/editing';
import { KEYWORDS } from '../../../engine/droids/program/keywords';
import { editPad, moveTo, newPad, padOn, undoOrRedo } from '../../../engine/droids/program/pad';
import { parseProgram } from '../../../engine/droids/program/parse';
import { STOCK } from '../../../engine/droids/stock';
import { ROOT } from '../../support/cases';
import { holds } from '../../support/property';
import { anyProgram, brainFor, programOf } from './support';

const add = (pad, keyword) => editPad(pad, { kind: 'add', after: pad.after, keyword });

describe("A DroidCo player's pad", () => {
  it('keeps its file valid and equal to its own text, and can undo every press', () => {
    const presses = fc.array(fc.constantFrom(...KEYWORDS, 'remove', 'undo', 'redo', -1, 1), { maxLength: 25 });
    holds(
      fc.property(fc.oneof(anyProgram, fc.constant('BEGIN // 🤖\r\nEND')), presses, (start, all) => {
        let [pad, file] = [newPad(start), start];
        const take = (pressed) => {
          pad = pressed.pad;
          if (pressed.edit) file = applyEdits(file, editProgram(file, pressed.edit));
          assert.equal(file, pad.text);
          programOf(file);
        };
        for (const press of all) {
          if (typeof press === 'number') take({ pad: moveTo(pad, pad.after + press) });
          else if (press === 'undo' || press === 'redo') take(undoOrRedo(pad, press));
          else take(press === 'remove' ? editPad(pad, { kind: 'remove', after: pad.after }) : add(pad, press));
        }
        for (let steps = pad.undo.length; steps > 0; steps--) take(undoOrRedo(pad, 'undo'));
        assert.equal(file, start);
      }),
    );
  });

  it('offers END only in a block, BEGIN only in an empty file, and nothing in a broken one', () => {
    const program = programOf('BEGIN IF-next-is-wall END END');
    assert.deepEqual(
      [0, 1, 2].map((word) => offeredAfter(program, word).includes('END')),
      [false, true, false],
    );
    assert.equal(add(newPad(''), 'BEGIN').pad.text, NEW_PROGRAM);
    assert.deepEqual(offeredAfter(parseProgram('BEGIN fly END'), 0), []);
  });

  it('never undoes onto a text that someone else has changed', () => {
    const { pad } = add(newPad(NEW_PROGRAM), 'move');
    const typed = pad.text.replace('move', 'hack');
    assert.deepEqual(editProgram(typed, undoOrRedo(pad, 'undo').edit), []);
    assert.equal(undoOrRedo(padOn(pad, typed), 'undo').edit, undefined);
  });
});

describe('A DroidCo match as it is shown', () => {
  const folder = join(ROOT, 'examples', 'droids');
  const stock = (name) => brainFor(readFileSync(join(folder, `${name}.droid`), 'utf8'));

  it('lists every stock opponent, from the fewest wins to the most', () => {
    assert.deepEqual(STOCK.map(({ name }) => `${name}.droid`).sort(), readdirSync(folder).sort());
    const brains = STOCK.map(({ name }) => stock(name));
    const wins = brains.map(() => 0);
    for (const [red, first] of brains.entries())
      for (const [blue, second] of brains.entries())
        for (let seed = 1; seed <= 10 && red !== blue; seed++) {
          const { winner } = fight(first, second, { ...DEFAULT_SETTINGS, seed });
          if (winner !== 'draw') wins[winner === 'red' ? red : blue]++;
        }
    assert.deepEqual(wins, [0, 20, 40, 74, 80, 85]);
  });

  it('starts and ends each animated turn on its recorded frames', () => {
    const recording = recordMatch(stock('hunter'), stock('scout'), { ...DEFAULT_SETTINGS, size: 5 });
    const drawn = (position) =>
      sceneAt(recording, position).poses.map(({ at, angle, team }) => [
        Math.round(at.y - 0.5) * 5 + Math.round(at.x - 0.5) + 0,
        ['Up', 'Right', 'Down', 'Left'][Math.round(angle / 90) & 3],
        team,
      ]);
    for (const { turn, droids } of recording.frames) {
      const expected = droids.map(({ cell, facing, team }) => [cell, facing, team]);
      assert.deepEqual(drawn(turn), expected);
      if (turn < recording.result.turns) assert.deepEqual(drawn(turn + 0.001), expected);
    }
  });

  it('tells of a turn, and of a droid that acts and is then hacked', () => {
    const ran = { team: 'red', action: 'move', address: 0, worked: false } as const;
    const droids = [{ cell: 12, facing: 'Left', team: 'blue', ran }] as const;
    const frame = {
      turn: 4,
      droids,
      order: [],
      hacks: [{ by: 1, target: 0, team: 'blue' } as const],
      red: 9,
      blue: 11,
    };
    assert.equal(describeTurn(frame), 'Blue hacks 1 droid! Blue leads, 11 to 9.');
    assert.equal(
      describeDroid(frame, 0, 10),
      "Red droid 1 (row 2, column 3, facing left) can't move: something is in the way. Then it is hacked, and joins Blue.",
    );
  });
});
