import { isError, type Problem, withLineNumber } from '../../common/problem';
import { parseMap } from '../map/parse';
import { printRows } from '../map/print';
import { brokenMapProblem } from '../pairing';
import { parseProgram } from '../program/parse';
import { explainRun } from '../run/explain';
import { type Outcome, run } from '../run/run';
import type { Par } from '../verdict';
import { parseWithoutLoad } from './without-load';

/** How one program did. A number that does not apply is null. */
export interface Result {
  readonly outcome: Outcome | 'invalid';
  readonly bonuses: number | null;
  readonly totalBonuses: number | null;
  readonly boxes: number | null;
  /** Why it did not win. */
  readonly message: string | null;
}

export interface Mark extends Result {
  /** From the marked folder, with forward slashes. */
  readonly file: string;
  /** The name of the pupil's folder that holds it. */
  readonly pupil: string | null;
  /** The teacher's map that has the program's name, without its suffix. */
  readonly lesson: string | null;
  /** Where the map is that it ran on, if that is not its own. */
  readonly teachersMap?: string;
  readonly par: Par | null;
}

export interface Marking {
  readonly marks: readonly Mark[];
  /** The names of the pupils' folders, so that a pupil who handed nothing in still shows. */
  readonly pupils: readonly string[];
  /** How the pupils were told apart, if there was more than one way. */
  readonly assumption: string | null;
  /** A note for each file that was left out because of its name. */
  readonly passedOver: readonly string[];
  /** Empty unless the programs were paired with a folder of the teacher's maps. */
  readonly lessons: readonly string[];
  /** False if the search for pars was stopped, so that some are missing. */
  readonly isComplete: boolean;
}

export interface Submission {
  readonly text: string;
  /** What to call its map in a message. */
  readonly mapName: string;
  /** True on a teacher's map. */
  readonly ignoresLoad: boolean;
}

export interface MapResults {
  readonly results: readonly Result[];
  /** The map's bare tiles, the same however its file is written. Null if it has errors. */
  readonly tiles: string | null;
}

export const invalid = (message: string): Result => ({
  outcome: 'invalid',
  bonuses: null,
  totalBonuses: null,
  boxes: null,
  message,
});

export function invalidAt(text: string, { span, message }: Problem): Result {
  return invalid(withLineNumber(text, { span, message }));
}

/** Runs many programs on one map, which is read only once. */
export function runAll(mapText: string, submissions: readonly Submission[]): MapResults {
  const parsedMap = parseMap(mapText);
  const { map } = parsedMap;
  const results = submissions.map(({ text, mapName, ignoresLoad }): Result => {
    const program = ignoresLoad ? parseWithoutLoad(text) : parseProgram(text);
    if (!map) return invalid(brokenMapProblem(program, mapName, mapText, parsedMap).message);
    const error = program.problems.find(isError);
    if (error) return invalidAt(text, error);
    const trace = run(map, program);
    const { outcome, bonuses, boxes } = trace;
    const message = outcome === 'won' ? null : explainRun(map, trace).message;
    return { outcome, bonuses, totalBonuses: map.bonuses.length, boxes, message };
  });
  return { results, tiles: map && printRows(map).join('\n') };
}

/** From best to worst. */
export const STANDINGS = ['at-par', 'won', 'too-many-boxes', 'not-won', 'invalid'] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingOf({ outcome, boxes, par }: Mark): Standing {
  if (outcome === 'won') return par?.optimal && boxes === par.boxes ? 'at-par' : 'won';
  return outcome === 'too-many-boxes' || outcome === 'invalid' ? outcome : 'not-won';
}

export const countWon = (marks: readonly (Mark | null)[]): number =>
  marks.filter((mark) => mark?.outcome === 'won').length;

export const countAtPar = (marks: readonly (Mark | null)[]): number =>
  marks.filter((mark) => mark && standingOf(mark) === 'at-par').length;
