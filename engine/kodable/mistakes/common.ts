import { byKeys } from '../../common/groups';
import { classGridOf } from '../marking/class-grid';
import type { Mark, Marking } from '../marking/mark';
import { MISTAKE_CODES, type MistakeCode } from './mistake';

/** All who made one kind of mistake in one lesson. */
export interface CommonMistake {
  readonly code: MistakeCode;
  readonly marks: readonly Mark[];
  /** One that has it in the box where most of them do. */
  readonly example: Mark;
}

export interface LessonMistakes {
  /** The programs that count: each pupil's best, if it was attempted. There is at least one. */
  readonly marks: readonly Mark[];
  /** The most frequent first. */
  readonly mistakes: readonly CommonMistake[];
}

export const groupsOf = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] => [
  ...byKeys(items, (item) => [keyOf(item)]).values(),
];

/** Each lesson's mistakes, whichever variants they were made on. With no course, each map is a lesson. */
export function mistakesByLesson(marking: Marking): LessonMistakes[] {
  const grid = classGridOf(marking);
  const counted = grid
    ? grid.lessons.flatMap((_, column) => grid.rows.flatMap(({ cells }) => cells[column] ?? []))
    : marking.marks;
  const attempts = counted.filter(({ isAttempted, mapText }) => isAttempted && mapText !== null);
  return groupsOf(attempts, ({ lesson, mapText }) => lesson ?? mapText).map((marks) => ({
    marks,
    mistakes: MISTAKE_CODES.map((code) => ({ code, marks: marks.filter(({ mistake }) => mistake?.code === code) }))
      .filter((group) => group.marks.length > 0)
      .sort((a, b) => b.marks.length - a.marks.length)
      .map((group) => ({ ...group, example: typicalOf(group.marks) })),
  }));
}

function typicalOf(marks: readonly Mark[]): Mark {
  const byBox = groupsOf(marks, ({ mistake }) => JSON.stringify(mistake?.box));
  return byBox.sort((a, b) => b.length - a.length)[0][0];
}
