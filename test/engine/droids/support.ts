import fc from 'fast-check';
import assert from 'node:assert/strict';
import { brainOf } from '../../../engine/droids/match/brain';
import { compile } from '../../../engine/droids/program/compile';
import { ACTIONS, OPENERS } from '../../../engine/droids/program/keywords';
import { parseProgram } from '../../../engine/droids/program/parse';

/** A program that must be valid. */
export function programOf(text: string) {
  const program = parseProgram(text);
  assert.ok(program.isValid, program.problems[0]?.message);
  return program;
}

export const codeOf = (text: string) => compile(programOf(text)).code;

export const brainFor = (text: string) => brainOf(codeOf(text));

function anyBody(depth: number): fc.Arbitrary<string> {
  const action = fc.constantFrom(...ACTIONS);
  const block = () =>
    fc.tuple(fc.constantFrom(...OPENERS), anyBody(depth - 1)).map((parts) => `${parts.join(' ')} END`);
  return fc.array(depth === 0 ? action : fc.oneof(action, block()), { maxLength: 4 }).map((all) => all.join(' '));
}

export const anyProgram = anyBody(3).map((body) => `BEGIN ${body} END`);
