import { NONE } from './board';
import type { MoveSet } from './codes';
import type { Meter } from './meter';
import type { Side } from './network';
import type { State } from './states';
import { IntList } from './tables';

/** Twice the boxes, plus one if unclean, so that the lower score is the better program. */
export type Score = number;

export const BOX: Score = 2;
export const LOOP: Score = 3 * BOX;
export const UNREACHED: Score = 0x3ffffffe;

/** The moves that each of the function's three slots may hold. A call may use any of them, afresh each time. */
export type Pattern = readonly [MoveSet, MoveSet, MoveSet];

export interface Query {
  readonly side: Side;
  readonly pattern: Pattern | null;
  /** For each state, a score that the rest of the way cannot beat. */
  readonly estimates: Int32Array;
  /** Only ways that score below this are followed. */
  readonly limit: Score;
  /** False to go on and score every state within the limit. */
  readonly stopsAtEnd: boolean;
}

/** The scores that one search found. */
export class Scores {
  readonly of: Int32Array;
  readonly reached: IntList;

  constructor(size: number, meter: Meter) {
    this.of = meter.ints(size).fill(UNREACHED);
    this.reached = new IntList(meter);
  }

  clear(): void {
    const { items, length } = this.reached;
    for (let index = 0; index < length; index++) this.of[items[index]] = UNREACHED;
    this.reached.length = 0;
  }
}

/** A* with a bucket for each score. Its tables serve one search after another. */
export class Search {
  /** The state before each one that the last search reached. */
  readonly previous: Int32Array;
  private readonly buckets: Int32Array;
  /** Pairs of a state and the entry after it in its bucket. */
  private readonly entries: IntList;
  private scores!: Scores;
  private estimates!: Int32Array;
  private limit: Score = 0;

  constructor(
    size: number,
    highestLimit: Score,
    private readonly meter: Meter,
  ) {
    this.previous = meter.ints(size);
    this.buckets = meter.ints(highestLimit);
    this.entries = new IntList(meter);
  }

  /** Fills `scores`, and returns the best end state, or `NONE` if none is within the limit. */
  run({ side, pattern, estimates, limit, stopsAtEnd }: Query, scores: Scores): State {
    const { buckets, entries } = this;
    const { starts, edges } = side.moves;
    const { starts: loopStarts, edges: loops } = side.loops;
    const firsts = pattern ? pattern[side.isForward ? 0 : 2] : 0;
    const seconds = pattern ? pattern[1] : 0;
    const thirds = pattern ? pattern[side.isForward ? 2 : 0] : 0;
    const best = scores.of;
    this.scores = scores;
    this.estimates = estimates;
    this.limit = limit;
    scores.clear();
    buckets.fill(NONE, 0, Math.max(0, limit));
    entries.length = 0;
    for (const source of side.sources) this.reach(source, 0, NONE);

    let end = NONE;
    for (let bucket = 0; bucket < limit; bucket++) {
      for (let entry = buckets[bucket]; entry !== NONE; entry = buckets[bucket]) {
        const state = entries.items[entry];
        buckets[bucket] = entries.items[entry + 1];
        const score = best[state];
        if (score + (estimates[state] & ~1) !== bucket) continue;
        if (side.isEnd[state] && end === NONE) {
          if (stopsAtEnd) return state;
          end = state;
        }
        this.meter.work(8);

        const oneMore = score + BOX;
        for (let one = starts[state], oneEnd = starts[state + 1]; one < oneEnd; one += 2) {
          const second = edges[one];
          const afterOne = oneMore | (edges[one + 1] >> 16);
          if (afterOne < best[second]) this.reach(second, afterOne, state);
          if (!(edges[one + 1] & firsts)) continue;
          for (let two = starts[second], twoEnd = starts[second + 1]; two < twoEnd; two += 2) {
            if (!(edges[two + 1] & seconds)) continue;
            const third = edges[two];
            const afterTwo = afterOne | (edges[two + 1] >> 16);
            for (let three = starts[third], threeEnd = starts[third + 1]; three < threeEnd; three += 2) {
              if (!(edges[three + 1] & thirds)) continue;
              const afterCall = afterTwo | (edges[three + 1] >> 16);
              if (afterCall < best[edges[three]]) this.reach(edges[three], afterCall, state);
            }
          }
        }
        for (let loop = loopStarts[state], loopEnd = loopStarts[state + 1]; loop < loopEnd; loop += 2) {
          const afterLoop = (score + LOOP) | (loops[loop + 1] >> 16);
          if (afterLoop < best[loops[loop]]) this.reach(loops[loop], afterLoop, state);
        }
      }
    }
    return end;
  }

  private reach(state: State, score: Score, from: State): void {
    const bucket = score + (this.estimates[state] & ~1);
    if (bucket >= this.limit) return;
    const { scores, entries } = this;
    if (scores.of[state] === UNREACHED) scores.reached.push(state);
    scores.of[state] = score;
    this.previous[state] = from;
    entries.push(state);
    entries.push(this.buckets[bucket]);
    this.buckets[bucket] = entries.length - 2;
  }
}
