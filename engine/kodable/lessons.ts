import { capitalised } from '../common/words';
import type { Idea } from './generator/request';
import { parseMap } from './map/parse';
import { PROGRAM_SUFFIX } from './pairing';
import { parseProgram } from './program/parse';
import { type Outcome, run } from './run/run';

export interface Chapter {
  readonly title: string;
  /** None of its lessons can be won, within the box limit, without each of these. */
  readonly ideas: readonly Idea[];
  /** Each is the name of a program and of its map, without the suffix. */
  readonly lessons: readonly string[];
}

/** The course in examples/lessons. It is listed here because a browser cannot list the extension's folders. */
export const CHAPTERS: readonly Chapter[] = [
  {
    title: 'One move after another',
    ideas: ['sequence'],
    lessons: [
      '01-first-roll',
      '02-round-the-corner',
      '03-three-stars',
      '04-which-way',
      '05-bug-hunt',
      '06-there-and-back',
      '07-twisty-trail',
    ],
  },
  {
    title: 'Turning on colours',
    ideas: ['conditional'],
    lessons: [
      '08-turn-on-pink',
      '09-orange-and-yellow',
      '10-pick-a-colour',
      '11-colour-mix-up',
      '12-the-second-pink',
      '13-rainbow-roads',
    ],
  },
  {
    title: 'Loops',
    ideas: ['loop'],
    lessons: [
      '14-down-the-stairs',
      '15-up-the-stairs',
      '16-one-step-too-far',
      '17-before-and-after',
      '18-over-the-mountain',
      '19-slippery-steps',
    ],
  },
  {
    title: 'The function',
    ideas: ['function'],
    lessons: ['20-two-dips', '21-castle-walls', '22-three-hooks', '23-colour-bridges', '24-spot-the-pattern'],
  },
  {
    title: 'All together',
    ideas: ['conditional', 'loop', 'function'],
    lessons: ['25-hills-and-wells', '26-treasure-island', '27-river-bends', '28-the-grand-tour'],
  },
];

export const LESSONS: readonly string[] = CHAPTERS.flatMap(({ lessons }) => lessons);

/** The lesson whose program has this file name, if any. */
export const lessonOfFile = (fileName: string): string | undefined =>
  LESSONS.find((lesson) => lesson + PROGRAM_SUFFIX === fileName);

export const lessonsAfter = (lesson: string): readonly string[] => LESSONS.slice(LESSONS.indexOf(lesson) + 1);

/** How far a learner has come with one lesson. Nothing is stored: it follows from the two files. */
export interface LessonResult {
  readonly title: string;
  readonly outcome: Outcome | 'broken-program' | 'broken-map';
  /** Those brought to the target, so that a starter program earns none. */
  readonly stars: number;
  readonly starsOnMap: number;
  readonly boxes: number;
  readonly boxLimit: number | null;
}

/** A text is null if its file cannot be read. */
export function lessonResultOf(lesson: string, mapText: string | null, programText: string | null): LessonResult {
  const map = mapText === null ? null : parseMap(mapText).map;
  const unplayed = {
    title: map?.title ?? capitalised(lesson.replace(/^\d+-/, '').replaceAll('-', ' ')),
    stars: 0,
    starsOnMap: map?.bonuses.length ?? 0,
    boxes: 0,
    boxLimit: map?.boxLimit ?? null,
  };
  if (!map) return { ...unplayed, outcome: 'broken-map' };
  const parsed = programText === null ? null : parseProgram(programText);
  if (!parsed?.isValid) return { ...unplayed, outcome: 'broken-program' };
  const { outcome, bonuses, boxes, end } = run(map, parsed);
  return { ...unplayed, outcome, stars: end === map.target ? bonuses : 0, boxes };
}
