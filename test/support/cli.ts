import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './cases';
import { folderWith } from './folder';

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

/** An environment in which the command is installed, as npm would do it. */
export function withKodableOnPath() {
  const bin = folderWith({
    kodable: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`,
    'kodable.cmd': `@"${process.execPath}" "${CLI}" %*\r\n`,
  });
  chmodSync(join(bin, 'kodable'), 0o755);
  return { ...process.env, PATH: bin + delimiter + process.env.PATH };
}
