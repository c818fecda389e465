import { type Problem, withLineNumber } from '../../common/problem';
import type { CourseRules } from '../course/rules';
import type { Mistake } from '../mistakes/mistake';
import { parseProgram } from '../program/parse';
import type { ParsedProgram } from '../program/syntax';
import type { Outcome } from '../run/run';
import type { Par } from '../verdict';
import type { RosterRow } from './roster';
import { parseWithoutLoad } from './without-load';

/** How one program did. A number that does not apply is null. */
export interface Result {
  readonly outcome: Outcome | 'invalid';
  readonly bonuses: number | null;
  readonly totalBonuses: number | null;
  readonly boxes: number | null;
  /** Why it did not win. */
  readonly message: string | null;
  readonly mistake: Mistake | null;
  /** False for an untouched starter, or an empty program, that does not win. */
  readonly isAttempted: boolean;
  /** If it loses on its own variant, the others in the class that it wins on. */
  readonly winsOnVariants: readonly number[];
}

export interface Mark extends Result {
  /** From the marked folder or zip, with forward slashes. A zip counts as a folder. */
  readonly file: string;
  /** The file's URI, unless it lies in a zip or was a typed answer. */
  readonly uri: string | null;
  /** The `key` of its pupil. */
  readonly pupil: string | null;
  readonly isLate: boolean;
  /** The teacher's map that it is for, without its suffix. */
  readonly lesson: string | null;
  /** Null if it could not be read. */
  readonly programText: string | null;
  /** The map that it ran on, in the pupil's variant. Null if there is none. */
  readonly mapText: string | null;
  /** The URI of the teacher's map. With one, the program's `load` line is ignored: see `parseWithoutLoad`. */
  readonly teachersMap?: string;
  readonly par: Par | null;
  readonly points: number;
}

export interface Pupil {
  /** No two pupils share it. It is the name of their folder, if they have one. */
  readonly key: string;
  readonly name: string;
  /** Their name, with their id or a number if another pupil has the same. */
  readonly label: string;
  /** The platform's, or the roster's. */
  readonly id: string | null;
  /** The one that they are marked on: 1 unless the course has variants. */
  readonly variant: number;
  readonly rosterRow: RosterRow | null;
  /** They are in the roster or have a folder, and handed in no file at all. */
  readonly isAbsent: boolean;
  /** How many of their files could not be placed, so that an empty cell may not mean that nothing was handed in. */
  readonly unplaced: number;
}

export interface Marking {
  readonly marks: readonly Mark[];
  /** With those who handed nothing in. */
  readonly pupils: readonly Pupil[];
  /** The course's, or the defaults. */
  readonly rules: CourseRules;
  /** How the pupils were told apart, if there was more than one way. */
  readonly assumption: string | null;
  /** A note for each file that was left out or guessed at, and each pupil who is not simply in the roster. */
  readonly passedOver: readonly string[];
  /** Empty unless the programs were paired with a folder of the teacher's maps. */
  readonly lessons: readonly string[];
  /** For each lesson, the title that its map states. */
  readonly titles: readonly (string | null)[];
  /** False if the search for pars was stopped, so that some are missing. */
  readonly isComplete: boolean;
}

export const invalid = (message: string): Result => ({
  outcome: 'invalid',
  bonuses: null,
  totalBonuses: null,
  boxes: null,
  message,
  mistake: null,
  isAttempted: true,
  winsOnVariants: [],
});

export function invalidAt(text: string, { span, message }: Problem): Result {
  return invalid(withLineNumber(text, { span, message }));
}

/** A mark's program, read as it was for marking. */
export const programOf = ({ programText, teachersMap }: Mark): ParsedProgram | null =>
  programText === null ? null : (teachersMap ? parseWithoutLoad : parseProgram)(programText);

/** From best to worst. */
export const STANDINGS = ['at-par', 'won', 'too-many-boxes', 'not-won', 'invalid', 'not-attempted'] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingOf({ outcome, boxes, par, isAttempted }: Omit<Mark, 'points'>): Standing {
  if (!isAttempted) return 'not-attempted';
  if (outcome === 'won') return par?.optimal && boxes === par.boxes ? 'at-par' : 'won';
  return outcome === 'too-many-boxes' || outcome === 'invalid' ? outcome : 'not-won';
}

export const countWon = (marks: readonly (Mark | null)[]): number =>
  marks.filter((mark) => mark?.outcome === 'won').length;

export const countAtPar = (marks: readonly (Mark | null)[]): number =>
  marks.filter((mark) => mark && standingOf(mark) === 'at-par').length;

export function pointsFor(mark: Omit<Mark, 'points'>, { won, atPar }: CourseRules['points']): number {
  const standing = standingOf(mark);
  return standing === 'at-par' ? atPar : standing === 'won' ? won : 0;
}

/** Without the dust that adding tenths leaves. */
export const roundedPoints = (points: number): number => Number(points.toFixed(6));

export const countPoints = (marks: readonly (Mark | null)[]): number =>
  roundedPoints(marks.reduce((sum, mark) => sum + (mark?.points ?? 0), 0));

/** The most that one lesson can earn. */
export const mostPoints = ({ points }: CourseRules): number => Math.max(points.won, points.atPar);
