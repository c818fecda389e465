import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { WorkerPool } from '../../app/common/worker-pool';
import { playTournament } from '../../app/droids/tournament';
import { print } from '../../cli/common/terminal';
import { formatNumber } from '../../engine/common/words';
import { brainOf } from '../../engine/droids/match/brain';
import { fight } from '../../engine/droids/match/fight';
import { recordMatch } from '../../engine/droids/match/record';
import { DEFAULT_SETTINGS } from '../../engine/droids/match/settings';
import { DEFAULT_GAMES } from '../../engine/droids/match/tournament';
import { compile } from '../../engine/droids/program/compile';
import { parseProgram } from '../../engine/droids/program/parse';
import { workersOf } from '../../server/node/spawn-worker';
import { median, printTable, printTarget, ROOT, rounded, sample } from '../common/measure';

const TARGET = 2000;
const MATCHES = 300;
const CLASS_SIZE = 60;

const folder = join(ROOT, 'examples', 'droids');
const stock = readdirSync(folder)
  .filter((file) => file.endsWith('.droid'))
  .map((file) => ({ file, code: compile(parseProgram(readFileSync(join(folder, file), 'utf8'))).code }));

// Each program plays itself, on those seeds that last to the turn limit: a short match would flatter the figure.
const rates = stock.flatMap(({ file, code }) => {
  const brain = brainOf(code);
  const full = Array.from({ length: MATCHES }, (_, seed) => ({ ...DEFAULT_SETTINGS, seed })).filter(
    (settings) => fight(brain, brain, settings).turns === settings.turns,
  );
  if (full.length === 0) return [];
  const playAll = (): void => {
    for (let match = 0; match < MATCHES; match++) fight(brain, brain, full[match % full.length]);
  };
  return [{ file, seeds: full.length, rate: (MATCHES * 1000) / median(sample(playAll, 7)) }];
});
printTable([
  ['against itself', 'full-length seeds', 'matches a second'],
  ...rates.map(({ file, seeds, rate }) => [file, seeds, rounded(rate)]),
]);

const brain = brainOf(stock[0].code);
const recording = median(sample(() => recordMatch(brain, brain, DEFAULT_SETTINGS), 20, 5));
print(`Recording a match: ${rounded(recording)} ms`);

const slowest = Math.min(...rates.map(({ rate }) => rate));
const measured = `${formatNumber(rounded(slowest))} for the slowest program`;
printTarget(`${formatNumber(TARGET)} full-length matches a second`, measured, slowest >= TARGET);

async function timeTournament(workers: number): Promise<{ seconds: number; results: string }> {
  const entries = Array.from({ length: CLASS_SIZE }, (_, index) => stock[index % stock.length]);
  const jobs = new WorkerPool(workersOf(join(ROOT, 'dist')), workers);
  const began = performance.now();
  const ranking = await playTournament({ entries, settings: DEFAULT_SETTINGS, games: DEFAULT_GAMES }, jobs, workers);
  const seconds = (performance.now() - began) / 1000;
  jobs.dispose();
  return { seconds, results: JSON.stringify(ranking) };
}

async function compareCores(): Promise<void> {
  const cores = availableParallelism();
  const [one, all] = [await timeTournament(1), await timeTournament(cores)];
  const times = `${rounded(one.seconds)} s on one core, ${rounded(all.seconds)} s on ${cores}`;
  print(`A tournament of ${CLASS_SIZE}: ${times}, a ratio of ${rounded(one.seconds / all.seconds)}`);
  const isSame = one.results === all.results;
  printTarget('the same results on all cores', isSame ? 'every match' : 'they differ', isSame);
}

void compareCores();
