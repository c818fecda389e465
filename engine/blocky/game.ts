import { deriveSeed, MAX_SEED, Random } from '../common/random';
import { type Block, COLOUR_NAMES, COLOURS, type Path, randomBlock, TRANSFORMS } from './board/block';
import { type Goal, GOAL_KINDS } from './board/grid';

export const PLAYER_KINDS = [
  'human',
  'random',
  'smart:0',
  'smart:1',
  'smart:2',
  'smart:3',
  'smart:4',
  'smart:5',
  'expert',
] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export const PLAYER_KINDS_IN_WORDS = 'human, random, smart:0 to smart:5, or expert';

export const MAX_PLAYERS = COLOURS.length;

export interface Player extends Goal {
  readonly kind: PlayerKind;
}

export const isHuman = ({ kind }: Player): boolean => kind === 'human';

export const MOVE_KINDS = [...TRANSFORMS, 'smash', 'pass'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export type Move = { readonly kind: 'pass' } | { readonly kind: Exclude<MoveKind, 'pass'>; readonly path: Path };

export const PASS: Move = { kind: 'pass' };

export interface Settings {
  readonly depth: number;
  readonly seed: number;
  /** For each player. */
  readonly turns: number;
}

export const DEFAULT_SETTINGS: Settings = { depth: 4, seed: 1, turns: 5 };

export const RANGES: Readonly<Record<keyof Settings, readonly [least: number, most: number]>> = {
  depth: [2, 6],
  seed: [0, MAX_SEED],
  turns: [1, 1000],
};

/** All that a file says. Its moves are legal. */
export interface Game extends Settings {
  readonly players: readonly Player[];
  /** Before the first move. */
  readonly board: Block;
  readonly moves: readonly Move[];
}

const STREAMS = { board: 0, deal: 1, smash: 2, choice: 3 } as const;

/** Each use of chance has its own stream, so that none shifts another. Files depend on these numbers. */
export const chance = (seed: number, use: keyof typeof STREAMS, index = 0): Random =>
  new Random(deriveSeed(deriveSeed(seed, STREAMS[use]), index));

export const boardFromSeed = ({ seed, depth }: Settings): Block => randomBlock(chance(seed, 'board'), 0, depth);

/** The seed makes the board, and deals each seat a goal and a colour. */
export function newGame({ depth, seed, turns }: Settings, kinds: readonly PlayerKind[]): Game {
  const random = chance(seed, 'deal');
  const colours = random.shuffle([...COLOURS]);
  const players = kinds.map((kind, seat) => ({ kind, goal: random.pick(GOAL_KINDS), colour: colours[seat] }));
  return { depth, seed, turns, players, board: boardFromSeed({ depth, seed, turns }), moves: [] };
}

export const describeGoal = ({ goal, colour }: Goal): string =>
  goal === 'blob' ? `the biggest ${COLOUR_NAMES[colour]} blob` : `the most ${COLOUR_NAMES[colour]} on the edge`;
