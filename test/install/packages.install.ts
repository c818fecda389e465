import assert from 'node:assert/strict';
import { cpSync, readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { vsix } from '../../scripts/lib/paths.mjs';
import { caseText, ROOT } from '../support/cases';
import { folderWith } from '../support/folder';
import { succeed } from '../support/succeed';

/** Installs into a new project, and does the main job with the command that it gets. */
function solvesAfterInstalling(what: string) {
  const project = folderWith({ 'package.json': '{}', 'a.map': caseText('maps', 'classic.map') });
  succeed(project, 'npm', 'install', what);
  assert.deepEqual(
    readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.')),
    ['kodable'],
  );
  const kodable = (...args: string[]) =>
    JSON.parse(succeed(project, 'npm', 'exec', '--no', '--', 'kodable', ...args, '--json'));
  const { program, boxes } = kodable('solve', 'a.map');
  assert.equal(boxes, 10);
  assert.equal(kodable('run', join(folderWith({ 'a.kdbl': program }), 'a.kdbl'), '--map', 'a.map').outcome, 'won');
  const examples = join('node_modules', 'kodable', 'examples');
  assert.equal(kodable('publish', join(examples, 'lessons'), '-o', 'a.html').lessons, 28);
  assert.equal(kodable('publish', join(examples, 'sokoban', 'harbour.sok'), '--scorm', '-o', 'a.zip').lessons, 16);
}

// The third way to install, the .vsix, is what every test in test/ui starts from.
describe('Installed outside the checkout', () => {
  it('the npm pack file solves and runs', () => {
    const folder = folderWith();
    succeed(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    solvesAfterInstalling(join(folder, readdirSync(folder)[0]));
  });

  it('a git URL solves and runs', () => {
    const repository = folderWith();
    const filter = (path) => !['.git', 'node_modules', 'dist', 'out', '.vscode-test'].includes(relative(ROOT, path));
    cpSync(ROOT, repository, { recursive: true, filter });
    succeed(repository, 'git', 'init', '--quiet');
    succeed(repository, 'git', 'add', '.');
    succeed(
      repository,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.org',
      'commit',
      '--quiet',
      '--message=copy',
    );
    solvesAfterInstalling(`git+${pathToFileURL(repository).href}`);
  });

  // The target of 1.5 MB is missed, as the `activation` benchmark shows. This only stops it growing unseen.
  it('the .vsix does not grow past 2.6 MB', () => {
    assert.ok(statSync(vsix).size < 2_600_000, `${statSync(vsix).size} bytes`);
  });
});
