import { counted, listed } from '../common/words';
import { type Block, blockAt, type Path, randomSplit, transform, withBlock } from './board/block';
import { Grid } from './board/grid';
import { printPath } from './file/print';
import { chance, type Game, type Move, MOVE_KINDS, type Player } from './game';

/** A game between two moves, as its players see it. It has no seed, so nothing given one can foresee a smash. */
export interface Position {
  readonly depth: number;
  readonly turns: number;
  readonly players: readonly Player[];
  readonly board: Block;
  /** The moves made so far, by everyone. */
  readonly played: number;
  /** By seat: whether the smash is still unused. */
  readonly canSmash: readonly boolean[];
}

export function startOf({ depth, turns, players, board }: Omit<Game, 'moves'>): Position {
  return { depth, turns, players, board, played: 0, canSmash: players.map(() => true) };
}

export const isFinished = ({ played, turns, players }: Position): boolean => played >= turns * players.length;

/** Whose turn it is, as an index into `players`. Meaningless once the game is finished. */
export const seatToMove = ({ played, players }: Position): number => played % players.length;

export const turnsLeft = ({ played, turns, players }: Position, seat: number): number =>
  turns - Math.ceil((played - seat) / players.length);

export function scoresOf({ board, depth, players }: Position): number[] {
  const grid = new Grid(board, depth);
  return players.map((player) => grid.score(player));
}

/** A seat's score less the best other score; alone, its score. */
export function leadOf(scores: readonly number[], seat: number): number {
  let bestOther = 0;
  for (let other = 0; other < scores.length; other++) {
    if (other !== seat && scores[other] > bestOther) bestOther = scores[other];
  }
  return scores[seat] - bestOther;
}

/** The seats that share the win; none until the game is finished. */
export function winnersOf(position: Position): number[] {
  if (!isFinished(position)) return [];
  const scores = scoresOf(position);
  return [...scores.keys()].filter((seat) => leadOf(scores, seat) >= 0);
}

/** Whose turn it is, or how the game ended. */
export function describeStatus(position: Position): string {
  if (!isFinished(position)) return `It is player ${seatToMove(position) + 1}'s turn.`;
  const points = counted(Math.max(...scoresOf(position)), 'point');
  if (position.players.length === 1) return `The game is over, with ${points}.`;
  const winners = winnersOf(position).map((seat) => String(seat + 1));
  return winners.length === 1
    ? `Player ${winners[0]} wins with ${points}!`
    : `Players ${listed(winners, 'and')} share the win with ${points}!`;
}

export interface Refusal {
  readonly code: 'game-over' | 'no-such-block' | 'smash-root' | 'smash-unit-cell' | 'smash-used';
  readonly message: string;
}

/** Why the player to move can't make this move, or null if they can. */
export function refusalOf(position: Position, move: Move): Refusal | null {
  const { board, depth, turns, canSmash } = position;
  if (isFinished(position)) {
    return { code: 'game-over', message: `The game is already over: each player has had ${counted(turns, 'turn')}.` };
  }
  if (move.kind === 'pass') return null;
  const { kind, path } = move;
  if (!blockAt(board, path)) {
    const solid = printPath(existingPart(board, path));
    return { code: 'no-such-block', message: `There is no such block now: ${solid} is solid, with no blocks inside.` };
  }
  if (kind !== 'smash') return null;
  if (!canSmash[seatToMove(position)]) {
    return { code: 'smash-used', message: `Player ${seatToMove(position) + 1} has already used their one smash.` };
  }
  if (path.length === 0)
    return { code: 'smash-root', message: "The whole board can't be smashed. Pick a block in it." };
  if (path.length < depth) return null;
  return { code: 'smash-unit-cell', message: 'This block is too small to smash. Pick a bigger one.' };
}

/** The longest leading part of a path that names a block. */
export function existingPart(board: Block, path: Path): Path {
  let length = 0;
  while (length < path.length && blockAt(board, path.slice(0, length + 1))) length++;
  return path.slice(0, length);
}

/** The moves that the player to move may make on a block. */
export const movesOn = (position: Position, path: Path): Move[] =>
  MOVE_KINDS.flatMap((kind) => (kind === 'pass' || refusalOf(position, { kind, path }) ? [] : { kind, path }));

/** The move must be legal. A smash's draw depends on the seed and the seat alone, so waiting can't re-roll it. */
export function step(position: Position, move: Move, seed: number): Position {
  const next = { ...position, played: position.played + 1 };
  if (move.kind === 'pass') return next;
  const { board, depth, canSmash } = position;
  const { kind, path } = move;
  const block = blockAt(board, path);
  if (!block) throw new RangeError(`There is no block ${printPath(path)}.`);
  if (kind !== 'smash') return { ...next, board: withBlock(board, path, transform(block, kind)) };
  const seat = seatToMove(position);
  const pieces = randomSplit(chance(seed, 'smash', seat), path.length, depth);
  return { ...next, board: withBlock(board, path, pieces), canSmash: canSmash.with(seat, false) };
}

/** The start, then the position after each move. */
export function replay(game: Game): Position[] {
  const positions = [startOf(game)];
  for (const move of game.moves) positions.push(step(positions[positions.length - 1], move, game.seed));
  return positions;
}

export const currentPosition = (game: Game): Position => replay(game)[game.moves.length];
