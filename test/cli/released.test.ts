// test/cases/released/4b232b5 holds what that build offered (offered.json) and printed (runs.json, on files.json).
import assert from 'node:assert/strict';
import { Command } from 'commander';
import { parse } from 'csv-parse/sync';
import { GAMES } from '../../cli/games';
import { addCommands } from '../../cli/kodable';
import { activationEvents, contributes } from '../../package.json';
import { caseJson } from '../support/cases';
import { kodable } from '../support/cli';
import { folderWith } from '../support/folder';

const [offered, runs, files] = ['offered', 'runs', 'files'].map((name) =>
  caseJson('released', '4b232b5', `${name}.json`),
);

/** Sentences may be reworded, and a solver may find another program that is as short. */
const FREE_TEXTS = ['message', 'program'];

/** Fields may be added. Each old one keeps its value. */
function assertKeeps(now, then, path: string) {
  if (typeof then === 'string' && FREE_TEXTS.includes(path.split('.').at(-1)))
    return assert.equal(typeof now, 'string', path);
  if (typeof then !== 'object' || then === null) return assert.equal(now, then, path);
  if (Array.isArray(then)) assert.equal(now?.length, then.length, `${path}.length`);
  for (const key of Object.keys(then)) assertKeeps(now?.[key], then[key], `${path}.${key}`);
}

const assertHasAll = (now: string[], then: string[], what = '') =>
  assert.deepEqual(
    then.filter((name) => !now.includes(name)),
    [],
    `gone from ${what}`,
  );

describe('what a released version offered', () => {
  let folder: string;
  before(() => (folder = folderWith(files)));

  it('is on the command line: every command and flag', async () => {
    const program = new Command();
    addCommands(program);
    for (const game of GAMES) (await game.load()).addCommands(program.command(game.name));
    for (const [path, flags] of Object.entries<string>(offered.cli)) {
      const names = path.split(' ').filter(Boolean);
      const command = names.reduce((parent, name) => parent?.commands.find((it) => it.name() === name), program);
      // These two are set up by the entry point itself.
      const now = ['', 'lsp'].includes(path)
        ? kodable(folder, [...names, '--help']).stdout.split(/[\s,]+/)
        : command?.options.flatMap(({ short, long }) => [short, long]);
      assert.ok(now, `kodable ${path} is gone`);
      assertHasAll(now, flags.split(' ').filter(Boolean), `kodable ${path}`);
    }
  });

  it('is in the manifest: every command, setting, key, suffix, view and panel', () => {
    const { commands, configuration, keybindings, languages, views } = contributes;
    assertHasAll(
      commands.map(({ command }) => command),
      offered.commands,
      'the commands',
    );
    assertHasAll(
      keybindings.map(({ key, command }) => `${key}: ${command}`),
      offered.keys,
      'the keys',
    );
    assertHasAll(
      Object.values(views).flatMap((some) => some.map(({ id }) => id)),
      offered.views,
      'the views',
    );
    assertHasAll(activationEvents, offered.panels, 'the panels');
    for (const [id, suffixes] of Object.entries<string[]>(offered.languages))
      assertHasAll(
        languages.flatMap((language) => (language.id === id ? language.extensions : [])),
        suffixes,
        id,
      );
    const settings = Object.assign({}, ...[configuration].flat().map(({ properties }) => properties));
    assertKeeps(settings, offered.settings, 'settings');
  });

  for (const [line, then] of Object.entries<{ status: number; output: unknown }>(runs)) {
    it(`gives the same answer to ${line}`, () => {
      const { status, stdout } = kodable(folder, line.split(' '));
      assert.equal(status, then.status);
      if (typeof then.output !== 'string') return assertKeeps(JSON.parse(stdout), then.output, 'output');
      // Columns may be added, but only at the end.
      const [now, old] = [stdout, then.output].map((csv) => parse(csv, { bom: true, columns: true }));
      assertKeeps(now, old, 'rows');
      assert.ok(stdout.startsWith(then.output.split(/\r?\n/)[0]));
    });
  }
});
