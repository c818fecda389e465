import assert from 'node:assert/strict';

/** Checks every span at any depth of a parser's result. */
export function assertInside(text: string, value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  if ('start' in value && 'end' in value) {
    assert.ok(0 <= value.start && value.start <= value.end && value.end <= text.length, JSON.stringify(value));
  }
  for (const part of Object.values(value)) assertInside(text, part);
}
