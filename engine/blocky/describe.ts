import { capitalised, counted, listed } from '../common/words';
import { COLOUR_NAMES, COLOURS, isSolid, type Path } from './board/block';
import { type Goal, Grid } from './board/grid';
import type { PlacedBlock } from './board/squares';
import { printPath } from './file/print';
import type { Move, MoveKind, Player, PlayerKind } from './game';
import { SMART_TRIES } from './players/computer';
import { type Position, scoresOf, winnersOf } from './position';

export const MOVE_HELP: Readonly<Record<MoveKind, string>> = {
  'rotate-cw': 'Turns a block a quarter turn to the right (clockwise).',
  'rotate-ccw': 'Turns a block a quarter turn to the left (anticlockwise).',
  'swap-h': "Swaps a block's left and right halves.",
  'swap-v': "Swaps a block's top and bottom halves.",
  smash: 'Breaks a block into four new random ones. Each player may smash once a game.',
  pass: 'Uses the turn and changes nothing.',
};

export const GOAL_HELP: Readonly<Record<Goal['goal'], string>> = {
  blob: 'Each cell in the biggest joined-up patch of your colour scores a point.',
  perimeter: 'Each cell of your colour on the edge of the board scores a point, and a corner scores two.',
};

export function describeKind(kind: PlayerKind): string {
  if (kind === 'human') return 'A person chooses the moves.';
  if (kind === 'random') return 'The computer plays any move at all.';
  if (kind === 'expert') return 'The computer thinks ahead, spoils your plans, and may smash.';
  return `The computer tries ${SMART_TRIES[kind]} moves and plays the best.`;
}

/** `Smart 3` for `smart:3`. */
export const kindName = (kind: PlayerKind): string => capitalised(kind.replace(':', ' '));

const YOU = 'You';

/** A name for each seat, all different. The only human is "You". */
export function namesOf(players: readonly Player[]): string[] {
  return players.map((player, seat) => {
    const alike = players.filter(({ kind }) => kind === player.kind);
    if (player.kind === 'human') return alike.length === 1 ? YOU : `Player ${seat + 1}`;
    return kindName(player.kind) + (alike.length === 1 ? '' : ` ${'ABCD'[alike.indexOf(player)]}`);
  });
}

export const describeTurn = (name: string): string => (name === YOU ? 'Your turn.' : `${name}'s turn.`);

const QUARTERS = ['upper right', 'upper left', 'lower left', 'lower right'];

export function describePath(path: Path): string {
  if (path.length === 0) return 'the whole board';
  return path.length === 1 ? `the ${QUARTERS[path[0]]} quarter` : `block ${printPath(path)}`;
}

/** Where a block is and what it holds, for someone who can't see it. */
export function describeBlock({ block, x, y, size }: PlacedBlock): string {
  const place = `${size} by ${size}, from row ${y + 1}, column ${x + 1}`;
  if (isSolid(block)) return `${place}, all ${COLOUR_NAMES[block]}`;
  const grid = new Grid(block, Math.log2(size));
  const present = COLOURS.filter((colour) => grid.amount(colour) > 0);
  const amounts = present.map((colour) => `${grid.amount(colour)} ${COLOUR_NAMES[colour]}`);
  return `${place}, with ${listed(amounts, 'and')}`;
}

/** Completes "You will …" or, in the past, "You …". */
export function describeMove(move: Move, tense: 'future' | 'past'): string {
  const verb = (future: string, past: string): string => (tense === 'past' ? past : future);
  if (move.kind === 'pass') return verb('pass', 'passed');
  const block = describePath(move.path);
  switch (move.kind) {
    case 'rotate-cw':
      return `${verb('turn', 'turned')} ${block} to the right`;
    case 'rotate-ccw':
      return `${verb('turn', 'turned')} ${block} to the left`;
    case 'swap-h':
      return `${verb('swap', 'swapped')} the sides of ${block}`;
    case 'swap-v':
      return `${verb('swap', 'swapped')} the top and bottom of ${block}`;
    case 'smash':
      return `${verb('smash', 'smashed')} ${block}`;
  }
}

/** The headline for a finished game. */
export function describeResult(position: Position): string {
  const names = namesOf(position.players);
  if (names.length === 1) return `${names[0]} scored ${counted(scoresOf(position)[0], 'point')}!`;
  const winners = winnersOf(position).map((seat) => names[seat]);
  if (winners.length === 1) return winners[0] === YOU ? 'You win!' : `${winners[0]} wins!`;
  const sharers = winners.map((name) => (name === YOU ? 'you' : name));
  return capitalised(`${listed(sharers, 'and')} share the win!`);
}
