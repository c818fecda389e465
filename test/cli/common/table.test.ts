import assert from 'node:assert/strict';
import { tableLines } from '../../../cli/common/table';

const rowsOf = (...names: string[]) => tableLines([['', ''], ...names.map((name) => [name, 1])]).slice(1);

describe('A table in the terminal', () => {
  it('keeps the joiner in a Persian name, and gives it no room', () => {
    assert.deepEqual(rowsOf('علی\u200cرضا', 'Joanna'), ['علی\u200cرضا  1', 'Joanna  1']);
  });

  it('gives Chinese punctuation two columns', () => {
    assert.deepEqual(rowsOf('李（二）', 'Li'), ['李（二）  1', 'Li        1']);
  });

  it('spells out what could steer the terminal or reverse the line', () => {
    assert.deepEqual(rowsOf('\x1b\u202e\n'), ['<U+001B><U+202E><U+000A>  1']);
  });
});
