import { byKeys } from '../../common/groups';
import { t, tList } from '../../common/translation';
import { visible } from '../../common/words';
import type { MistakeCode } from '../mistakes/mistake';
import { VARIANT_COUNT } from '../variants/variant';
import type { ClassGrid } from './class-grid';
import { lessonOf, shown } from './lessons';
import type { Mark, Marking } from './mark';
import type { Work } from './place';

const MOST_NAMED = 3;

/** What was left out or guessed for its name. */
export function placingNotes(work: readonly Work[], unplaced: ReadonlySet<Work>): string[] {
  return work.flatMap((each) => {
    const { file: path, kind, mapFile, failure, isGuessed, overruled } = each;
    const file = visible(path);
    if (isGuessed && mapFile !== null)
      return t('{file} is taken to be for {lesson}.', { file, lesson: shown(lessonOf(mapFile)) });
    if (overruled !== null && mapFile !== null) {
      const values = { file, lesson: shown(lessonOf(mapFile)), other: shown(lessonOf(overruled)) };
      return t('{file} is marked as {lesson}, but it loads the map of {other}. If it is for that, rename it.', values);
    }
    if (kind === 'misnamed' && mapFile === null) return t('{file} is not marked. {why}', { file, why: failure ?? '' });
    if (kind !== 'other' || !unplaced.has(each)) return [];
    return t('{file} is not marked. Look inside it: it is not named like a program.', { file });
  });
}

/** What a teacher should know beside the marks. `grid` is the class table, if it is shown. */
export function notesOf(marking: Marking, grid: ClassGrid | null): string[] {
  const { assumption, passedOver } = marking;
  const ofTable = grid
    ? [assumption ?? [], grid.rivals.map(rivalsNote), grid.strays.map(strayNote)].flat()
    : absenceNotes(marking);
  return [...ofTable, ...passedOver, ...variantNotes(marking)];
}

/** A list of programs has no row for them. */
function absenceNotes({ pupils }: Marking): string[] {
  const names = pupils.filter(({ isAbsent, rosterRow }) => isAbsent && rosterRow).map(({ label }) => shown(label));
  return names.length > 0 ? [t('Nothing was handed in by {names}.', { names: tList(names, 'and') })] : [];
}

function rivalsNote(rivals: readonly Mark[]): string {
  const files = rivals.map(({ file }) => visible(file));
  const values = { files: tList(files, 'and'), best: files[0] };
  return t('{files} are for the same lesson. Only the best counts: {best}.', values);
}

const strayNote = ({ file, lesson, message }: Mark): string =>
  lesson === null
    ? t('{file} is not in the table. {why}', { file: visible(file), why: message ?? '' })
    : t("{file} is not in the table. It is in no pupil's folder.", { file: visible(file) });

/** Any two moves at a right angle are the answer to some variant of a corner. */
const MOST_BOXES_BY_CHANCE = 2;
const ONE_SLIP: readonly (MistakeCode | undefined)[] = [
  'opposite-direction',
  'wrong-direction',
  'wrong-colour',
  'wrong-order',
];

/** Then no other pupil is named, since that would suggest copying. */
const mayBeChance = ({ boxes, mistake }: Mark): boolean =>
  (boxes ?? 0) <= MOST_BOXES_BY_CHANCE || ONE_SLIP.includes(mistake?.code);

/** Then the numbers are wrong, and nobody has copied. */
function mostWinOnlyElsewhere(marks: readonly Mark[]): boolean {
  const byPupil = [...byKeys(marks, ({ pupil, isAttempted }) => (isAttempted ? [pupil] : [])).values()];
  const count = (own: Mark[], holds: (mark: Mark) => boolean): number => own.filter(holds).length;
  const misplaced = byPupil.filter(
    (own) => count(own, (it) => it.winsOnVariants.length > 0) > count(own, (it) => it.outcome === 'won'),
  );
  return misplaced.length > Math.max(1, byPupil.length / 2);
}

function variantNotes({ marks, pupils }: Marking): string[] {
  if (mostWinOnlyElsewhere(marks))
    return [
      t(
        'Most pupils win on another variant than their own. Use the roster that the work was handed out with, in the same order, or give it a Variant column.',
      ),
    ];
  const byKey = new Map(pupils.map((pupil) => [pupil.key, pupil]));
  const byVariant = byKeys(pupils, ({ variant }) => [((variant - 1) % VARIANT_COUNT) + 1]);
  return marks.flatMap((mark) => {
    const { file, pupil, winsOnVariants } = mark;
    if (winsOnVariants.length === 0) return [];
    const other = winsOnVariants.find((variant) => byVariant.has(variant)) ?? winsOnVariants[0];
    const names = winsOnVariants.flatMap((variant) => byVariant.get(variant)?.slice(0, MOST_NAMED) ?? []);
    const values = { file: visible(file), own: byKey.get(pupil ?? '')?.variant ?? 1, other };
    if (mayBeChance(mark))
      return t('{file} loses on its variant, {own}. It wins on variant {other}, as a simple slip would.', values);
    if (names.length === 0) return t('{file} loses on its variant, {own}, but wins on variant {other}.', values);
    return t('{file} loses on its variant, {own}, but wins on that of {names}.', {
      ...values,
      names: tList(
        names.slice(0, MOST_NAMED).map(({ label }) => shown(label)),
        'or',
      ),
    });
  });
}
