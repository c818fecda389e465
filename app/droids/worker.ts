import { brainOf, fight, playAsRed } from '../../engine/droids';
import { counting, implement, type Job } from '../common/jobs';
import { FIGHT, PLAY_AS_RED } from './jobs';

export const jobs: readonly Job[] = [
  implement(FIGHT, ({ red, blue, settings }) => fight(brainOf(red), brainOf(blue), settings)),
  implement(PLAY_AS_RED, ({ tournament, red }, { report }) => playAsRed(tournament, red, counting(report))),
];
