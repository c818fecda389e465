// Usage: npm run bench -- stars [REVISION | CHECKOUT]. It races this solver against that one as the stars grow.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { print } from '../../cli/common/terminal';
import { DEFAULT_TIME_LIMIT_SECONDS, timeBudget } from '../../engine/common/budget';
import { messageOf } from '../../engine/common/words';
import { type GameMap, parseMap, parText, run, solve } from '../../engine/kodable';
import type { BoundedAnswer } from '../../engine/kodable/solver/solution';
import { median, printTable, printTarget, ROOT, rounded } from '../common/measure';
import { field, maze } from './maps';

/** The last release whose states each held a set of stars. */
const EARLIER = '4b232b5';
const SEEDS = [1000, 2000, 3000];
const CLASSROOM_MAPS = 20;
const RACE_MILLISECONDS = 3000;

const KINDS = {
  maze: { stars: [8, 16, 24, 32, 60], make: (stars, seed) => maze({ width: 29, height: 13, stars, seed }, 0.2) },
  field: { stars: [6, 10, 14, 18, 32], make: (stars, seed) => field({ width: 29, height: 13, stars, seed }) },
} satisfies Record<string, { stars: number[]; make: (stars: number, seed: number) => GameMap }>;

interface Lap extends BoundedAnswer {
  readonly milliseconds: number;
}

/** The processor's time, so that other work on the machine counts for little. */
function clock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function solverOf(source: string): typeof solve {
  const folder = join(ROOT, 'out', 'bench', 'earlier');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  if (!existsSync(source)) {
    const input = execFileSync('git', ['archive', source, 'engine', 'tsconfig.base.json'], {
      cwd: ROOT,
      maxBuffer: Infinity,
    });
    execFileSync('tar', ['-x'], { cwd: folder, input });
  }
  const entry = resolve(existsSync(source) ? source : folder, 'engine', 'kodable', 'solver', 'solve.ts');
  const outfile = join(folder, 'solve.js');
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform: 'node', packages: 'external' });
  return (createRequire(__filename)(outfile) as { solve: typeof solve }).solve;
}

function lap(solver: typeof solve, map: GameMap): Lap {
  const began = clock();
  const solution = solver(map, { budget: timeBudget(DEFAULT_TIME_LIMIT_SECONDS, clock) });
  const milliseconds = clock() - began;
  if (solution.kind !== 'solved' || run(map, solution.program).outcome !== 'won') throw new Error('A map was not won.');
  return { ...solution, milliseconds };
}

/** The median time to a proof, with three marks for each power of ten, and the mean answer. */
function cellsOf(laps: readonly Lap[]): (string | number)[] {
  const time = median(laps.map(({ optimal, milliseconds }) => (optimal ? milliseconds : Infinity)));
  return [
    `${laps.filter(({ optimal }) => optimal).length} of ${laps.length}`,
    time < Infinity ? `${'#'.repeat(Math.max(1, Math.round(3 * Math.log10(time))))} ${rounded(time)}` : 'no proof',
    rounded(laps.reduce((sum, { boxes }) => sum + boxes, 0) / laps.length),
  ];
}

const shareOf = ({ atLeast, boxes }: Lap): number => Math.floor((100 * atLeast) / boxes);

function benchFrontier(earlier: typeof solve): void {
  for (const [kind, { stars, make }] of Object.entries(KINDS)) {
    const rows = stars.map((count) => {
      const maps = SEEDS.map((seed) => make(count, seed));
      const [before, now] = [earlier, solve].map((solver) => maps.map((map) => lap(solver, map)));
      if (before.some(({ boxes, optimal }, at) => boxes < now[at].atLeast || (optimal && boxes > now[at].boxes))) {
        throw new Error(`The solvers disagree on a ${kind} with ${count} stars.`);
      }
      return [count, ...cellsOf(before), ...cellsOf(now), `${Math.min(...now.map(shareOf))}%`];
    });
    const headings = ['earlier: proved', 'ms', 'boxes', 'now: proved', 'ms', 'boxes', 'worst bound'];
    printTable([[`stars in a ${kind}`, ...headings], ...rows]);
  }
}

function casesIn(name: string): { name: string; map: GameMap }[] {
  const folder = join(ROOT, 'test', 'cases', name);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.map'))
    .map((file) => {
      const { map } = parseMap(readFileSync(join(folder, file), 'utf8'));
      if (!map) throw new Error(`${file} is not a valid map.`);
      return { name: file, map };
    });
}

/** The two take turns, for some seconds a map. */
function benchLargeMaps(earlier: typeof solve): void {
  for (const { name, map } of casesIn('large')) {
    const ratios = [];
    for (const began = clock(); ratios.length < SEEDS.length || clock() - began < RACE_MILLISECONDS;)
      ratios.push(lap(solve, map).milliseconds / lap(earlier, map).milliseconds);
    printTarget(`${name} no slower`, `${rounded(median(ratios))} times the earlier time`, median(ratios) <= 1);
  }
}

function benchTargets(): void {
  for (const { name, map } of casesIn('stars')) {
    const found = lap(solve, map);
    const measured = `${parText(found)}, ${rounded(found.milliseconds)} ms`;
    if (map.bonuses.length <= (name.startsWith('maze') ? 32 : 18))
      printTarget(`${name} proved`, measured, found.optimal);
    else printTarget(`${name} bounded to 85%`, measured, shareOf(found) >= 85);
  }
  const times = Object.values(KINDS).flatMap(({ make }) =>
    Array.from({ length: CLASSROOM_MAPS }, (_, index) => {
      const map = make(10, (index + 1) * 1000);
      return median(SEEDS.map(() => lap(solve, map).milliseconds));
    }),
  );
  const slow = times.filter((time) => time > 100).length;
  const measured = `median ${rounded(median(times))} ms, slowest ${rounded(Math.max(...times))} ms, ${slow} over`;
  printTarget(`${times.length} maps with 10 stars proved within 100 ms, once warm`, measured, slow === 0);
}

try {
  const earlier = solverOf(process.argv.at(2) ?? EARLIER);
  benchLargeMaps(earlier);
  benchTargets();
  benchFrontier(earlier);
} catch (error) {
  print(messageOf(error));
  process.exitCode = 1;
}
