import { computerMove, hintMove, playMatch } from '../../engine/blocky';
import { counting, implement, type Job } from '../common/jobs';
import { COMPUTER_MOVE, HINT, MATCH } from './jobs';

export const jobs: readonly Job[] = [
  implement(COMPUTER_MOVE, computerMove),
  implement(HINT, hintMove),
  implement(MATCH, ({ players, settings, boards }, { report }) =>
    playMatch(players, settings, boards, { onGame: counting(report) }),
  ),
];
