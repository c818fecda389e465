import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/** Runs a command that must end with 0, and gives what it printed. */
export function succeed(cwd: string, command: string, ...args: string[]) {
  // npm is a batch file on Windows, so it is run by its script.
  const [file, ...first] = command === 'npm' ? [process.execPath, process.env.npm_execpath] : [command];
  const { status, stdout, stderr } = spawnSync(file, [...first, ...args], { cwd, encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  return stdout;
}
