import { isError } from '../../common/problem';
import { t } from '../../common/translation';
import type { GameMap } from '../map/map';
import type { Requirement } from '../marking/test-results';
import { COLOUR_CODES, parseProgram } from '../program/parse';
import { explainRun } from '../run/explain';
import { isWin, run } from '../run/run';
import type { Solution } from '../solver/solution';
import { explainUnsolvable, type Par } from '../verdict';
import { readAnswer, type SolverAnswer } from './answer';
import { saysNoSolution } from './no-solution';

export type JudgeVerdict = 'at-par' | 'won' | 'rightly-unsolvable' | 'wrong' | 'no-answer' | 'timeout' | 'crashed';

export const VERDICT_REACHES: Readonly<Partial<Record<JudgeVerdict, Requirement>>> = {
  'at-par': 'par',
  'rightly-unsolvable': 'par',
  won: 'won',
};

export type CommandEnding =
  | { readonly kind: 'exited'; readonly status: number }
  | { readonly kind: 'signalled'; readonly signal: string }
  | { readonly kind: 'out-of-time'; readonly seconds: number }
  | { readonly kind: 'endless-output'; readonly megabytes: number };

/** What a student's solver did with one map. */
export interface Attempt {
  readonly output: string;
  /** The end of its standard error. */
  readonly errors: string;
  readonly ending: CommandEnding;
}

/** A field that does not apply is null. */
export interface Ruling {
  readonly verdict: JudgeVerdict;
  readonly boxes: number | null;
  readonly par: Par | null;
  /** How often the ball set off. */
  readonly moves: number | null;
  /** What was taken for the answer. */
  readonly program: string | null;
  readonly message: string;
}

const LONGEST_SHOWN = 2000;
/** How much is read of an output without end, in characters. */
const [HEAD, TAIL] = [1_000_000, 20_000];
const LONGEST_ERROR = 200;

/** An answer counts however the command ended: many loop or crash at the end of their input. */
export function judge(map: GameMap, solution: Solution, attempt: Attempt): Ruling {
  const par =
    solution.kind === 'solved' ? { atLeast: solution.atLeast, boxes: solution.boxes, optimal: solution.optimal } : null;
  const blank = { boxes: null, par, moves: null, program: null };
  const trouble = troubleOf(attempt);
  const answer = answerOf(map, attempt);
  const silence = {
    verdict: 'no-answer',
    message: t('It printed no program, and did not say that there is none.'),
  } as const;
  if (!answer) return { ...blank, ...(trouble ?? silence) };

  const ruling = {
    ...blank,
    ...(answer.kind === 'program' ? judgeProgram(map, par, answer.text) : judgeClaim(map, solution)),
  };
  if (!trouble) return ruling;
  if (answer.kind === 'program' && !answer.isSure && ruling.verdict === 'wrong') return { ...blank, ...trouble };
  // A status of 1 is a usual way to say no.
  if (answer.kind === 'no-solution' && attempt.ending.kind === 'exited') return ruling;
  return { ...ruling, message: `${ruling.message} ${trouble.message}` };
}

function answerOf(map: GameMap, { output, errors, ending }: Attempt): SolverAnswer | null {
  const wins = (text: string): boolean => {
    const program = parseProgram(text);
    return program.isValid && isWin(run(map, program).outcome);
  };
  const text = ending.kind === 'exited' ? output : withoutCutLine(output);
  const head = ending.kind === 'endless-output' ? withoutCutLine(text.slice(0, HEAD)) : text;
  const answer = readAnswer(head, wins) ?? (saysNoSolution(causeIn(errors)) ? { kind: 'no-solution' } : null);
  if (answer?.kind !== 'program' || ending.kind !== 'endless-output') return answer;
  // One that was still giving answers had not settled on this one.
  const latest = readAnswer(text.slice(-TAIL).replace(/^.*\n|^\S*/, ''), wins);
  return latest?.kind === 'program' && latest.isSure ? { ...answer, isSure: false } : answer;
}

/** A menu that is printed again and again may be cut off where it looks like a program. */
function withoutCutLine(output: string): string {
  const end = output.lastIndexOf('\n') + 1;
  return output.indexOf(`\n${output.slice(end)}`) < end - 1 ? output.slice(0, end) : output;
}

type Finding = Pick<Ruling, 'verdict' | 'message'> & Partial<Ruling>;

function judgeClaim(map: GameMap, solution: Solution): Finding {
  return solution.kind === 'unsolvable'
    ? { verdict: 'rightly-unsolvable', message: explainUnsolvable(map, solution.reason) }
    : { verdict: 'wrong', message: t('It said that there is no solution, but this map can be won.') };
}

function judgeProgram(map: GameMap, par: Par | null, text: string): Finding {
  const program = shortened(text, LONGEST_SHOWN);
  const parsed = parseProgram(text);
  const error = parsed.problems.find(isError);
  if (error) return { verdict: 'wrong', program, message: error.message };
  const trace = run(map, parsed);
  const { boxes } = trace;
  const ran = { program, boxes, moves: trace.segments.length };
  if (trace.outcome !== 'won') return { ...ran, verdict: 'wrong', message: explainRun(map, trace).message };
  // A win that meets the lower bound is its own proof.
  if (par && boxes <= par.atLeast) {
    const message = t('It won at par, with {boxes, plural, one {# box} other {# boxes}}.', { boxes });
    return { ...ran, verdict: 'at-par', message };
  }
  const message = par?.optimal
    ? t('It won with {boxes, plural, one {# box} other {# boxes}}. Par is {par}.', { boxes, par: par.boxes })
    : t('It won with {boxes, plural, one {# box} other {# boxes}}. Par could not be proved in time.', { boxes });
  return { ...ran, verdict: 'won', message };
}

function troubleOf({ ending, errors }: Attempt): Finding | null {
  const crash = (message: string): Finding => {
    const cause = causeIn(errors);
    return { verdict: 'crashed', message: cause ? `${message} ${t('It said: {cause}', { cause })}` : message };
  };
  switch (ending.kind) {
    case 'exited':
      return ending.status === 0 ? null : crash(t('It ended with status {status}.', { status: String(ending.status) }));
    case 'signalled':
      return crash(t('It was ended by the signal {signal}.', { signal: ending.signal }));
    case 'out-of-time': {
      const message = t('It was still running after {seconds} s, and was ended.', { seconds: ending.seconds });
      return { verdict: 'timeout', message };
    }
    case 'endless-output': {
      const message = t('It printed more than {megabytes} MB, and was ended.', { megabytes: ending.megabytes });
      return { verdict: 'timeout', message };
    }
  }
}

/** Languages put the cause first or last, around a stack trace that is indented. */
function causeIn(errors: string): string {
  const lines = errors
    .replace(COLOUR_CODES, '')
    .split(/[\r\n]+/)
    .filter((line) => /^\S/.test(line));
  const cause = lines.findLast((line) => /error|exception|panic/i.test(line) && !line.startsWith('CallStack'));
  return shortened(cause ?? lines.at(-1) ?? '', LONGEST_ERROR);
}

const shortened = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most)}…` : text);
