import { brainOf, fight, tournament } from '../../engine/droids';
import { counting, implement, type Job } from '../common/jobs';
import { FIGHT, TOURNAMENT } from './jobs';

export const jobs: readonly Job[] = [
  implement(FIGHT, ({ red, blue, settings }) => fight(brainOf(red), brainOf(blue), settings)),
  implement(TOURNAMENT, ({ entries, settings, games }, { report }) =>
    tournament(entries, settings, games, counting(report)),
  ),
];
