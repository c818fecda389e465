import { kept } from '../../common/groups';
import { isError } from '../../common/problem';
import type { GameMap } from '../map/map';
import { parseMap } from '../map/parse';
import { printRows } from '../map/print';
import { mistakeOf, SYNTAX_MISTAKE } from '../mistakes/mistake';
import { brokenMapProblem } from '../pairing';
import { parseProgram } from '../program/parse';
import { printProgram } from '../program/print';
import type { ParsedProgram } from '../program/syntax';
import { explainRun } from '../run/explain';
import { run } from '../run/run';
import { variantOfProgramText } from '../variants/program-text';
import { VARIANT_COUNT, variantOfMap } from '../variants/variant';
import { invalid, invalidAt, type Result } from './mark';
import { parseWithoutLoad } from './without-load';

export interface Submission {
  readonly text: string;
  /** What to call its map in a message. */
  readonly mapName: string;
  /** True on a teacher's map. */
  readonly ignoresLoad: boolean;
  /** In a course: the lesson's starter program, which may be empty. */
  readonly starter?: string;
  /** Of the map and of the starter. */
  readonly variant?: number;
}

export interface MapResults {
  readonly results: readonly Result[];
  /** The map's bare tiles, the same however its file is written. Null if it has errors. */
  readonly tiles: string | null;
}

const firstOf = (variant: number): number => ((variant - 1) % VARIANT_COUNT) + 1;

const COMMENTS_AND_SPACES = /^\s*load\b[^\r\n"]*("[^\r\n"]*")?|(\/\/|#).*|\s/gim;

/** Two texts with the same one are the same attempt. */
const gistOf = (text: string, program: ParsedProgram): string =>
  program.isValid
    ? printProgram({ instructions: program.instructions, definition: program.definition })
    : text.replace(COMMENTS_AND_SPACES, '');

/** Runs many programs on one map, which is read only once. One that loses is also tried on each of `variants`. */
export function runAll(
  mapText: string,
  submissions: readonly Submission[],
  variants: readonly number[] = [],
): MapResults {
  const parsedMap = parseMap(mapText);
  const { map: original } = parsedMap;
  const others = [...new Set(variants.map(firstOf))];
  const [maps, starters, known] = [new Map<number, GameMap>(), new Map<string, string>(), new Map<string, Result>()];
  const alike = new Map<string, Result>();

  function isUntouched({ text, starter }: Submission, program: ParsedProgram, variant: number): boolean {
    if (starter === undefined) return false;
    if (program.isValid && program.instructions.length === 0 && !program.definition) return true;
    const gist = kept(starters, `${variant} ${starter}`, () => {
      const theirs = variantOfProgramText(starter, variant);
      return gistOf(theirs, parseWithoutLoad(theirs));
    });
    return gistOf(text, program) === gist;
  }

  function resultOf(submission: Submission, variant: number): Result {
    const { text, mapName, ignoresLoad } = submission;
    const program = ignoresLoad ? parseWithoutLoad(text) : parseProgram(text);
    if (!original) return invalid(brokenMapProblem(program, mapName, mapText, parsedMap).message);
    const error = program.problems.find(isError);
    if (error) {
      const isAttempted = !isUntouched(submission, program, variant);
      return { ...invalidAt(text, error), isAttempted, mistake: isAttempted ? SYNTAX_MISTAKE : null };
    }
    // Most differ only in their comments and spacing.
    const key = [variant, JSON.stringify(submission.starter), gistOf(text, program)].join('\n');
    return kept(alike, key, () => resultOfRun(original, submission, program, variant));
  }

  function resultOfRun(first: GameMap, submission: Submission, program: ParsedProgram, variant: number): Result {
    const mapOf = (number: number): GameMap => kept(maps, number, () => variantOfMap(first, number));
    const map = mapOf(variant);
    const trace = run(map, program);
    const { outcome, bonuses, boxes } = trace;
    const isAttempted = outcome === 'won' || !isUntouched(submission, program, variant);
    const isLost = isAttempted && outcome !== 'won';
    return {
      outcome,
      bonuses,
      totalBonuses: map.bonuses.length,
      boxes,
      isAttempted,
      message: outcome === 'won' ? null : explainRun(map, trace).message,
      mistake: isLost ? mistakeOf(map, program, trace) : null,
      winsOnVariants: isLost ? others.filter((other) => run(mapOf(other), program).outcome === 'won') : [],
    };
  }

  // In a class, many programs are the same to the letter.
  const results = submissions.map((submission) => {
    const variant = firstOf(submission.variant ?? 1);
    const key = [variant, submission.mapName, JSON.stringify(submission.starter), submission.text].join('\n');
    return kept(known, key, () => resultOf(submission, variant));
  });
  return { results, tiles: original && printRows(original).join('\n') };
}
