import { type Block, isSolid, type Path } from '../board/block';
import { type Game, type Move, newGame, type Player, type PlayerKind, type Settings } from '../game';

export const printBlock = (block: Block): string => (isSolid(block) ? block : `(${block.map(printBlock).join(' ')})`);

export const printPath = (path: Path): string => path.join('.') || 'root';

export const printMove = (move: Move): string =>
  move.kind === 'pass' ? 'pass' : `${move.kind} ${printPath(move.path)}`;

export const printPlayer = ({ kind, goal, colour }: Player): string => `player: ${kind} ${goal} ${colour}`;

export const printGame = ({ depth, seed, turns, players, board, moves }: Game): string =>
  [
    `depth: ${depth}`,
    `seed: ${seed}`,
    `turns: ${turns}`,
    ...players.map(printPlayer),
    `board: ${printBlock(board)}`,
    ...moves.map(printMove),
    '',
  ].join('\n');

export const newGameText = (settings: Settings, kinds: readonly PlayerKind[]): string =>
  printGame(newGame(settings, kinds));
