import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findDesktopCode } from '../../scripts/lib/programs.mjs';
import { ROOT } from '../support/cases';
import { folderWith, writeFiles } from '../support/folder';

describe('Before npm start, play and test', () => {
  function prepare(installed: Record<string, string>) {
    const cwd = folderWith({
      'scripts/install.mjs': readFileSync(join(ROOT, 'scripts', 'install.mjs')),
      'package.json': '{ "devDependencies": { "@a/b": "1.0.0" } }',
      'npm.js': 'console.error(process.argv[2]); process.exit(7)',
      ...installed,
    });
    const env = { ...process.env, npm_execpath: join(cwd, 'npm.js') };
    const { status, stderr } = spawnSync(process.execPath, ['scripts/install.mjs'], { cwd, env, encoding: 'utf8' });
    return [status, stderr];
  }

  it('packages are installed if one is missing or of another version, and a failure stops the command', () => {
    assert.deepEqual(prepare({}), [7, 'ci\n']);
    assert.deepEqual(prepare({ 'node_modules/@a/b/package.json': '{ "version": "0.9.0" }' }), [7, 'ci\n']);
    assert.deepEqual(prepare({ 'node_modules/@a/b/package.json': '{ "version": "1.0.0" }' }), [0, '']);
  });
});

// A real Mac may have VS Code in /Applications, which would be found first.
(process.platform === 'linux' ? describe : describe.skip)('VS Code on a made-up Mac', () => {
  const { env } = process;
  const before = { HOME: env.HOME, PATH: env.PATH, KODABLE_VSCODE: env.KODABLE_VSCODE };
  after(() => {
    for (const [name, value] of Object.entries(before)) {
      if (value === undefined) delete env[name];
      else env[name] = value;
    }
  });

  function installIn(folder: string, executable = 'Code') {
    const home = folderWith();
    const [app, bin] = [join(home, folder, 'Visual Studio Code.app'), join(home, 'bin')];
    mkdirSync(bin);
    writeFiles(app, { [`Contents/MacOS/${executable}`]: '', 'Contents/Resources/app/bin/code': '' });
    Object.assign(env, { HOME: home, PATH: bin, KODABLE_VSCODE: '' });
    return { app, bin, expected: join(app, 'Contents', 'MacOS', executable) };
  }

  it("is found in the user's own Applications", () => {
    const { expected } = installIn('Applications', 'Electron');
    assert.equal(findDesktopCode('darwin'), expected);
  });

  it('is found behind the code command', () => {
    const { app, bin, expected } = installIn('Tools');
    assert.equal(findDesktopCode('darwin'), undefined);
    symlinkSync(join(app, 'Contents/Resources/app/bin/code'), join(bin, 'code'));
    assert.equal(findDesktopCode('darwin'), expected);
  });

  it('is found where Spotlight says', () => {
    const { app, bin, expected } = installIn('Downloads');
    writeFiles(bin, { mdfind: `#!/bin/sh\necho "${app}"\n` });
    chmodSync(join(bin, 'mdfind'), 0o755);
    assert.equal(findDesktopCode('darwin'), expected);
  });
});
