// How reading, running and formatting grow at ten times a large input, and how soon the limits refuse.
import { MAX_FILE_BYTES } from '../../engine/common/limits';
import { formatMap, formatProgram } from '../../engine/kodable/editing/format';
import { MAX_TILES } from '../../engine/kodable/map/map';
import { parseMap } from '../../engine/kodable/map/parse';
import { MAX_INSTRUCTIONS } from '../../engine/kodable/program/program';
import { parseProgram } from '../../engine/kodable/program/parse';
import { run } from '../../engine/kodable/run/run';
import { median, printTable, printTarget, rounded, sample } from '../common/measure';

const RUNS = 5;

/** "About tenfold", with room for the garbage collector and the processor's caches. */
const MOST_GROWTH = 20;
const MOST_REFUSAL_MS = 500;

/** Repeats a piece as one flat string, as a file would give it. */
const repeated = (piece: string, times: number, head = ''): string =>
  Buffer.from(head + piece.repeat(times)).toString();

function mapText(tiles: number, width: number, gap = ''): string {
  const row = (pattern: string): string => `${[...pattern.padEnd(width, '-*pb')].join(gap)}\n`;
  return repeated(row('-'), tiles / width - 2, row('@') + row('t'));
}

const programText = (instructions: number): string =>
  repeated('Right left Loop{2}{Right,Cond{p}{Left}} Loop{5}{Right,Left} // again\n', instructions / 4);

const TRACK = parseMap('@--p--\n******\nt*****').map;

/** Each makes its input for a fraction of the limit, and gives the work to be timed. */
const WORKS: Record<string, (fraction: number) => () => unknown> = {
  'read a map': (fraction) => parseMap.bind(null, mapText(MAX_TILES * fraction, 2000)),
  'read a spaced map': (fraction) => parseMap.bind(null, mapText(MAX_TILES * fraction, 2000, ' ')),
  'read a narrow map': (fraction) => parseMap.bind(null, mapText(MAX_TILES * fraction, 10)),
  'format a map': (fraction) => {
    const text = mapText(MAX_TILES * fraction, 2000);
    return formatMap.bind(null, text, parseMap(text).layout);
  },
  'read a program': (fraction) => parseProgram.bind(null, programText(MAX_INSTRUCTIONS * fraction)),
  'run a program': (fraction) => {
    const program = parseProgram(programText(MAX_INSTRUCTIONS * fraction));
    if (!TRACK || run(TRACK, program).outcome !== 'short') throw new Error('The program ends early.');
    return () => run(TRACK, program);
  },
  'format a program': (fraction) => {
    const text = programText(MAX_INSTRUCTIONS * fraction);
    return formatProgram.bind(null, text, parseProgram(text));
  },
};

function bytesInUse(): number {
  // Array buffers are given back one collection late.
  for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The median time, and the memory that one result holds. */
function cost(work: () => unknown): { ms: number; bytes: number } {
  const ms = median(sample(work, RUNS, 2));
  const results = [work(), work(), work()];
  const [count, held] = [results.length, bytesInUse()];
  results.length = 0;
  return { ms, bytes: (held - bytesInUse()) / count };
}

const growths = Object.entries(WORKS).map(([name, workAt]) => {
  const [tenth, whole] = [cost(workAt(0.1)), cost(workAt(1))];
  return { name, whole, time: whole.ms / tenth.ms, memory: whole.bytes / tenth.bytes };
});
printTable([
  ['at the limit', 'ms', 'MB held', 'time × a tenth', 'memory × a tenth'],
  ...growths.map(({ name, whole, time, memory }) => [
    name,
    ...[whole.ms, whole.bytes / 2 ** 20, time, memory].map(rounded),
  ]),
]);
for (const measure of ['time', 'memory'] as const) {
  const worst = growths.reduce((a, b) => (b[measure] > a[measure] ? b : a));
  const figure = `at most ${rounded(worst[measure])} × (${worst.name})`;
  printTarget(
    `ten times the input takes about ten times the ${measure} (under ${MOST_GROWTH} ×)`,
    figure,
    worst[measure] < MOST_GROWTH,
  );
}

const REFUSALS = [
  ['map-too-large', parseMap, mapText(MAX_TILES * 3, 2000)],
  ['program-too-large', parseProgram, programText(MAX_INSTRUCTIONS * 5)],
  ['file-too-large', parseMap, repeated('-', MAX_FILE_BYTES * 2)],
] as const;
for (const [code, parse, text] of REFUSALS) {
  const ms = median(sample(() => parse(text), RUNS));
  const isRefused = parse(text).problems[0]?.code === code;
  printTarget(
    `${code} is refused within ${MOST_REFUSAL_MS} ms`,
    `${rounded(ms)} ms`,
    isRefused && ms < MOST_REFUSAL_MS,
  );
}
