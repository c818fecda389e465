import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { Random } from '../../engine/common/random';
import { parseMap, printProgram, solve, variantOfProgramText } from '../../engine/kodable';
import { median, printTable, printTarget, ROOT, rounded, timed } from '../common/measure';
import { plantSlips } from './slips';

const [PUPILS, TIMES_MORE, RUNS] = [300, 10, 3];
const TARGET = { ms: 2000, withPagesMs: 10_000, megabytes: 500, growth: 12 };
const SHARE_RIGHT = [true, true, false];

const LESSONS = join(ROOT, 'examples', 'lessons');
const folder = mkdtempSync(join(tmpdir(), 'kodable-class-'));

const lessons = readdirSync(LESSONS)
  .filter((file) => file.endsWith('.map'))
  .map((file) => {
    const { map } = parseMap(readFileSync(join(LESSONS, file), 'utf8'));
    const best = map && solve(map);
    if (!map || best?.kind !== 'solved') throw new Error(`${file} has no answer.`);
    const slips = plantSlips(map, best.program).map(([, program]) => printProgram(program));
    return { name: file.replace('.map', '.kdbl'), answer: printProgram(best.program), slips };
  });

/** Canvas's download, with a zip from each pupil, and its gradebook. Gives how many programs are right. */
function writeClass(name: string, pupils: number, hasVariants = false): number {
  const random = new Random(1);
  const [download, roster]: [Record<string, Uint8Array>, string[]] = [{}, ['Student,ID,Section,Loops (1)']];
  let right = 0;
  for (let id = 1; id <= pupils; id++) {
    const files = lessons.map(({ name: file, answer, slips }): [string, Uint8Array] => {
      const program = random.pick(SHARE_RIGHT) ? answer : random.pick(slips);
      if (program === answer) right++;
      // The comment makes every text different.
      return [
        `Pupil ${id}/${file}`,
        strToU8(`// Pupil ${id}\n${variantOfProgramText(program, hasVariants ? id : 1)}\n`),
      ];
    });
    download[`pupil${id}_${id}_${id}_work.zip`] = zipSync(Object.fromEntries(files));
    roster.push(`Pupil ${id},${id},A,`);
  }
  writeFileSync(join(folder, `${name}.zip`), zipSync(download));
  writeFileSync(join(folder, `${name}.csv`), roster.join('\n'));
  return right;
}

interface Cost {
  readonly ms: number;
  readonly cpuMs: number;
  readonly megabytes: number;
}

const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

function costOf(name: string, right: number, course: string, ...more: string[]): Cost {
  const args = ['grade', `${name}.zip`, '--maps', course, '--roster', `${name}.csv`, '--gradebook', `${name}-out.csv`];
  const runs = Array.from({ length: RUNS }, (): Cost => {
    const { result, milliseconds } = timed(() =>
      spawnSync(process.execPath, ['--import', REPORT_USAGE, join(ROOT, 'dist', 'cli.js'), ...args, ...more], {
        cwd: folder,
        encoding: 'utf8',
        maxBuffer: Infinity,
      }),
    );
    if (!result.stdout.includes(`: ${right.toLocaleString('en')} won`))
      throw new Error(`Not ${right} won. ${result.stdout.slice(-200)} ${result.stderr.slice(-500)}`);
    const usage = JSON.parse(result.stderr.trimEnd().split('\n').at(-1) ?? '') as NodeJS.ResourceUsage;
    return {
      ms: milliseconds,
      cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
      megabytes: usage.maxRSS / 1024,
    };
  });
  const middle = (part: keyof Cost): number => rounded(median(runs.map((run) => run[part])));
  return { ms: middle('ms'), cpuMs: middle('cpuMs'), megabytes: middle('megabytes') };
}

try {
  cpSync(LESSONS, join(folder, 'varied'), { recursive: true });
  writeFileSync(join(folder, 'varied', 'course.json'), '{ "variants": true }');
  const pages = ['--report', 'report.html', '--feedback', 'feedback'];
  const [few, many] = [writeClass('few', PUPILS), writeClass('many', PUPILS * TIMES_MORE)];
  const costs = {
    [`${PUPILS} pupils`]: costOf('few', few, LESSONS),
    'with report and feedback': costOf('few', few, LESSONS, ...pages),
    'with variants': costOf('varied', writeClass('varied', PUPILS, true), 'varied'),
    [`${PUPILS * TIMES_MORE} pupils`]: costOf('many', many, LESSONS),
  };
  const [plain, withPages, , large] = Object.values(costs);
  printTable([
    [`${lessons.length} lessons, whole process`, `median of ${RUNS}, ms`, '× first', 'CPU ms', 'peak MB'],
    ...Object.entries(costs).map(([name, { ms, cpuMs, megabytes }]) => [
      name,
      ms,
      rounded(ms / plain.ms),
      cpuMs,
      megabytes,
    ]),
  ]);
  const [megabytes, growth] = [Math.max(plain.megabytes, withPages.megabytes), rounded(large.ms / plain.ms)];
  printTarget('a zip of 300 pupils is marked in 2 s', `${plain.ms} ms`, plain.ms <= TARGET.ms);
  printTarget('with the report and feedback, in 10 s', `${withPages.ms} ms`, withPages.ms <= TARGET.withPagesMs);
  printTarget('in 500 MB', `${megabytes} MB`, megabytes <= TARGET.megabytes);
  printTarget('ten times the pupils take at most 12 times as long', `${growth} times`, growth <= TARGET.growth);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
