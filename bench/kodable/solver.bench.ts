// Usage: npm run bench -- solver [FOLDER]. With a folder, it measures the maps in it and nothing else.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { print } from '../../cli/common/terminal';
import { DEFAULT_TIME_LIMIT_SECONDS, timeBudget } from '../../engine/common/budget';
import { decodeText } from '../../engine/common/encoding';
import { messageOf, visible } from '../../engine/common/words';
import type { GameMap } from '../../engine/kodable/map/map';
import { parseMap } from '../../engine/kodable/map/parse';
import { printMap } from '../../engine/kodable/map/print';
import { run } from '../../engine/kodable/run/run';
import type { Solution } from '../../engine/kodable/solver/solution';
import { whyUnsolvable } from '../../engine/kodable/solver/solvability';
import { solve } from '../../engine/kodable/solver/solve';
import { parText } from '../../engine/kodable/verdict';
import { median, printTable, printTarget, ROOT, rounded, sample, timed } from '../common/measure';
import { baseline, type BaselineResult } from './baseline';
import { field, maze, strewnField } from './maps';

/** Makes this script measure the map on its standard input, so that the peak memory is that map's alone. */
const ONE_MAP = '--one-map';
const LARGE = join(ROOT, 'test', 'cases', 'large');
const COMPARED = ['field-50x50', 'maze-101x101'];
const BASELINE_SECONDS = 1.5;
const BASELINE_SECONDS_FOR_TARGETS = 12;

interface NamedMap {
  readonly name: string;
  readonly map: GameMap;
}

interface Measured {
  readonly solution: Solution;
  readonly milliseconds: number;
  readonly megabytes: number;
}

interface Row extends Measured {
  readonly name: string;
  readonly plain: BaselineResult | null;
}

const solveWithin = (map: GameMap, seconds: number): Solution =>
  solve(map, { budget: timeBudget(seconds, () => performance.now()) });

const readMap = (file: string): GameMap | null => parseMap(decodeText(readFileSync(file)).text).map;

const isValid = (entry: { name: string; map: GameMap | null }): entry is NamedMap => entry.map !== null;

/** The memory is that of the first solve. The time is the median of warm ones, unless it takes seconds. */
function measureHere(map: GameMap): Measured {
  const once = (): Solution => solveWithin(map, DEFAULT_TIME_LIMIT_SECONDS);
  const first = timed(once);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const runs = Math.min(400, Math.floor(3000 / first.milliseconds));
  const milliseconds = runs === 0 ? first.milliseconds : median(sample(once, Math.ceil(runs / 2), runs >> 2));
  return { solution: first.result, milliseconds, megabytes };
}

function measureApart(map: GameMap): Measured {
  const options = { input: printMap(map), encoding: 'utf8', maxBuffer: Infinity } as const;
  return JSON.parse(execFileSync(process.execPath, [__filename, ONE_MAP], options)) as Measured;
}

/** The baselines come last, since a process's peak memory starts from that of its parent. */
function measureAll(maps: readonly NamedMap[]): Row[] {
  const measurements = maps.map(({ map }) => measureApart(map));
  return maps.map(({ name, map }, index) => {
    const { solution } = measurements[index];
    if (solution.kind !== 'solved' || !solution.optimal) return { name, ...measurements[index], plain: null };
    const plain = baseline(map, COMPARED.includes(name) ? BASELINE_SECONDS_FOR_TARGETS : BASELINE_SECONDS);
    if (plain.boxes < solution.boxes || (plain.searched === plain.bodies && plain.boxes !== solution.boxes)) {
      throw new Error(`On ${name} the solver needs ${solution.boxes} boxes, and the baseline ${plain.boxes}.`);
    }
    return { name, ...measurements[index], plain };
  });
}

const ratioOf = ({ plain, milliseconds }: Row): number => (plain ? plain.milliseconds / milliseconds : NaN);

function printRows(rows: readonly Row[]): void {
  printTable([
    ['map', 'answer', 'solver ms', 'peak MB', 'baseline ms', 'bodies searched', 'ratio'],
    ...rows.map((row) => [
      visible(row.name),
      row.solution.kind === 'solved' ? parText(row.solution) : row.solution.kind,
      rounded(row.milliseconds),
      rounded(row.megabytes),
      ...(row.plain
        ? [rounded(row.plain.milliseconds), `${row.plain.searched} of ${row.plain.bodies}`, rounded(ratioOf(row))]
        : ['-', '-', '-']),
    ]),
  ]);
  print('Where the baseline searched only some bodies, they are a random sample and its time is scaled up to all.');
  print('Peak memory is that of a whole Node process that reads the map and solves it once.');
}

function benchFolder(folder: string): void {
  const files = readdirSync(folder).filter((name) => statSync(join(folder, name)).isFile());
  const maps = files.sort().map((name) => ({ name, map: readMap(join(folder, name)) }));
  printRows(measureAll(maps.filter(isValid)));
  for (const { name, map } of maps) if (!map) print(`Left out, as it is not a valid map: ${visible(name)}`);
}

function benchDefault(): void {
  const pars = JSON.parse(readFileSync(join(LARGE, 'par.json'), 'utf8')) as { map: string; boxes: number }[];
  const stored = pars.map(({ map: name }) => ({ name, map: readMap(join(LARGE, `${name}.map`)) })).filter(isValid);
  const generated = [maze, field].flatMap((make) =>
    [15, 41, 81].map((side) => ({
      name: `generated ${make.name} ${side}x${side}`,
      map: make({ width: side, height: side, stars: 3, seed: 1 }),
    })),
  );
  const rows = measureAll([...stored, ...generated]);
  printRows(rows);

  const named = (name: string): Row => rows[stored.findIndex((entry) => entry.name === name)];
  for (const { map: name, boxes } of pars) {
    const { solution } = named(name);
    if (solution.kind !== 'solved' || (solution.optimal && solution.boxes !== boxes)) {
      throw new Error(`The solver does not give ${name} its par of ${boxes}.`);
    }
  }
  for (const row of COMPARED.map(named)) {
    printTarget(`100 times the baseline on ${row.name}`, `${rounded(ratioOf(row))} times`, ratioOf(row) >= 100);
  }
  for (const { name, milliseconds } of ['maze-29x13', 'field-29x13'].map(named)) {
    printTarget(`${name} within 16 ms, once warm`, `${rounded(milliseconds)} ms`, milliseconds <= 16);
  }
  const { solution, megabytes, milliseconds } = named('maze-301x301');
  const isProved = solution.kind === 'solved' && solution.optimal;
  const proof = `${isProved ? 'proved' : 'not proved'}, ${rounded(megabytes)} MB`;
  printTarget('maze-301x301 proved within 500 MB', proof, isProved && megabytes <= 500);
  const growth = milliseconds / named('maze-101x101').milliseconds;
  printTarget('maze-301x301 in at most 20 times the time of maze-101x101', `${rounded(growth)} times`, growth <= 20);
  benchManyStars();
}

function benchManyStars(): void {
  const map = maze({ width: 101, height: 101, stars: 200, seed: 1 });
  const { result, milliseconds } = timed(() => solveWithin(map, 3));
  const wins = result.kind === 'solved' && run(map, result.program).outcome === 'won';
  const measured = `${wins ? parText(result) : 'no win'}, after ${rounded(milliseconds)} ms`;
  printTarget('a 101 x 101 maze with 200 stars won with a 3 s limit', measured, wins);

  print('Deciding solvability, with a star on one tile in 200:');
  const rows = [maze, strewnField].flatMap((make) =>
    [499, 1999].map((side) => {
      const large = make({ width: side, height: side, stars: Math.round((side * side) / 200), seed: 1 });
      const { result: reason, milliseconds } = timed(() => whyUnsolvable(large));
      return [`${make === maze ? 'maze' : 'field'} ${side}x${side}`, reason?.kind ?? 'solvable', rounded(milliseconds)];
    }),
  );
  printTable([['map', 'answer', 'ms'], ...rows]);
}

try {
  const argument = process.argv.at(2);
  const map = argument === ONE_MAP ? parseMap(readFileSync(0, 'utf8')).map : null;
  if (map) print(JSON.stringify(measureHere(map)));
  else if (argument) benchFolder(argument);
  else benchDefault();
} catch (error) {
  print(messageOf(error));
  process.exitCode = 1;
}
