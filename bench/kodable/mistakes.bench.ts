import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../engine/common/random';
import { generateMap } from '../../engine/kodable/generator/generate';
import type { GameMap } from '../../engine/kodable/map/map';
import { parseMap } from '../../engine/kodable/map/parse';
import { type MistakeCode, mistakeOf } from '../../engine/kodable/mistakes/mistake';
import { parseProgram } from '../../engine/kodable/program/parse';
import { printProgram } from '../../engine/kodable/program/print';
import type { Program } from '../../engine/kodable/program/program';
import type { ParsedProgram } from '../../engine/kodable/program/syntax';
import { solve } from '../../engine/kodable/solver/solve';
import { printTable, printTarget, ROOT, rounded, timed } from '../common/measure';
import { plantSlips, plantStars } from './slips';

const GENERATED_MAPS = 200;
const PAIRS = 3000;
const TARGET_PERCENT = 95;

interface Slip {
  readonly map: GameMap;
  readonly planted: MistakeCode;
  readonly program: ParsedProgram;
}

const LESSONS = join(ROOT, 'examples', 'lessons');
const lessons = readdirSync(LESSONS)
  .filter((file) => file.endsWith('.map'))
  .flatMap((file) => parseMap(readFileSync(join(LESSONS, file), 'utf8')).map ?? []);
const generated = Array.from({ length: GENERATED_MAPS }, (_, seed) => generateMap({ seed })).flatMap((made) =>
  'map' in made ? made.map : [],
);

/** A minimal program; and a longer one with no loop or function, as many pupils write, with the limit lifted for it. */
function winsOn(map: GameMap): [GameMap, Program][] {
  const [best, plain] = [solve(map), solve(map, { allow: { loops: false, function: false } })];
  if (best.kind !== 'solved' || plain.kind !== 'solved') throw new Error(`${map.title} has no answer.`);
  const wins: [GameMap, Program][] = [[map, best.program]];
  return plain.boxes > best.boxes ? [...wins, [{ ...map, boxLimit: null }, plain.program]] : wins;
}

const slipOf = (map: GameMap, planted: MistakeCode, program: Program): Slip => ({
  map,
  planted,
  program: parseProgram(printProgram(program)),
});

const slipsOn = (maps: GameMap[]): Slip[] =>
  maps
    .flatMap(winsOn)
    .flatMap(([map, win]) => [
      ...plantSlips(map, win).map(([planted, slip]) => slipOf(map, planted, slip)),
      ...plantStars(map, win).map((starred) => slipOf(starred, 'star-missed', win)),
    ]);

const sets = [slipsOn(lessons), slipsOn(generated)];
const { result: named, milliseconds } = timed(() =>
  sets.map((slips) => slips.map(({ map, planted, program }) => ({ planted, code: mistakeOf(map, program)?.code }))),
);
const all = named.flat();
type Named = typeof all;

/** Rounded down, so that 100 means all. */
const percentRight = (slips: Named): number =>
  Math.floor((1000 * slips.filter(({ planted, code }) => planted === code).length) / slips.length) / 10;
const only = (slips: Named, kind: MistakeCode | 'all'): Named =>
  slips.filter(({ planted }) => kind === 'all' || planted === kind);

function commonestOther(slips: Named): string {
  const others = slips.filter(({ planted, code }) => planted !== code).map(({ code }) => code);
  const counted = [...new Set(others)].map((code) => ({ code, count: others.filter((it) => it === code).length }));
  const most = counted.sort((a, b) => b.count - a.count).at(0);
  return most ? `${most.code} (${most.count})` : '';
}

const kinds = [...new Set(all.map(({ planted }) => planted))].sort();
printTable([
  [
    'planted',
    `in ${lessons.length} lessons`,
    '% right',
    `in ${generated.length} generated maps`,
    '% right',
    'else mostly',
  ],
  ...[...kinds, 'all' as const].map((kind) => [
    kind,
    ...named.map((slips) => only(slips, kind)).flatMap((slips) => [slips.length, percentRight(slips)]),
    commonestOther(only(all, kind)),
  ]),
]);
const [worst] = kinds
  .map((kind) => ({ kind, percent: percentRight(only(all, kind)) }))
  .sort((a, b) => a.percent - b.percent);
printTarget(
  `the right kind is named for ${TARGET_PERCENT}% of slips`,
  `${percentRight(all)}% of ${all.length}, at ${rounded(milliseconds / all.length)} ms each`,
  percentRight(all) >= TARGET_PERCENT,
);
printTarget('and so for each kind', `${worst.percent}% for ${worst.kind}`, worst.percent >= TARGET_PERCENT);

// With two slips there is seldom one edit that wins, and then only the ending should be named.
const ENDINGS: readonly unknown[] = ['blocked', 'colour-not-met', 'short', 'star-missed', 'too-many-boxes'];
const random = new Random(1);
const firsts = sets.flat().filter(({ planted }) => !ENDINGS.includes(planted));
const verdicts = Array.from({ length: PAIRS }, () => {
  const { map, planted, program } = random.pick(firsts);
  const [second, twice] = random.pick(plantSlips(map, program));
  const code = mistakeOf(map, slipOf(map, second, twice).program)?.code;
  return ENDINGS.includes(code)
    ? 'only the ending'
    : code === planted || code === second
      ? 'one of the two'
      : 'another kind';
});
printTable([
  [`named for ${PAIRS} programs with two slips`, '%'],
  ...[...new Set(verdicts)].map((verdict) => [
    verdict,
    rounded((100 * verdicts.filter((it) => it === verdict).length) / PAIRS),
  ]),
]);
