// A row of boxes in words.
import { t, tList } from '../../common/translation';
import { colourText } from '../map/names';
import { boxesOf, type Instruction, type Move } from '../program/program';
import type { BoxProgram, Slot } from './boxes';

export function boxName(instruction: Instruction): string {
  if (instruction.kind !== 'move') return instruction.kind === 'loop' ? 'Loop' : 'Function';
  return instruction.colour
    ? t('{direction} on {colour}', { direction: instruction.direction, colour: colourText(instruction.colour) })
    : instruction.direction;
}

function namesIn({ instructions, definition, emptySlots }: BoxProgram): string[] {
  const filled = (moves: readonly Move[], owner: Slot['owner']): Move[] =>
    moves.filter((_, slot) => !emptySlots.some((empty) => empty.owner === owner && empty.slot === slot));
  return [
    ...instructions.flatMap((each, index) => [each, ...(each.kind === 'loop' ? filled(each.body, index) : [])]),
    ...filled(definition ?? [], 'definition'),
  ].map(boxName);
}

const MOST_NAMED = 6;

/** What an edit did to the boxes, or null if they read the same. */
export function narrateEdit(before: BoxProgram, after: BoxProgram, limit: number | null): string | null {
  const [old, now] = [namesIn(before), namesIn(after)];
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const [gone, come] = [old, now].map((names) => names.slice(head, names.length - tail));
  if (gone.length + come.length === 0) return null;

  const used = boxesOf(after);
  const total =
    limit === null
      ? t('That makes {used, plural, one {# box} other {# boxes}}.', { used })
      : t('That makes {used} of {limit, plural, one {# box} other {# boxes}}.', { used, limit });
  if (gone.length + come.length > MOST_NAMED) return `${t('The program has changed.')} ${total}`;
  const [removed, added] = [gone, come].map((names) => tList(names, 'and'));
  if (gone.length === 0) return `${t('Added {boxes}.', { boxes: added })} ${total}`;
  if (come.length === 0) return `${t('Removed {boxes}.', { boxes: removed })} ${total}`;
  return `${t('Changed {removed} to {added}.', { removed, added })} ${total}`;
}
