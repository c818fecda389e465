import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../support/folder';
import { installedWith } from '../support/made-up-language';
import { smallLanguages } from './fixture';

describe('--lang', () => {
  const folder = folderWith({ 'a.map': '// title: First roll\n@-t\n' });
  const SPANISH_SYSTEM = { LANGUAGE: '', LC_ALL: '', LC_MESSAGES: '', LANG: 'es_MX.UTF-8' };
  let kodable: Awaited<ReturnType<typeof installedWith>>;
  before(async () => (kodable = await installedWith(await smallLanguages())));
  const said = (...args: string[]) => kodable.run(folder, args, SPANISH_SYSTEM);

  it("may stand anywhere, and changes commander's own words", () => {
    assert.match(said('--lang', 'es-MX', 'run', '--help').stdout, /^Uso: kodable run/);
    assert.match(said('run', '--help', '--lang=zh_CN.UTF-8').stdout, /^用法： kodable run/);
    assert.match(said('solve', 'a.map', '--lang', 'es', '--nope').stderr, /^error: opción desconocida '--nope'/);
  });

  it('names the languages that there are', () => {
    const { status, stdout } = said('solve', 'a.map', '--lang', 'de', '--json');
    assert.equal(status, 2);
    assert.equal(
      JSON.parse(stdout).problems[0].message,
      `Kodable doesn't have the language "de". Use en, es or zh-CN.`,
    );
  });

  it('leaves the other games English', () => assert.match(said('--lang', 'es', 'sokoban', '--help').stdout, /^Usage:/));

  it("is the system's on a terminal, and English in a script", function () {
    assert.match(said('--help').stdout, /^Usage:/);
    if (process.platform !== 'linux') this.skip();
    const onTerminal = (rest: string) =>
      spawnSync('script', ['-qec', `"${process.execPath}" "${kodable.cli}" ${rest}`, '/dev/null'], {
        env: { ...process.env, ...SPANISH_SYSTEM },
        encoding: 'utf8',
      }).stdout;
    assert.match(onTerminal('--help'), /^Uso:/);
    assert.match(onTerminal('--help --lang en'), /^Usage:/);
  });

  it("reaches the workers, and a published page's default", () => {
    said('render', 'a.map', '-o', 'a.svg', '--lang', 'es');
    assert.match(readFileSync(join(folder, 'a.svg'), 'utf8'), /<title>Primera rodada</);
    const published = (...args: string[]) => {
      assert.equal(said('publish', 'a.map', '-o', 'a.html', ...args).status, 0);
      const { id, language } = JSON.parse(
        /id="publication">([^<]*)/.exec(readFileSync(join(folder, 'a.html'), 'utf8'))[1],
      );
      return [id, language];
    };
    assert.deepEqual(published(), ['a.map/First roll', undefined]);
    assert.deepEqual(published('--lang', 'es-MX'), ['a.map/First roll', 'es']);
  });
});
