import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { ROOT } from '../../support/cases';
import { CLI, kodable } from '../../support/cli';
import { eventually } from '../../support/eventually';
import { folderWith } from '../../support/folder';
import { itWithSignals, pretendTerminal, start } from './support';

const NODE = process.execPath;

/** Starts a helper in a group of its own, which listens on a port for as long as it lives. */
const RUNAWAY = `
  const listen = \`const server = require('net').createServer().listen(0, '127.0.0.1', () =>
    require('fs').writeFileSync(process.argv[1], String(server.address().port))); setTimeout(process.exit, 60000)\`;
  const [file, then] = process.argv.slice(2);
  const options = { detached: then !== 'exit', stdio: 'inherit' };
  require('child_process').spawn(process.execPath, ['-e', listen, file], options);
  setInterval(() => {
    if (!require('fs').statSync(file, { throwIfNoEntry: false })?.size) return;
    if (then === 'exit') process.exit();
    if (then === 'print') process.stdout.write('> What?'.repeat(1e6));
  }, 20);`;

describe('kodable judge', () => {
  const cwd = folderWith({
    'maps/new $& stairs.map': '@-**\n*--*\n**-t\n',
    'maps/unsolvable.txt': '@ - t * b\n',
    'maps/README.txt': 'The maps of week 3.',
    'one.map': '@-t',
    t: '@-t',
    'broken/a.txt': '@--\n*t\n',
    'empty/notes.md': '',
    'runaway.js': RUNAWAY,
  });
  const judge = (options: string[], ...command: string[]) => {
    const { status, stdout, stderr } = kodable(cwd, [
      'judge',
      '--json',
      '--time-limit',
      '60',
      ...options,
      '--',
      ...command,
    ]);
    const json = JSON.parse(stdout);
    return { status, stderr, json, verdicts: json.map?.(({ verdict }: { verdict: string }) => verdict) };
  };
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  const assertEnded = (portFile: string) =>
    eventually(
      () =>
        assert.rejects(
          new Promise((resolve, reject) => {
            const socket = connect(Number(read(portFile)), '127.0.0.1', () => resolve(socket.destroy()));
            socket.on('error', reject);
          }),
          { code: 'ECONNREFUSED' },
        ),
      10_000,
    );

  it('finds our own text game at par', () => {
    const { status, verdicts, stderr } = judge(['maps', '--input', 'load "{map}"\\nsolve\\nquit'], NODE, CLI);
    assert.deepEqual([status, verdicts], [0, ['at-par', 'rightly-unsolvable']]);
    assert.equal(stderr, 'README.txt is not a map, so it is left out.\n');
  });

  for (const language of ['es', 'fr', 'zh-CN', 'ar'])
    it(`understands our own text game in ${language}`, () => {
      const { verdicts } = judge(['maps', '--input', 'load "{map}"\\nsolve\\nquit'], NODE, CLI, '--lang', language);
      assert.deepEqual(verdicts, ['at-par', 'rightly-unsolvable']);
    });

  it('finds that the example solver wins above par, and writes the tests', () => {
    const solver = [
      process.platform === 'win32' ? 'python' : 'python3',
      join(ROOT, 'examples', 'judge', 'solver.py'),
      '{map}',
    ];
    const options = ['maps', '--require', 'par', '--junit', 'out.xml', '--gradescope', 'out.json'];
    const { status, json, verdicts } = judge(options, ...solver);
    assert.deepEqual([status, verdicts], [1, ['won', 'rightly-unsolvable']]);
    assert.deepEqual([json[0].map, json[0].boxes, json[0].par, json[0].moves], ['new $& stairs.map', 5, 3, 5]);
    assert.match(read('out.xml'), /<testsuites name="Kodable" tests="2" failures="1"/);
    assert.deepEqual(
      JSON.parse(read('out.json')).tests.map(({ score }: { score: number }) => score),
      [0, 1],
    );
  });

  it("takes no echo of the map's name for an answer", () => {
    const { status, verdicts } = judge(['maps'], NODE, '-p', 'process.argv[1]', '{map}');
    assert.deepEqual([status, verdicts], [1, ['no-answer', 'no-answer']]);
  });

  it("reads an answer that holds the map's bare name", () =>
    assert.deepEqual(judge(['t'], NODE, '-p', '"Right"', '{map}').verdicts, ['at-par']));

  it('prints a table, and why a map failed', () => {
    const { stdout } = kodable(cwd, [
      'judge',
      'one.map',
      '--time-limit',
      '60',
      '--',
      NODE,
      '-e',
      'throw new Error("no row")',
      '{map}',
    ]);
    assert.match(stdout, /^one.map +crashed .*\n\none.map\n {2}It ended with status 1. It said: Error: no row\n/m);
    assert.match(stdout, /Passed 0 of 1 map, 0 at par.\n$/);
  });

  it('refuses bad input before anything runs', () => {
    const codeOf = (options: string[], command = NODE) => {
      const { status, json } = judge(options, command, '{map}');
      return [status, json.problems[0].code];
    };
    assert.deepEqual(codeOf(['one.map'], 'no-such-solver'), [2, 'command-not-started']);
    assert.deepEqual(codeOf(['empty']), [2, 'no-maps']);
    assert.equal(codeOf(['broken'])[0], 2);
    assert.deepEqual(codeOf(['maps', '--junit', 'one.map']), [2, 'file-exists']);
    assert.deepEqual(codeOf(['maps', '--gradescope', 'one.map']), [2, 'file-exists']);
  });

  it('ends a solver that never ends', () => {
    const { verdicts } = judge(['one.map', '--time-limit', '0.2'], NODE, '-e', 'setInterval(() => {}, 9)');
    assert.deepEqual(verdicts, ['timeout']);
  });

  it('ends one that prints without end, with all that it started', async () => {
    const { json } = judge(['one.map'], NODE, 'runaway.js', 'printing', 'print');
    assert.equal(json[0].message, 'It printed more than 16 MB, and was ended.');
    await assertEnded('printing');
  });

  itWithSignals('ends what a solver leaves behind', async () => {
    assert.deepEqual(judge(['one.map'], NODE, 'runaway.js', 'left', 'exit').verdicts, ['no-answer']);
    await assertEnded('left');
  });

  for (const [signal, status] of [
    ['SIGINT', 3],
    ['SIGTERM', 143],
  ] as const) {
    itWithSignals(`shows progress, and on ${signal} ends the solver and saves nothing`, async () => {
      const args = ['judge', 'one.map', '--time-limit', '60', '--junit', 'no.xml', '--', NODE, 'runaway.js', signal];
      const running = start(cwd, args, pretendTerminal('stderr'));
      await running.sees(/Map 1 of 1/, 'stderr');
      await eventually(() => assert.ok(read(signal)));
      running.child.kill(signal);
      assert.equal((await running.ended).status, status);
      assert.ok(!existsSync(join(cwd, 'no.xml')));
      await assertEnded(signal);
    });
  }
});
