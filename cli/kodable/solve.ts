import { type Command, InvalidArgumentError } from 'commander';
import { solveJob } from '../../app/kodable/jobs';
import type { Problem } from '../../engine/common/problem';
import { t, tList } from '../../engine/common/translation';
import type { Allowed, Par, Solution } from '../../engine/kodable';
import {
  describeAnswer,
  describeBestEffort,
  limitProblems,
  printProgram,
  spanOfTile,
  unsolvableProblem,
  whyUnsolvable,
} from '../../engine/kodable';
import { timeLimitOption } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { runJob } from '../common/run-job';
import { locate } from '../common/source';
import { type MapFile, readMap } from './level';

const NO_ANSWER = { solvable: null, program: null, boxes: null, optimal: null, atLeast: null, bestEffort: null };

/** The words that `--without` takes, and the keyword that each rules out. */
const KEYWORDS = { loops: 'Loop', function: 'Function', conds: 'Cond' } as const;
const FEATURES = Object.keys(KEYWORDS) as (keyof Allowed)[];

/** `--without` may be given more than once, and takes each word in the singular or the plural. */
function ruleOut(text: string, before: Allowed = {}): Allowed {
  const stem = (word: string): string => word.toLowerCase().replace(/s$/, '');
  const features = (text.match(/[^\s,]+/g) ?? ['']).map((word) => {
    const feature = FEATURES.find((name) => stem(name) === stem(word));
    if (feature) return feature;
    throw new InvalidArgumentError(
      t('Use one or more of {words}, with commas between them.', { words: FEATURES.join(', ') }),
    );
  });
  return { ...before, ...Object.fromEntries(features.map((feature) => [feature, false])) };
}

export function addSolve(parent: Command): void {
  const command = parent
    .command('solve')
    .description(t('print a shortest program for a map'))
    .argument('<map>', t('a map file'))
    .option('--without <list>', t('allow none of these: {words}', { words: FEATURES.join(',') }), ruleOut)
    .addOption(timeLimitOption());
  reporting(command, NO_ANSWER, async (file: string, options: { timeLimit: number; without?: Allowed }) => {
    const mapFile = readMap(file);
    const solution = await solveInWorker(mapFile.text, options.timeLimit, undefined, options.without);
    return reportSolution(mapFile, solution, options.without);
  });
}

/** Null if it was cancelled before it knew anything. */
export async function solveInWorker(
  mapText: string,
  seconds: number,
  signal?: AbortSignal,
  allow?: Allowed,
): Promise<Solution | null> {
  const describe = (best: Solution | null): string =>
    best?.kind === 'solved'
      ? t('Solving: {boxes, plural, one {# box} other {# boxes}} so far.', { boxes: best.boxes })
      : t('Solving.');
  const end = await runJob(solveJob, { mapText, seconds, allow }, { describe, seconds, signal });
  return end.isCancelled ? end.latest : end.output;
}

function describeWithout(allow: Allowed, { atLeast, boxes, optimal }: Par): string {
  const keywords = tList(
    FEATURES.filter((feature) => allow[feature] === false).map((feature) => KEYWORDS[feature]),
    'or',
  );
  return optimal
    ? t('{boxes, plural, one {# box} other {# boxes}}. No program without {keywords} is shorter.', { boxes, keywords })
    : t(
        '{boxes, plural, one {# box} other {# boxes}}. The search stopped early. A program without {keywords} needs at least {atLeast}.',
        { boxes, keywords, atLeast },
      );
}

/** Loops and the function only save boxes, so only the lack of a `Cond` can lose a map. */
const needsCond = ({ map, layout }: MapFile): Problem => ({
  code: 'needs-cond',
  severity: 'warning',
  message: t("This map can't be won without a Cond: the ball has to turn on a coloured tile."),
  span: spanOfTile(layout, map.start),
});

function reportSolution(mapFile: MapFile, solution: Solution | null, allow?: Allowed): Report {
  const { map, layout } = mapFile;
  if (solution?.kind === 'solved') {
    const program = printProgram(solution.program);
    const problems = [...mapFile.problems, ...locate(mapFile, allow ? [] : limitProblems(map, layout, solution))];
    const { boxes, optimal, atLeast } = solution;
    const json = { ...NO_ANSWER, solvable: true, program, boxes, optimal, atLeast, problems };
    const note = allow ? describeWithout(allow, solution) : describeAnswer(solution);
    return { status: Exit.yes, json, lines: [program], problems, notes: [note] };
  }
  if (solution?.kind === 'unsolvable') {
    const reason = allow ? whyUnsolvable(map) : solution.reason;
    const problem = reason ? unsolvableProblem(map, layout, reason) : needsCond(mapFile);
    const problems = [...mapFile.problems, ...locate(mapFile, [problem])];
    const best = solution.bestEffort;
    const bestEffort = best && { ...best, program: printProgram(best.program) };
    const verdict = reason ? t('Not solvable.') : t('Not solvable without a Cond.');
    const lines = best ? [verdict, describeBestEffort(map, best), printProgram(best.program)] : [verdict];
    return { status: Exit.no, json: { ...NO_ANSWER, solvable: false, bestEffort, problems }, lines, problems };
  }
  const { problems } = mapFile;
  const notes = [t('The search stopped before it found a program. Give it longer with --time-limit.')];
  const json = { ...NO_ANSWER, solvable: solution ? true : null, problems };
  return { status: Exit.noAnswer, json, lines: [], problems, notes };
}
