import { kindOfFile } from './misnamed';
import type { Work } from './place';

const withoutSuffixes = (file: string): string => file.replace(/\.[^/]*$/, '');

/** Of one pupil's files, those for no lesson that may be the work which they seem not to have handed in. */
export function unplacedOf(files: readonly Work[], lessonCount: number): readonly Work[] {
  if (files.every(({ kind }) => kind === 'other')) return files;
  const placed = files.filter(({ mapFile }) => mapFile !== null);
  const hasGaps = new Set(placed.map(({ mapFile }) => mapFile)).size < lessonCount;
  const mayFillGap = (file: string): boolean =>
    hasGaps &&
    kindOfFile(file) !== 'course' &&
    !placed.some((twin) => withoutSuffixes(twin.file) === withoutSuffixes(file));
  return files.filter(({ file, kind, mapFile }) => mapFile === null && (kind !== 'other' || mayFillGap(file)));
}
