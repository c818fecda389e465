import type { Random } from '../../common/random';
import { transform, TRANSFORMS } from '../board/block';
import { Grid } from '../board/grid';
import { blocksOf } from '../board/squares';
import { chance, type Game, type Move, PASS } from '../game';
import { currentPosition, isFinished, movesOn, type Position, seatToMove } from '../position';
import { expertMove } from './expert';

export const SMART_TRIES = {
  'smart:0': 5,
  'smart:1': 10,
  'smart:2': 25,
  'smart:3': 50,
  'smart:4': 100,
  'smart:5': 150,
};

/** The move of the computer whose turn it is, always the same for the same game. Null on a human's turn or at the end. */
export const computerMove = (game: Game): Move | null => chooseMove(currentPosition(game), game.seed);

/** What the expert would play for whoever is to move. Null at the end. */
export function hintMove(game: Game): Move | null {
  const position = currentPosition(game);
  return isFinished(position) ? null : expertMove(position);
}

/** `computerMove`, for a caller that already has the position. */
export function chooseMove(position: Position, seed: number): Move | null {
  const { kind } = position.players[seatToMove(position)];
  if (kind === 'human' || isFinished(position)) return null;
  if (kind === 'expert') return expertMove(position);
  const random = chance(seed, 'choice', position.played);
  if (kind !== 'random') return smartMove(position, random, SMART_TRIES[kind]);
  return random.pick(movesOn(position, random.pick(blocksOf(position.board, position.depth)).path));
}

function smartMove(position: Position, random: Random, tries: number): Move {
  const { board, depth, players } = position;
  const blocks = blocksOf(board, depth);
  const grid = new Grid(board, depth);
  let best = { move: PASS, score: -1 };
  for (let tried = 0; tried < tries; tried++) {
    const { block, path, x, y, size } = random.pick(blocks);
    const kind = random.pick(TRANSFORMS);
    grid.paint(transform(block, kind), x, y, size);
    const score = grid.score(players[seatToMove(position)]);
    grid.paint(block, x, y, size);
    if (score > best.score) best = { move: { kind, path }, score };
  }
  return best.move;
}
