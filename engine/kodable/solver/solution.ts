import type { Budget } from '../../common/budget';
import type { Cell } from '../../common/grid';
import type { Program } from '../program/program';

/** A program that the solver found. `optimal` is true only when it is proved that none is better. */
export interface Answer {
  readonly program: Program;
  readonly boxes: number;
  readonly optimal: boolean;
}

export interface BoundedAnswer extends Answer {
  /** It is proved that no win has fewer boxes. It equals `boxes` only if the answer is optimal. */
  readonly atLeast: number;
}

/** The most bonuses with which the ball can come to rest on the target, in the fewest boxes. */
export interface BestEffort extends Answer {
  readonly bonuses: number;
}

export type UnsolvableReason =
  | { readonly kind: 'target-cut-off' }
  | { readonly kind: 'bonus-cut-off'; readonly bonus: Cell }
  | { readonly kind: 'no-single-route' };

/** Plain data, so that it can cross from a worker. */
export type Solution =
  | ({ readonly kind: 'solved' } & BoundedAnswer)
  | { readonly kind: 'unsolvable'; readonly reason: UnsolvableReason; readonly bestEffort: BestEffort | null }
  /** The map is solvable, but the budget ran out before any program was found. */
  | { readonly kind: 'no-answer' };

export interface SolveOptions {
  readonly budget?: Budget;
  /** Called with the first answer, and with each better one. */
  readonly onImprove?: (best: Solution) => void;
  /** "Minimal" and "unsolvable" then speak of the programs that are allowed. */
  readonly allow?: Allowed;
}

/** What a program may use. Each is true unless it is set to false. */
export interface Allowed {
  readonly conds?: boolean;
  readonly loops?: boolean;
  readonly function?: boolean;
}
