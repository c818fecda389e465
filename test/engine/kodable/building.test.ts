import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { DIRECTIONS } from '../../../engine/common/grid';
import { applyEdits } from '../../../engine/common/text';
import { editBoxes, NEW_LOOP, parseBoxes } from '../../../engine/kodable/building/boxes';
import { editMap } from '../../../engine/kodable/building/paint';
import { Tile } from '../../../engine/kodable/map/tiles';
import { printInstruction } from '../../../engine/kodable/program/print';
import { CALL, loop, move } from '../../../engine/kodable/program/program';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { taskOf } from '../../../engine/kodable/program/task';
import { casePath, caseText, mapOf, programOf } from '../../support/cases';
import { commentsOf } from '../../support/kodable-texts';
import { holds } from '../../support/property';

describe('Kodable: building with boxes', () => {
  const edited = (text, edit) => applyEdits(text, editBoxes(text, edit));
  const insert = (index, instruction) => ({ kind: 'insert', index, instruction });
  const cases = [
    ['', insert(0, move('Up')), 'Up\n'],
    ['load "a.map" // mine', insert(0, move('Up')), 'load "a.map" // mine\nUp\n'],
    ['Right // go\r\n', insert(1, move('Down', 'p')), 'Right Cond{p}{Down} // go\r\n'],
    ['Right // go\r\n', insert(0, CALL), 'Function Right // go\r\nwith ?? ?? ??\r\n'],
    ['Up', insert(1, NEW_LOOP), 'Up Loop{2}{??,??}'],
    ['Loop{2}{??,??} // ??', { kind: 'fill', owner: 0, slot: 1, move: move('Left') }, 'Loop{2}{??,Left} // ??'],
    ['Loop{2}{??,Up} Down', { kind: 'reorder', index: 0, to: 1 }, 'Down Loop{2}{??,Up}'],
    ['with Up Cond{p}{Up} Up', { kind: 'fill', owner: 'definition', slot: 1, move: null }, 'with Up ?? Up'],
    ['Up ??', insert(0, move('Up')), 'Up ??'],
    ['Up Down', { kind: 'several', edits: [{ kind: 'remove', index: 0 }, insert(1, move('Left'))] }, 'Down Left'],
    ['with Up Up Up', insert(0, CALL), 'Function\nwith Up Up Up'],
    ['Right Down Left', { kind: 'remove', index: 1 }, 'Right Left'],
    ['right Down Left', { kind: 'reorder', index: 0, to: 2 }, 'Down Left right'],
    ['Loop{2}{Up,Down}', { kind: 'count', index: 0, count: 5 }, 'Loop{5}{Up,Down}'],
    ['Loop{5}{Up,Down}', { kind: 'count', index: 0, count: 6 }, 'Loop{5}{Up,Down}'],
    ['Loop{2}{Up,Down}', { kind: 'fill', owner: 0, slot: 1, move: move('Left') }, 'Loop{2}{Up,Left}'],
    ['Up\nwith Up Up Up\n', { kind: 'remove-definition' }, 'Up\n'],
    ['Function with Up Up Up', { kind: 'remove-definition' }, 'Function with Up Up Up'],
    ['Rigth', insert(0, move('Up')), 'Rigth'],
  ] as const;
  for (const [before, edit, after] of cases) {
    it(`${edit.kind} in ${JSON.stringify(before)}`, () => assert.equal(edited(before, edit), after));
  }

  it('reads empty slots, each of which is one error in the text', () => {
    const text = 'Up Loop{2}{??,??} Loop{3}{Up, ??} Function\nwith Up ?? Up';
    const { isValid, emptySlots } = parseBoxes(text);
    assert.ok(isValid);
    assert.deepEqual(
      emptySlots.map(({ owner, slot }) => `${owner} ${slot}`),
      ['1 0', '1 1', '2 1', 'definition 1'],
    );
    assert.deepEqual(
      parseProgram(text).problems.map(({ message }) => message),
      Array(4).fill('This box is empty. Put a move in place of ??.'),
    );
  });

  it("takes a lesson's task from the comments before the first instruction", () => {
    const texts = ['\ufeff// Go\r\n#  home! \r\nUp // no', 'load "a.map"\n/// Go home!\n//', 'Up\n// no', ''];
    assert.deepEqual(texts.map(taskOf), ['Go home!', 'Go home!', '', '']);
  });

  it('changes the list of instructions as asked, however the text is spaced', () => {
    const aMove = fc
      .tuple(fc.constantFrom(...DIRECTIONS), fc.constantFrom(null, 'p'))
      .map(([way, colour]) => move(way, colour));
    const anInstruction = fc.oneof(
      aMove,
      fc.constant(CALL),
      fc.tuple(aMove, aMove).map(([a, b]) => loop(3, a, b)),
    );
    const written = fc.array(
      fc.tuple(anInstruction.map(printInstruction), fc.constantFrom('', ' ', '\n', ',', ' // note\n')),
      { minLength: 1 },
    );
    holds(
      fc.property(written, fc.nat(), fc.nat(), anInstruction, (parts, a, b, added) => {
        const text = `${parts.map(([word, gap]) => word + (gap || (word.endsWith('}') ? '' : ' '))).join('')}with Up Up Up`;
        const words = parts.map(([word]) => word);
        const [index, to] = [a % words.length, b % words.length];
        for (const [edit, expected] of [
          [insert(index, added), words.toSpliced(index, 0, printInstruction(added))],
          [{ kind: 'remove', index }, words.toSpliced(index, 1)],
          [{ kind: 'reorder', index, to }, words.toSpliced(index, 1).toSpliced(to, 0, words[index])],
        ]) {
          const program = programOf(edited(text, edit));
          assert.deepEqual(program.instructions.map(printInstruction), expected);
          assert.deepEqual(commentsOf(edited(text, edit)), commentsOf(text));
        }
      }),
    );
  });
});

describe('Kodable: painting a map', () => {
  const edited = (text, edit) => applyEdits(text, editMap(text, edit));
  const paint = (tile, x, y) => ({ kind: 'paint', tile, places: [{ x, y }] });
  const resize = (side, by) => ({ kind: 'resize', side, by });
  const cases = [
    ['6, 0, 7 // top\r\n1, 1, 1\r\n', paint(Tile.Bonus, 1, 0), '6, 5, 7 // top\r\n1, 1, 1\r\n'],
    ['@-t\n***', paint(Tile.Start, 1, 1), '--t\n*@*'],
    ['@-t\n*', paint(Tile.Path, 2, 1), '@-t\n**-'],
    ['@😀t', paint(Tile.Path, 1, 0), '@-t'],
    ['😀t', resize('width', 1), '😀t*'],
    ['@-t', paint(Tile.Path, 9, 9), '@-t'],
    ['  @ t // a\r\n', resize('height', 1), '  @ t // a\r\n  * *\r\n'],
    ['@ t // a\n* *', resize('width', 1), '@ t * // a\n* * *'],
    ['@ t *\n* * *\n', resize('width', -1), '@ t\n* *\n'],
    ['@t\n** // keep\n', resize('height', -1), '@t\n// keep\n'],
    ['@t', resize('height', -1), '@t'],
  ] as const;
  for (const [before, edit, after] of cases) {
    it(`${edit.kind} in ${JSON.stringify(before)}`, () => assert.equal(edited(before, edit), after));
  }

  it('begins an empty file with a valid map', () => {
    assert.equal(mapOf(edited('// title: Mine', { kind: 'begin' })).title, 'Mine');
  });

  it('gives the same map whatever form the file is in', () => {
    const edits = [paint(Tile.Pink, 7, 0), resize('width', 1), resize('height', 1), paint(Tile.Target, 29, 13)];
    const tilesAfter = (text) => mapOf(edits.reduce(edited, text)).tiles;
    const clean = tilesAfter(caseText('maps', 'classic.map'));
    assert.deepEqual([clean.length, clean[7], clean.at(-1)], [30 * 14, Tile.Pink, Tile.Target]);
    for (const name of readdirSync(casePath('untidy')).filter((file) => file.endsWith('.map'))) {
      assert.deepEqual(tilesAfter(caseText('untidy', name)), clean, name);
    }
  });
});
