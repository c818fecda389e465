import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../support/cases';
import { CLI, kodable } from '../../support/cli';
import { folderWith } from '../../support/folder';

const MAP = '// boxes: 1\n@-b\n**t\n';

function example(suffix: string) {
  const names = readdirSync(join(ROOT, 'examples'), { recursive: true }) as string[];
  return readFileSync(
    join(
      ROOT,
      'examples',
      names.sort().find((name) => name.endsWith(suffix)),
    ),
    'utf8',
  );
}

describe('- for standard input', () => {
  const files = {
    'a.map': MAP,
    'a.kdbl': 'Right Down\n',
    'a.sok': '#####\n#@$.#\n#####\n',
    ...Object.fromEntries(['.droid', '.cave', '.blocky'].map((suffix) => [`a${suffix}`, example(suffix)])),
  };
  const folder = folderWith({ ...files, 'class/b.kdbl': 'Right' });
  const piped = (command: string, input: string) => kodable(folder, command.split(' '), input);

  for (const [command, file] of [
    ['run - --map a.map', 'a.kdbl'],
    ['run a.kdbl --map -', 'a.map'],
    ['check -', 'a.map'],
    ['grade class --map - --csv', 'a.map'],
    ['sokoban run - --moves R', 'a.sok'],
    ['droids compile -', 'a.droid'],
    ['cave run - --keys R', 'a.cave'],
    ['blocky run -', 'a.blocky'],
  ]) {
    it(`gives what the file gives in ${command}`, () => {
      const named = piped(command.replace(/ -( |$)/, ` ${file}$1`), '');
      assert.notEqual(named.status, 2, named.stderr);
      const stderr = named.stderr.replaceAll(`${file}:`, '<stdin>:');
      assert.deepEqual(piped(command, files[file]), { ...named, stderr });
    });
  }

  it('follows a load line from the working folder, in UTF-16 too, and can leave out the box limit', () => {
    const input = Buffer.from('\ufeffload "a.map"\r\nRight\r\nDown\r\n', 'utf16le');
    const outcome = (...flags: string[]) =>
      JSON.parse(
        spawnSync(process.execPath, [CLI, 'run', '-', '--json', ...flags], { cwd: folder, input }).stdout.toString(),
      ).outcome;
    assert.deepEqual([outcome(), outcome('--ignore-limit')], ['too-many-boxes', 'won']);
  });

  it('tells a program from a map by its text, and prints it tidied', () => {
    assert.deepEqual(piped('format -', 'right,down'), { status: 0, stdout: 'Right Down\n', stderr: '' });
    assert.equal(piped('format -', ' @-B-T').stdout, '@-b-t\n');
    assert.deepEqual(piped('format --check -', 'right'), { status: 1, stdout: 'Not tidy: <stdin>\n', stderr: '' });
    assert.match(piped('format -', 'Rigth').stderr, /^<stdin>:1:1: error: .*Did you mean Right/);
  });

  it('says what to do where it cannot work', () => {
    for (const [command, message] of [
      ['run -', /has no map beside it. Name one with --map/],
      ['run - --map -', /can't both come from standard input/],
      ['format - a.kdbl', /tidied on its own/],
      ['play -', /reads your moves from standard input/],
      ['sokoban play -', /reads your moves from standard input/],
    ] as const) {
      const { status, stdout, stderr } = piped(command, 'Right');
      assert.deepEqual([status, stdout], [2, ''], command);
      assert.match(stderr, message);
    }
  });

  it('refuses more than the limit without waiting for the end', async () => {
    const child = spawn(process.execPath, [CLI, 'check', '-']);
    child.stdin.on('error', () => {}).write(Buffer.alloc(17 * 1024 * 1024, '-'));
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    assert.equal(status, 2);
    assert.match(stderr, /^<stdin>:1:1: error: .*over the limit of 16 MB/);
  });
});
