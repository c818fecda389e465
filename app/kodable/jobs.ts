import type { Pack } from '../../art/kodable/worksheet/pack';
import type { SheetLesson } from '../../art/kodable/worksheet/sheet';
import type {
  Allowed,
  Attempt,
  CodeLanguage,
  GameMap,
  Hint,
  MapRequestWithPar,
  MapResults,
  Ruling,
  Solution,
  Submission,
  TextHint,
} from '../../engine/kodable';
import { jobType } from '../common/jobs';

export interface SolveInput {
  /** The text of a valid map. */
  readonly mapText: string;
  readonly seconds: number;
}

export interface HintInput extends SolveInput {
  readonly programText: string;
}

/** A new map and a minimal program for it, as text. */
export interface NewMap {
  readonly title: string;
  readonly map: string;
  readonly program: string;
  readonly boxes: number;
}

interface PictureInput {
  /** The title, if the map has none of its own. */
  readonly name: string;
  /** Not its text, since reading a map of millions of rows again would double the memory. */
  readonly map: GameMap;
  /** A valid program, to show its run. */
  readonly programText: string | null;
}

export const solveJob = jobType<SolveInput & { readonly allow?: Allowed }, Solution, Solution>('kodable/solve');

/** The program may have errors. */
export const hintJob = jobType<HintInput, never, TextHint>('kodable/hint');

/** For a valid program. A hint knows how much of it can stay, and a whole way on from there. */
export const finishJob = jobType<HintInput, never, Hint>('kodable/finish');

export const generateJob = jobType<MapRequestWithPar, never, NewMap | { readonly failure: string }>('kodable/generate');

/** The map may have errors. */
export const markJob = jobType<
  { mapText: string; submissions: readonly Submission[]; variants: readonly number[] },
  never,
  MapResults
>('kodable/mark');

/** For each program, only where it goes wrong, or null if that is not found. The time limit is for each. */
export const firstHintsJob = jobType<SolveInput & { programs: readonly string[] }, never, (string | null)[]>(
  'kodable/first-hints',
);

/** `seconds` is for finding par. */
export const judgeJob = jobType<SolveInput & { readonly attempt: Attempt }, never, Ruling>('kodable/judge');

/** Gives the text of an SVG file. */
export const pictureJob = jobType<PictureInput, never, string>('kodable/picture');

export const modelAnswerJob = jobType<{ map: GameMap; starter: string; seconds: number }, never, Solution>(
  'kodable/model-answer',
);

/** Gives the text of an SVG file. */
export const worksheetJob = jobType<SheetLesson, never, string>('kodable/worksheet');

/** Gives the text of a web page. */
export const packJob = jobType<Pack, never, string>('kodable/pack');

export const showAsJob = jobType<{ language: CodeLanguage; text: string }, never, string>('kodable/show-as');
