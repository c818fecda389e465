// npm runs this before `start`, `play` and `test`, so that each works in a fresh checkout. It may import no package.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const manifestIn = (folder) => new URL(`${folder}/package.json`, root);
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled([name, version]) {
  const file = manifestIn(`node_modules/${name}`);
  return existsSync(file) && read(file).version === version;
}

if (!Object.entries(read(manifestIn('.')).devDependencies).every(isInstalled)) {
  console.log('Installing the packages that the build needs.');
  // npm is a batch file on Windows, so it is run by its script. The command that follows does the build.
  const args = [process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts'];
  process.exitCode = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status ?? 1;
}
