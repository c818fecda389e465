import type { Span } from '../../common/text';
import type { Origin } from '../program/program';
import { moveAt, type ParsedProgram } from '../program/syntax';
import type { Trace } from '../run/run';

/** A moment at which a debugger can wait. */
export interface Stop {
  /** `before` an instruction or a move runs; the last stop is the run's `failure` or its `end`. */
  readonly kind: 'before' | 'failure' | 'end';
  /** How many of the trace's segments are done. */
  readonly moves: number;
  readonly span: Span;
  /** Set inside a loop or a call. */
  readonly inside: Origin | null;
}

export type Stepping = 'continue' | 'over' | 'into' | 'out';

/** Every stop of a run, in order. A loop or a call has one for itself, then one for each move in it. */
export function stopsOf(program: ParsedProgram, trace: Trace): Stop[] {
  const stops: Stop[] = [];
  const stopAt = (kind: Stop['kind'], moves: number, origin: Origin): Stop => {
    return { kind, moves, span: moveAt(program, origin).span, inside: origin.within === 'top' ? null : origin };
  };
  let entered = 0;
  const reach = (origin: Origin, moves: number): void => {
    for (; entered <= origin.instruction; entered++) {
      stops.push({ kind: 'before', moves, span: program.instructions[entered].span, inside: null });
    }
    if (origin.within !== 'top') stops.push(stopAt('before', moves, origin));
  };
  for (const [step, { origin, dropped }] of trace.segments.entries()) {
    reach(origin, step);
    if (dropped) reach(dropped.origin, step + 1);
  }

  const moves = trace.segments.length;
  if (trace.failure) return [...stops, stopAt('failure', moves, trace.failure.origin)];
  const end = program.instructions.at(Math.max(entered, 1) - 1)?.span.end ?? 0;
  return [...stops, { kind: 'end', moves, span: { start: end, end }, inside: null }];
}

/** The index that stepping from a stop arrives at. `by` is -1 to go back. It never passes the first or the last. */
export function stepFrom(
  stops: readonly Stop[],
  from: number,
  stepping: Stepping,
  by: 1 | -1,
  isBreakpoint: (stop: Stop) => boolean,
): number {
  const wasInside = Boolean(stops[from]?.inside);
  const arrives = (stop: Stop): boolean =>
    stepping === 'into' ||
    (stepping === 'over' && (wasInside || !stop.inside)) ||
    (stepping === 'out' && wasInside && !stop.inside);
  for (let index = from + by; index >= 0 && index < stops.length; index += by) {
    if (arrives(stops[index]) || isBreakpoint(stops[index])) return index;
  }
  return by > 0 ? stops.length - 1 : 0;
}

/** Where breakpoints can be, in the order of the text. */
export const breakableSpans = ({ instructions, definition }: ParsedProgram): Span[] =>
  [
    ...instructions.flatMap((node): { span: Span }[] => (node.kind === 'loop' ? [node, ...node.body] : [node])),
    ...(definition ?? []),
  ].map(({ span }) => span);
