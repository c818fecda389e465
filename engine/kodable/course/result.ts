import { tLesson } from '../../common/translation';
import { capitalised } from '../../common/words';
import { parseMap } from '../map/parse';
import { parseProgram } from '../program/parse';
import { type Outcome, run } from '../run/run';
import type { Par } from '../verdict';
import type { CourseRules } from './rules';

/** `02-long_way` is "Long way". */
export const titleFromName = (name: string): string =>
  capitalised(name.replace(/^\d+[-_.\s]+(?=\p{L})/u, '').replace(/[-_]/g, ' '));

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
    title: map?.title ? tLesson(map.title) : titleFromName(lesson.slice(lesson.lastIndexOf('/') + 1)),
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

export const isWonAtPar = ({ outcome, boxes }: LessonResult, par: Par | null): boolean =>
  outcome === 'won' && par !== null && par.optimal && boxes <= par.boxes;

/** `par` is null while it is not known. */
export const pointsOf = (result: LessonResult, par: Par | null, { won, atPar }: CourseRules['points']): number =>
  isWonAtPar(result, par) ? atPar : result.outcome === 'won' ? won : 0;
