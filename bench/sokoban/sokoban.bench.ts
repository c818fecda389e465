// Usage: npm run bench -- sokoban [COLLECTION [FEWEST-PUSHES.json]] [--seconds S] [--every N] [--peer PATH]...
// The JSON file maps level numbers to their known fewest pushes. A peer is YASS or Festival.
// Time is processor time, so other work on the machine does not count.
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { readSource } from '../../cli/common/source';
import { print, printError } from '../../cli/common/terminal';
import { readCollection } from '../../cli/sokoban/collection';
import { DEFAULT_TIME_LIMIT_SECONDS, timeBudget } from '../../engine/common/budget';
import { messageOf } from '../../engine/common/words';
import { replay } from '../../engine/sokoban/lurd';
import { solve } from '../../engine/sokoban/solver/solve';
import { median, printTable, printTarget, ROOT, rounded } from '../common/measure';
import { peerAt } from './peer';

const MICROBAN = { levels: 155, proved: 150 };
const MOST_MEGABYTES = 384;
const COLUMNS = ['level', 'boxes', 'pushes', 'at least', 'known', 'moves', 'positions', 'first ms', 'ms'];
const LONG_MILLISECONDS = 1000;
const ROWS_SHOWN = 30;
const MOST_PUSHES_OF_PEERS = 1.1;

function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seconds: { type: 'string' }, every: { type: 'string' }, peer: { type: 'string', multiple: true } },
  });
  const [file = join(ROOT, 'examples', 'sokoban', 'harbour.sok'), knownFile] = positionals;
  const seconds = Number(values.seconds ?? DEFAULT_TIME_LIMIT_SECONDS);
  if (!(seconds > 0)) throw new Error('--seconds takes a number above 0.');
  const known = (knownFile ? JSON.parse(readSource(knownFile).text) : {}) as Record<number, number | null | undefined>;
  const every = Number(values.every ?? 1);
  if (!Number.isInteger(every) || every < 1) throw new Error('--every takes a whole number above 0.');
  const peers = (values.peer ?? []).map(peerAt);
  const levels = readCollection(file).levels.filter(({ number }) => number % every === 0);

  const results = levels.flatMap(({ number, boxes, level }) => {
    if (!level) return [];
    const theirs = peers.map((peer) => peer.pushesFor(level, seconds));
    const began = processorMilliseconds();
    let first = Infinity;
    const result = solve(level, timeBudget(seconds, processorMilliseconds), {
      onProgress({ solvable }) {
        if (solvable) first = Math.min(first, processorMilliseconds() - began);
      },
    });
    const milliseconds = processorMilliseconds() - began;
    first = Math.min(first, milliseconds);
    // A long search's tables must not count towards the next level's memory. Collecting would slow the short ones.
    if (milliseconds > LONG_MILLISECONDS) globalThis.gc?.();
    const played = result.solution === null ? null : replay(level, result.solution);
    const wins = played?.outcome === 'won' && played.problems.length === 0 && played.game.pushes === result.pushes;
    return [{ ...result, number, boxes, first, milliseconds, wins, theirs, fewest: known[number] ?? null }];
  });
  const slowest = results.toSorted((a, b) => b.milliseconds - a.milliseconds).slice(0, ROWS_SHOWN);
  print(`${basename(file)}, ${seconds} s a level. The slowest levels:`);
  printTable([
    [...COLUMNS, ...peers.map(({ name }) => name)],
    ...slowest.map((row) => [
      ...[row.number, row.boxes, row.pushes, row.atLeast, row.fewest, row.moves, row.positions],
      row.solvable ? rounded(row.first) : null,
      rounded(row.milliseconds),
      ...row.theirs,
    ]),
  ]);

  const solved = results.filter(({ solvable }) => solvable);
  const proved = solved.filter(({ optimal }) => optimal);
  const times = results.map(({ milliseconds }) => milliseconds);
  print(`Solved ${solved.length} and proved ${proved.length} of ${levels.length}.`);
  print(`Median ${rounded(median(times))} ms a level, ${rounded(sum(times) / 1000)} s in all.`);
  const firsts = solved.map(({ first }) => first);
  if (firsts.length > 0) print(`A first solution, and so a hint, took ${rounded(median(firsts))} ms at the median.`);

  const count = (target: string, some: readonly unknown[], of: number, least = of): void =>
    printTarget(target, `${some.length} of ${of}`, some.length >= least);
  count('every level loads', results, levels.length);
  count(
    'every solution wins when replayed',
    solved.filter(({ wins }) => wins),
    solved.length,
  );
  if (positionals.length === 0 || knownFile) count('every level is solved', solved, levels.length);
  if (knownFile) {
    const compared = proved.filter(({ fewest }) => fewest !== null);
    const agreeing = compared.filter(({ pushes, fewest }) => pushes === fewest);
    count('every proved count agrees with the known one', agreeing, compared.length);
    if (levels.length === MICROBAN.levels)
      count(`at least ${MICROBAN.proved} proved and agreeing`, agreeing, levels.length, MICROBAN.proved);
  }
  peers.forEach(({ name }, peer) => {
    const theirs = results.filter((row) => row.theirs[peer] !== null);
    printTarget(`as many solved as ${name}`, `${solved.length} to ${theirs.length}`, solved.length >= theirs.length);
    const both = theirs.filter(({ solvable }) => solvable);
    if (both.length === 0) return;
    const ratio = sum(both.map(({ pushes }) => pushes ?? 0)) / sum(both.map((row) => row.theirs[peer] ?? 0));
    const measured = `${rounded(ratio)} times, on the ${both.length} that both solved`;
    printTarget(`pushes within 10% of ${name}'s`, measured, ratio <= MOST_PUSHES_OF_PEERS);
  });
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  printTarget(`peak memory within ${MOST_MEGABYTES} MB`, `${megabytes} MB`, megabytes <= MOST_MEGABYTES);
}

try {
  main();
} catch (error) {
  printError(`sokoban: ${messageOf(error)}`);
  process.exitCode = 2;
}
