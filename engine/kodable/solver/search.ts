import { NONE } from './board';
import { ALL_MOVES, type MoveSet } from './codes';
import type { State } from './graph';
import type { Meter } from './meter';
import type { Side } from './network';
import { IntList } from './tables';

/** Twice the boxes, plus one if unclean, so that the lower score is the better program. */
export type Score = number;

export const BOX: Score = 2;
export const LOOP: Score = 3 * BOX;
export const UNREACHED: Score = 0x3ffffffe;

/** The moves that each of the function's three slots may hold. A call may use any of them, afresh each time. */
export type Pattern = readonly [MoveSet, MoveSet, MoveSet];

/** The moves that a program may hold, and whether it may loop. */
export interface Vocabulary {
  readonly moves: MoveSet;
  readonly loops: boolean;
}

export interface Query {
  readonly side: Side;
  readonly vocabulary: Vocabulary;
  readonly pattern: Pattern | null;
  /** For each state, a score whose boxes the rest of the way cannot beat. */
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

/** More than the dearest edge, a loop that is unclean. */
const BUCKETS = 8;

/** Dijkstra's search with a ring of buckets, cut short by the estimates. Its tables serve one search after another. */
export class Search {
  /** The state before each one that the last search reached, if that search stopped at its end. */
  readonly previous: Int32Array;
  private readonly buckets: readonly IntList[];
  /**
   * For each state, the best score with which a call has passed it after one move, and after two. These are stored
   * above `floor`, which drops with each search, so that those of earlier searches need no clearing.
   */
  private readonly midCall: Int32Array;
  private floor = 0;
  private keepsWay = false;

  constructor(
    size: number,
    private readonly meter: Meter,
  ) {
    this.previous = meter.ints(size);
    this.midCall = meter.ints(size * 2);
    this.buckets = Array.from({ length: BUCKETS }, () => new IntList(meter));
  }

  /** Fills `scores`, and returns the best end state, or `NONE` if none is within the limit. */
  run(query: Query, scores: Scores): State {
    const { side, estimates, limit, stopsAtEnd } = query;
    this.keepsWay = stopsAtEnd;
    scores.clear();
    for (const bucket of this.buckets) bucket.length = 0;
    if (this.floor < -UNREACHED / 2) this.midCall.fill((this.floor = 0));
    this.floor -= Math.max(0, limit) + BUCKETS;
    for (const source of side.sources) if ((estimates[source] & ~1) < limit) this.reach(scores, source, 0, NONE);

    let end = NONE;
    for (let score = 0, lastBusy = 0; score < limit && score - lastBusy < BUCKETS; score++) {
      const bucket = this.buckets[score % BUCKETS];
      if (bucket.length === 0) continue;
      lastBusy = score;
      for (let index = 0; end === NONE && index < bucket.length; index++) {
        if (side.isEnd[bucket.items[index]]) end = bucket.items[index];
      }
      if (end !== NONE && stopsAtEnd) break;
      this.expand(query, scores, bucket, score);
      bucket.length = 0;
    }
    return end;
  }

  /** The solver's inner loop. Shifting an edge's moves right by 16 leaves 1 if it is unclean. */
  private expand(query: Query, scores: Scores, bucket: IntList, score: Score): void {
    const { side, vocabulary, pattern, estimates, limit } = query;
    const allowed = vocabulary.moves;
    const { midCall, floor, meter } = this;
    const { starts, edges } = side.moves;
    const { starts: loopStarts, edges: loops } = side.loops;
    const firsts = pattern ? pattern[side.isForward ? 0 : 2] : 0;
    const seconds = pattern ? pattern[1] : 0;
    const thirds = pattern ? pattern[side.isForward ? 2 : 0] : 0;
    const best = scores.of;
    const { items, length } = bucket;

    for (let index = 0; index < length; index++) {
      const state = items[index];
      if (best[state] !== score) continue;
      meter.work(8);
      for (let one = starts[state], oneEnd = starts[state + 1]; one < oneEnd; one += 2) {
        if (!(edges[one + 1] & allowed)) continue;
        const second = edges[one];
        const afterOne = (score + BOX) | (edges[one + 1] >> 16);
        if (afterOne < best[second] && afterOne + (estimates[second] & ~1) < limit) {
          this.reach(scores, second, afterOne, state);
        }
        if (!(edges[one + 1] & firsts) || midCall[second * 2] <= floor + afterOne) continue;
        midCall[second * 2] = floor + afterOne;
        for (let two = starts[second], twoEnd = starts[second + 1]; two < twoEnd; two += 2) {
          if (!(edges[two + 1] & seconds)) continue;
          const third = edges[two];
          const afterTwo = afterOne | (edges[two + 1] >> 16);
          if (midCall[third * 2 + 1] <= floor + afterTwo) continue;
          midCall[third * 2 + 1] = floor + afterTwo;
          for (let three = starts[third], threeEnd = starts[third + 1]; three < threeEnd; three += 2) {
            if (!(edges[three + 1] & thirds)) continue;
            const last = edges[three];
            const afterCall = afterTwo | (edges[three + 1] >> 16);
            if (afterCall < best[last] && afterCall + (estimates[last] & ~1) < limit) {
              this.reach(scores, last, afterCall, state);
            }
          }
        }
      }
      if (!vocabulary.loops) continue;
      for (let loop = loopStarts[state], loopEnd = loopStarts[state + 1]; loop < loopEnd; loop += 2) {
        if (loops[loop + 1] & ALL_MOVES & ~allowed) continue;
        const last = loops[loop];
        const afterLoop = (score + LOOP) | (loops[loop + 1] >> 16);
        if (afterLoop < best[last] && afterLoop + (estimates[last] & ~1) < limit) {
          this.reach(scores, last, afterLoop, state);
        }
      }
    }
  }

  private reach(scores: Scores, state: State, score: Score, from: State): void {
    if (scores.of[state] === UNREACHED) scores.reached.push(state);
    scores.of[state] = score;
    if (this.keepsWay) this.previous[state] = from;
    this.buckets[score % BUCKETS].push(state);
  }
}
