import {
  MAP_SUFFIX,
  PROGRAM_SUFFIX,
  VARIANT_COUNT,
  variantBetween,
  variantNumberIn,
  variantOfMapText,
  variantOfProgramText,
} from '../../../engine/kodable';
import type { Publication } from '../../common/publication';
import { isOwnMapFile, type Work } from './work';

/** Says which variant the work is in. With no dot in front, a learning platform keeps it as surely as the programs. */
const NUMBER_FILE = 'pupil.variant';

export const numberOf = (work: Work): number | null => variantNumberIn(work.textOf(NUMBER_FILE) ?? '');

/** Ids that follow each other get variants that do. Work on a platform depends on this, so a test pins it. */
export const variantForId = (id: string): number =>
  [...id].reduce((sum, character) => (sum * 31 + (character.codePointAt(0) ?? 0)) % VARIANT_COUNT, 0) + 1;

/** A pupil's own maps have no variants. */
export const inOtherVariant = (path: string, text: string, from: number | null, to: number | null): string =>
  path.endsWith(PROGRAM_SUFFIX) && !isOwnMapFile(path)
    ? variantOfProgramText(text, variantBetween(from ?? 1, to ?? 1))
    : text;

/** The programs turn with the maps, so what was won stays won. Without a number, the lessons are as published. */
export function changeNumber(work: Work, number: number | null): void {
  const before = numberOf(work);
  if (number === before) return;
  for (const path of work.ownPaths())
    work.change(path, inOtherVariant(path, work.textOf(path) ?? '', before, number), work.own(path)?.at);
  work.change(NUMBER_FILE, String(number ?? ''));
}

export const filesInVariant = (files: Publication['files'], variant: number): Publication['files'] =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      path.endsWith(MAP_SUFFIX) ? (variantOfMapText(text, variant) ?? text) : inOtherVariant(path, text, 1, variant),
    ]),
  );
