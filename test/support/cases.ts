import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../engine/common/encoding';
import { parseMap } from '../../engine/kodable/map/parse';
import { parseProgram } from '../../engine/kodable/program/parse';

export const ROOT = join(__dirname, '..', '..');

export const casePath = (...parts: string[]) => join(ROOT, 'test', 'cases', ...parts);

export const caseText = (...parts: string[]) => decodeText(readFileSync(casePath(...parts))).text;

export const caseJson = (...parts: string[]) => JSON.parse(caseText(...parts));

/** A map that must be valid. */
export function mapOf(text: string) {
  const { map, problems } = parseMap(text);
  assert.ok(map, problems[0]?.message);
  return map;
}

export const caseMap = (name: string, folder = 'maps') => mapOf(caseText(folder, `${name}.map`));

/** A program that must be valid. */
export function programOf(text: string) {
  const program = parseProgram(text);
  assert.ok(program.isValid, program.problems[0]?.message);
  return program;
}
