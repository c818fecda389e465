import { DIRECTIONS } from '../../common/grid';
import { COLOURS } from '../map/tiles';
import { move, type Move } from '../program/program';

/** A move as a number: its direction, plus four times its signal. */
export type MoveCode = number;

/** What stops the roll before a move: 0 is grass, and 1 to 3 are the colours of a `Cond`. */
export type Signal = number;

/** One bit for each move code. */
export type MoveSet = number;

export const GRASS: Signal = 0;
export const PLAIN_MOVES: MoveSet = 0xf;
export const ALL_MOVES: MoveSet = 0xffff;

/** Indexed by code. */
export const MOVES: readonly Move[] = [null, ...COLOURS].flatMap((colour) =>
  DIRECTIONS.map((direction) => move(direction, colour)),
);

export const codeOf = ({ direction, colour }: Move): MoveCode =>
  DIRECTIONS.indexOf(direction) + (colour ? 4 * (COLOURS.indexOf(colour) + 1) : 0);

export const highestCode = (moves: MoveSet): MoveCode => 31 - Math.clz32(moves);

export const codesIn = (moves: MoveSet): MoveCode[] => [...MOVES.keys()].filter((code) => moves & (1 << code));
