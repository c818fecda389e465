import type { Game } from '../../engine/blocky';
import { describeMove, describeResult, describeTurn, namesOf, scoresOf, seatToMove } from '../../engine/blocky';
import type { Tone } from '../common/controls';
import type { GameFile } from './game-file';
import type { Timeline } from './timeline';
import type { Turn } from './turn';

export interface Caption {
  readonly tone: Tone;
  readonly message: string;
}

const GOAL_TIPS = { blob: 'Join up your colour!', perimeter: 'Get your colour to the edge!' };

const plain = (...sentences: string[]): Caption => ({ tone: 'plain', message: sentences.join(' ').trim() });

export function captionOf(file: GameFile, game: Game, { positions, playback }: Timeline, turn: Turn): Caption {
  const { phase, position, hint, computer, refusal } = turn;
  const names = namesOf(game.players);
  const seat = seatToMove(position);
  const told = (played: number): string => {
    if (played === 0) return '';
    const mover = seatToMove(positions[played - 1]);
    const [from, to] = [played - 1, played].map((at) => scoresOf(positions[at])[mover]);
    const gain = to === from ? '' : ` (${to > from ? '+' : '−'}${Math.abs(to - from)})`;
    return `${names[mover]} ${describeMove(game.moves[played - 1], 'past')}${gain}.`;
  };
  const lastMove = (): string => told(position.played);

  const failure = file.error?.message ?? computer.failure ?? hint?.failure;
  if (failure) return { tone: 'bad', message: failure };
  if (phase === 'replay')
    return plain(told(Math.min(playback.step, position.played)) || 'The board before the first move.');
  if (phase === 'over') return { tone: 'good', message: `${lastMove()} ${describeResult(position)}` };
  if (phase === 'paused') return plain(lastMove(), `${names[seat]} is waiting to move.`);
  if (computer.move) return plain(`${names[seat]} will ${describeMove(computer.move, 'future')}.`);
  if (phase === 'computer') return plain(lastMove(), `${names[seat]} is thinking…`);

  if (refusal) return { tone: 'warning', message: refusal };
  if (hint)
    return {
      tone: 'hint',
      message: hint.move ? `You could ${describeMove(hint.move, 'future')}.` : 'Looking for a good move…',
    };
  const whose = describeTurn(names[seat]);
  if (position.played === 0) return plain(whose, 'Pick a block, then a move.', GOAL_TIPS[game.players[seat].goal]);
  return plain(lastMove(), whose);
}
