import { type Move, type Program, unroll } from '../program/program';
import { codeOf, codesIn, highestCode, MOVES, type MoveSet, PLAIN_MOVES } from './codes';
import type { Pattern } from './distances';

/** A pattern that is one body, or null for no function. */
export type Body = Pattern | null;

const isSingle = (moves: MoveSet): boolean => (moves & (moves - 1)) === 0;

/** True for no function, or for a pattern that is one body. */
export const isLeaf = (pattern: Pattern | null): boolean => !pattern || pattern.every(isSingle);

export const patternOf = (body: readonly Move[] | null | undefined): Pattern | null =>
  body ? [1 << codeOf(body[0]), 1 << codeOf(body[1]), 1 << codeOf(body[2])] : null;

export const bodyOf = (pattern: Pattern | null): Move[] | null =>
  pattern && pattern.map((set) => MOVES[highestCode(set)]);

export const keyOf = (pattern: Pattern | null): number => pattern?.reduce((key, set) => key * 0x10000 + set) ?? 0;

/** A body with one plain move twice in a row can only be called as the run is won, and one call never pays. */
const isAlwaysBlocked = ([first, second, third]: Pattern): boolean =>
  isSingle(second) && second <= PLAIN_MOVES && (second === first || second === third);

/** Few good bodies hold a `Cond`, so they are first bounded all at once, and then by direction. */
const GROUPINGS: readonly (readonly MoveSet[])[] = [
  [0x1, 0x2, 0x4, 0x8, 0xfff0],
  [0x1110, 0x2220, 0x4440, 0x8880],
];

function partsOf(moves: MoveSet): MoveSet[] {
  for (const grouping of GROUPINGS) {
    const parts = grouping.map((group) => group & moves).filter((part) => part !== 0);
    if (parts.length > 1) return parts;
  }
  return codesIn(moves).map((code) => 1 << code);
}

/** Each run of three moves in a program and how often it comes, the commonest first. */
export type Habits = readonly { readonly body: Pattern; readonly count: number }[];

export function habitsOf(program: Program): Habits {
  const counts = new Map<number, number>();
  let [recent, length] = [0, 0];
  for (const { move } of unroll(program)) {
    recent = ((recent << 4) | codeOf(move)) & 0xfff;
    if (++length >= 3) counts.set(recent, (counts.get(recent) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([codes, count]) => ({ body: [1 << (codes >> 8), 1 << ((codes >> 4) & 15), 1 << (codes & 15)], count }));
}

/** Narrows the first open slot. The parts that hold the commonest habits come first. */
export function split(pattern: Pattern, habits: Habits): Pattern[] {
  const slot = pattern.findIndex((moves) => !isSingle(moves));
  const [first, second, third] = pattern;
  const promiseOf = (part: Pattern): number =>
    habits.find(({ body }) => body[0] & part[0] && body[1] & part[1] && body[2] & part[2])?.count ?? 0;
  return partsOf(pattern[slot])
    .map((part): Pattern => [slot === 0 ? part : first, slot === 1 ? part : second, slot === 2 ? part : third])
    .filter((part) => !isAlwaysBlocked(part))
    .map((part) => ({ part, promise: promiseOf(part) }))
    .sort((a, b) => b.promise - a.promise)
    .map(({ part }) => part);
}

export const bodiesIn = (pattern: Pattern): Pattern[] =>
  isLeaf(pattern) ? [pattern] : split(pattern, []).flatMap(bodiesIn);
