import assert from 'node:assert/strict';
import { applyEdits, textOf } from '../../engine/common/text';

/** Checks every span at any depth of a parser's result. */
export function assertInside(text: string, value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  if ('start' in value && 'end' in value) {
    assert.ok(0 <= value.start && value.start <= value.end && value.end <= text.length, JSON.stringify(value));
  }
  for (const part of Object.values(value)) assertInside(text, part);
}

/** A test for each row: a text, its one problem as `code: the marked text`, and the text after the first fix. */
export function itReports(parse, rows: string[][]) {
  for (const [text, expected, fixed] of rows) {
    it(`reports ${expected} in ${JSON.stringify(text)}`, () => {
      const { problems } = parse(text);
      const found = problems.map(({ code, span }) => `${code}: ${textOf(text, span)}`);
      assert.deepEqual(found, [expected]);
      const [fix] = problems[0].fixes ?? [];
      assert.equal(fix && applyEdits(text, fix.edits), fixed);
      if (fixed) assert.deepEqual(parse(fixed).problems, []);
    });
  }
}
