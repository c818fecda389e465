import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../../support/cli';
import { ROOT } from '../../support/cases';
import { folderWith } from '../../support/folder';
import { slowMap } from '../../support/slow-map';
import { solverClock } from '../../support/solver-clock';
import { itWithSignals, pretendTerminal, start } from '../kodable/support';

describe('Ctrl+C on the command line', () => {
  const droid = readFileSync(join(ROOT, 'examples', 'droids', 'dancer.droid'));
  const cwd = folderWith({
    'a.droid': droid,
    'b.droid': droid,
    'slow.map': `// boxes: 5\n${slowMap()}`,
    'slow.cave': `300 300\nS E${' D'.repeat(298)}\n${`D${' D'.repeat(299)}\n`.repeat(299)}time: 1000000`,
  });
  async function interrupted(command: string) {
    const running = start(cwd, [...command.split(' '), '--json'], [...pretendTerminal('stderr'), ...solverClock(0)]);
    await running.sees(/Ctrl\+C stops/, 'stderr');
    running.child.kill('SIGINT');
    const { status, stdout } = await running.ended;
    return { status, json: JSON.parse(stdout) };
  }

  itWithSignals('ends a long game with status 3 and no result, and saves nothing', async () => {
    const [tournament, match, cave] = await Promise.all([
      interrupted('droids tournament . --games 10000 --turns 100000 --size 100'),
      interrupted('blocky match --players expert,expert --games 100000'),
      interrupted(`cave run slow.cave --save a.cavesave --keys ${'.'.repeat(100_000)}`),
    ]);
    assert.deepEqual(tournament, { status: 3, json: { problems: [] } });
    assert.deepEqual([match.status, match.json.wins, cave.status, cave.json.state], [3, null, 3, null]);
    assert.ok(!existsSync(join(cwd, 'a.cavesave')));
  });

  itWithSignals('ends a watched fight with status 3', async () => {
    const running = start(cwd, ['droids', 'fight', 'a.droid', 'b.droid', '--watch'], pretendTerminal('stdout'));
    await running.sees(/Turn 0/);
    running.child.kill('SIGINT');
    const { status, stderr } = await running.ended;
    assert.deepEqual([status, stderr], [3, 'Stopped.\n']);
  });

  itWithSignals('lets check give the answer that it has', async () => {
    const { status, json } = await interrupted('check slow.map');
    assert.deepEqual([status, json.solvable], [0, true]);
  });

  itWithSignals('lets format finish the file that it is writing, and leaves no draft', async () => {
    const folder = folderWith({ 'a.kdbl': 'Right   Down', 'b.kdbl': 'Right   Down' });
    const signalOnDraft = `data:text/javascript,import fs from 'node:fs';const {renameSync}=fs;
      fs.renameSync=(...names)=>{process.kill(process.pid,'SIGINT');renameSync(...names)}`;
    const { status, stdout } = await start(folder, ['format', 'a.kdbl', 'b.kdbl'], ['--import', signalOnDraft]).ended;
    assert.deepEqual([status, stdout, readdirSync(folder)], [3, 'Tidied a.kdbl\n', ['a.kdbl', 'b.kdbl']]);
    assert.equal(readFileSync(join(folder, 'b.kdbl'), 'utf8'), 'Right   Down');
  });

  itWithSignals('leaves no draft either when the system ends format, or its terminal closes', async () => {
    const endings = Object.entries({ SIGTERM: 143, SIGHUP: 129 }).map(async ([signal, expected]) => {
      const folder = folderWith({ 'a.kdbl': 'Right   Down', 'b.kdbl': 'Right   Down' });
      const signalOnDraft = `data:text/javascript,import fs from 'node:fs';const {renameSync}=fs;
        fs.renameSync=(...names)=>{process.kill(process.pid,'${signal}');renameSync(...names)}`;
      const { status } = await start(folder, ['format', 'a.kdbl', 'b.kdbl'], ['--import', signalOnDraft]).ended;
      assert.deepEqual([status, readdirSync(folder)], [expected, ['a.kdbl', 'b.kdbl']]);
      assert.equal(readFileSync(join(folder, 'b.kdbl'), 'utf8'), 'Right   Down');
    });
    await Promise.all(endings);
  });
});

describe('A command that cannot do its work', () => {
  it('says that its worker file is missing', () => {
    const cwd = folderWith({ 'a.map': '@t' });
    copyFileSync(CLI, join(cwd, 'cli.js'));
    const { status, stderr } = spawnSync(process.execPath, ['cli.js', 'solve', 'a.map'], { cwd, encoding: 'utf8' });
    assert.equal(status, 2);
    assert.match(stderr, /worker\.js file, is missing or damaged/);
  });

  (process.platform === 'linux' ? it : it.skip)('says that none of its output fitted, or only a part', () => {
    for (const script of ['"$@" > /dev/full', 'ulimit -f 1; "$@" > out']) {
      const args = ['-c', script, 'sh', process.execPath, CLI, 'generate', '--seed', '1', '--width', '120'];
      const { status, stderr } = spawnSync('sh', args, { cwd: folderWith(), encoding: 'utf8' });
      assert.equal(status, 2);
      assert.match(stderr, /Standard output can't be written\. There is no room/);
    }
  });
});
