import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { DIRECTIONS } from '../../engine/common/grid';
import { Random } from '../../engine/common/random';
import { generateMap } from '../../engine/kodable/generator/generate';
import { printMap } from '../../engine/kodable/map/print';
import { printProgram } from '../../engine/kodable/program/print';
import { median, printTable, printTarget, ROOT, rounded, sample } from '../common/measure';

const [PUPILS, LESSONS, RUNS] = [40, 25, 5];
const TARGET_MS = 2000;

const folder = mkdtempSync(join(tmpdir(), 'kodable-marking-'));

function write(path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/** Every pupil has a copy of every map. Gives how many of the programs are right. */
function writeClass(): number {
  const random = new Random(1);
  let right = 0;
  for (let lesson = 1; lesson <= LESSONS; lesson++) {
    const generated = generateMap({ seed: lesson });
    if ('failure' in generated) throw new Error(generated.failure);
    const [map, answer] = [printMap(generated.map), printProgram(generated.program)];
    write(`maps/${lesson}.map`, map);
    for (let pupil = 1; pupil <= PUPILS; pupil++) {
      const program = random.pick([answer, answer, answer, random.pick(DIRECTIONS), `Rigth ${answer}`]);
      if (program === answer) right++;
      write(`class/pupil ${pupil}/${lesson}.map`, map);
      write(`class/pupil ${pupil}/${lesson}.kdbl`, `// Pupil ${pupil}\n${program}\n`);
    }
  }
  return right;
}

const kodable = (...args: string[]): string =>
  execFileSync(process.execPath, [join(ROOT, 'dist', 'cli.js'), ...args], { cwd: folder, encoding: 'utf8' });

function timeGrading(right: number, ...options: string[]): number {
  const grade = (): void => {
    const marks = JSON.parse(kodable('grade', 'class', '--json', ...options)) as { outcome: string }[];
    const won = marks.filter(({ outcome }) => outcome === 'won').length;
    if (marks.length !== PUPILS * LESSONS || won !== right)
      throw new Error(`${won} of ${marks.length} won, not ${right}.`);
  };
  return median(sample(grade, RUNS));
}

try {
  const right = writeClass();
  const start = median(sample(() => kodable('--version'), RUNS));
  const [own, teachers] = [timeGrading(right), timeGrading(right, '--maps', 'maps')];
  const row = (name: string, ms: number): (string | number)[] => [name, rounded(ms), rounded(ms / start)];
  printTable([
    [`${PUPILS} pupils × ${LESSONS} lessons, whole process`, `median of ${RUNS}, ms`, '× start-up'],
    row('kodable --version', start),
    row('kodable grade', own),
    row('kodable grade --maps', teachers),
  ]);
  const slowest = Math.max(own, teachers);
  printTarget('1,000 submissions are marked in under 2 s', `${rounded(slowest)} ms`, slowest < TARGET_MS);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
