import fc from 'fast-check';
import assert from 'node:assert/strict';
import { applyEdits } from '../../../engine/common/text';
import { addKeyword, keywordsAt, placesOf, removeStatement } from '../../../engine/droids/program/builder';
import { formatProgram } from '../../../engine/droids/program/format';
import { parseProgram } from '../../../engine/droids/program/parse';
import { holds } from '../../support/property';
import { programOf } from './support';

/** `|` marks the cursor, before and after. */
function press(marked, ...buttons) {
  let text = marked.replace('|', '');
  let cursor = marked.indexOf('|');
  for (const button of buttons) {
    const program = parseProgram(text);
    const change =
      button === 'remove' ? removeStatement(text, program, cursor) : addKeyword(text, program, cursor, button);
    if (change) [text, cursor] = [applyEdits(text, change.edits), change.cursor];
  }
  return `${text.slice(0, cursor)}|${text.slice(cursor)}`;
}

const offered = (marked) => keywordsAt(parseProgram(marked.replace('|', '')), marked.indexOf('|'));

describe('DroidCo: building with buttons', () => {
  it('offers only what is valid', () => {
    assert.deepEqual(offered('|'), ['BEGIN']);
    assert.deepEqual(offered('|BEGIN END'), []);
    assert.deepEqual(offered('BEGIN END|'), []);
    assert.equal(offered('BEGIN| END').length, 5 + 16 + 1);
    const deepest = `BEGIN ${'IF-next-is-wall '.repeat(200)}| ${'END '.repeat(201)}`;
    assert.deepEqual(offered(deepest), ['move', 'turn-right', 'turn-left', 'hack', 'skip', 'END']);
  });

  it('builds a program from nothing', () => {
    const built = press('|', 'BEGIN', 'IF-next-is-enemy', 'hack', 'END', 'move');
    assert.equal(built, 'BEGIN\n  IF-next-is-enemy\n    hack\n  END\n  move|\nEND\n');
  });

  it("keeps a comment with its word, and the file's indent and line ends", () => {
    assert.equal(press('BEGIN\r\n\tmove| // go\r\nEND', 'hack'), 'BEGIN\r\n\tmove // go\r\n\thack|\r\nEND');
  });

  it('removes the statement before the cursor, a block whole', () => {
    assert.equal(press('BEGIN\n  move\n  hack|\nEND', 'remove'), 'BEGIN\n  move|\nEND');
    assert.equal(press('BEGIN\n  IF-next-is-enemy\n    hack\n  END|\nEND', 'remove'), 'BEGIN|\nEND');
    assert.equal(press('BEGIN| END', 'remove'), 'BEGIN| END');
  });

  it('keeps the program valid and tidy, whatever is pressed where', () => {
    const check = (presses) => {
      let text = 'BEGIN\nEND\n';
      for (const [where, which] of presses) {
        const places = placesOf(programOf(text));
        const { offset } = places[where % places.length];
        const buttons = ['remove', 'remove', 'remove', ...keywordsAt(programOf(text), offset)];
        text = press(`${text.slice(0, offset)}|${text.slice(offset)}`, buttons[which % buttons.length]).replace(
          '|',
          '',
        );
        assert.equal(formatProgram(text), text);
      }
      programOf(text);
    };
    holds(fc.property(fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 10 }), check), 40);
  });
});
