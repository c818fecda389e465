import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './cases';

export const CLI = join(ROOT, 'dist', 'cli.js');

/** Runs the built command in a folder. */
export function kodable(cwd: string, args: string[], input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: 'utf8' });
  assert.doesNotMatch(stderr, /^\s+at .*:\d+/m, 'a stack trace reached the user');
  return { status, stdout, stderr };
}

export function kodableJson(cwd: string, args: string[]) {
  const { status, stdout } = kodable(cwd, [...args, '--json']);
  return { status, json: JSON.parse(stdout) };
}
