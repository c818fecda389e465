import type { Budget } from '../../common/budget';
import type { Level, Position } from '../level';
import { type Push, SearchContext, type Stepper } from './context';
import { ExactSearch } from './exact';
import { Floor } from './floor';
import { Attempts } from './fess/attempts';
import { FORWARD } from './search';
import { Shortener } from './shortener';
import { movesFor, tidied } from './walk';

export interface Answer {
  /** False only with proof, and null while unknown. */
  readonly solvable: boolean | null;
  /** LURD. */
  readonly solution: string | null;
  readonly pushes: number | null;
  readonly moves: number | null;
  /** Proved to have the fewest pushes. */
  readonly optimal: boolean;
  /** Proved: no solution has fewer pushes. */
  readonly atLeast: number;
  /** How many positions were looked at. */
  readonly positions: number;
  /** The limit that ended the search before it had a proof. */
  readonly stoppedBy: 'time' | 'memory' | null;
}

export const NO_ANSWER: Answer = {
  solvable: null,
  solution: null,
  pushes: null,
  moves: null,
  optimal: false,
  atLeast: 0,
  positions: 0,
  stoppedBy: null,
};

export interface SolveOptions {
  /** A position in mid-game, in place of the level's start. */
  readonly from?: Position;
  /** Called with each better solution, and now and then between them. */
  readonly onProgress?: (soFar: Answer) => void;
}

const TURNS_A_REPORT = 20;
// The work of the other searches, for each unit of the exact one's.
const LEAST_SHARE = 0.1;
const MOST_SHARE = 16;
/** Until about one round of styles has been tried. */
const FIRST_SHARE = 3;
const FIRST_WORK = 400_000;
/** The size of level, in bits, at which the shares are even. The exact search seldom finishes a larger one. */
const EVEN_BITS = 35;
const EXACT_SHARE_OF_MEMORY = 0.5;
const OTHERS_SHARE_OF_MEMORY = 0.35;

/** Searches take turns by work done and not by the clock, so a proved answer is the same on every run. */
export function solve(level: Level, budget: Budget, { from = level.start, onProgress }: SolveOptions = {}): Answer {
  const floor = new Floor(level, from);
  if (floor.strays.length > 0 || floor.boxes.length !== floor.goals.length) return { ...NO_ANSWER, solvable: false };
  const context = new SearchContext(floor, budget.isOutOfTime);
  let atLeast = context.bounds[FORWARD].load(Uint16Array.from(floor.boxes), floor.player);
  const parity = parityOf(level, floor);
  let told: readonly Push[] | null = null;
  let solution: string | null = null;

  const soFar = (stoppedBy: Answer['stoppedBy'] = null): Answer => {
    const { best, work: positions } = context;
    if (!best) return { ...NO_ANSWER, atLeast, positions, stoppedBy };
    if (best !== told || solution === null) [told, solution] = [best, movesFor(floor, best)];
    return {
      solvable: true,
      solution,
      pushes: best.length,
      moves: solution.length,
      optimal: false,
      atLeast,
      positions,
      stoppedBy,
    };
  };
  const finished = (stoppedBy: Answer['stoppedBy']): Answer => {
    context.best &&= tidied(floor, context.best);
    return soFar(stoppedBy);
  };
  const proved = (): Answer =>
    context.best
      ? { ...finished(null), optimal: true, atLeast: context.best.length }
      : { ...NO_ANSWER, solvable: false, positions: context.work };
  /** Gives a search its turn, or less if it finds a solution. True if it ran out of positions, and of nothing else. */
  const exhausts = (search: Stepper, work: number): boolean => {
    const until = context.work + work;
    const { best } = context;
    while (context.work < until && !search.isFull && !context.isLate && context.best === best) {
      if (!search.advance()) return !search.isFull;
    }
    return false;
  };

  const exact = new ExactSearch(context, budget.bytes * EXACT_SHARE_OF_MEMORY);
  const bytes = budget.bytes * OTHERS_SHARE_OF_MEMORY;
  let helper: Stepper = new Attempts(context, bytes, exact);
  const usual = 2 ** (bitsOf(context) - EVEN_BITS);
  /** Below 0 when a long step has taken the helper past its share. */
  let credit = 0;
  for (let turn = 1; ; turn++) {
    if (exhausts(exact, context.workATurn)) return proved();
    atLeast = Math.max(atLeast, exact.atLeast);
    atLeast += (atLeast + parity) & 1;
    if (atLeast >= context.pushesToBeat) return proved();
    if (context.best && helper instanceof Attempts) helper = new Shortener(context, bytes);
    const least = !context.best && context.work < FIRST_WORK ? FIRST_SHARE : LEAST_SHARE;
    const share = exact.isFull ? MOST_SHARE : Math.min(MOST_SHARE, Math.max(least, usual));
    // The share grows from little, since the exact search settles most small levels in its first turns.
    credit = Math.min(0, exact.isFull ? 0 : credit) + Math.min(share, turn) * context.workATurn;
    const before = context.work;
    if (exhausts(helper, credit) && !context.best) return proved();
    credit -= context.work - before;
    if (atLeast >= context.pushesToBeat) return proved();
    if (context.isLate) return finished('time');
    if (exact.isFull && helper.isFull) return finished('memory');
    if (context.best !== told || turn % TURNS_A_REPORT === 0) onProgress?.(soFar());
  }
}

/** The bits that it takes to say where the boxes are. The more, the less hope there is for the exact search. */
function bitsOf({ floor, room }: SearchContext): number {
  const live = room.dead.filter((isDead) => !isDead).length;
  return floor.boxes.reduce((bits, _, index) => bits + Math.log2(Math.max(1, live - index) / (index + 1)), 0);
}

/** A push moves a box to the other colour of a chessboard, so all solutions are odd or all are even. */
function parityOf({ width }: Level, { cells, boxes, goals }: Floor): number {
  const colourOf = (square: number): number => (cells[square] % width) + Math.floor(cells[square] / width);
  return [...boxes, ...goals].reduce((sum, square) => sum + colourOf(square), 0) & 1;
}
