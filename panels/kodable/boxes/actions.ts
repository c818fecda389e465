import type { BoxEdit, BoxProgram, Instruction, Move, Program, Slot } from '../../../engine/kodable';
import { DEFINITION_MOVES } from '../../../engine/kodable';
import { type BoxAddress, sameAddress } from '../program/sync';

/** An edit, and the box that is selected after it. */
export interface Change {
  readonly edit: BoxEdit;
  readonly selected: BoxAddress | null;
}

/** Where something is dropped: between two instructions, or into a slot. */
export type DropPlace = { readonly index: number } | Slot;

export const isEmpty = ({ emptySlots }: BoxProgram, address: BoxAddress): boolean =>
  emptySlots.some((empty) => sameAddress(empty, address));

const slotOf = (address: BoxAddress | null): Slot | null =>
  address?.slot === undefined ? null : { owner: address.owner, slot: address.slot };

const fill = (slot: Slot, move: Move | null): BoxEdit => ({ kind: 'fill', ...slot, move });

const together = (...edits: BoxEdit[]): Change => ({ edit: { kind: 'several', edits }, selected: null });

/** A move goes into the selected slot, or else the first empty one. All else goes after the selected box, or at the end. */
export function placeFor(program: BoxProgram, selected: BoxAddress | null, instruction: Instruction): DropPlace {
  const slot = slotOf(selected) ?? program.emptySlots.at(0);
  if (slot && instruction.kind === 'move') return slot;
  return { index: typeof selected?.owner === 'number' ? selected.owner + 1 : program.instructions.length };
}

/** A new loop or function selects its first slot, and each slot the next empty one, so that taps alone fill it. */
export function put(program: BoxProgram, instruction: Instruction, place: DropPlace): Change | null {
  const stayAt = (index: number, count: number): BoxAddress | null => (index < count - 1 ? { owner: index } : null);
  if ('index' in place) {
    const { index } = place;
    const edit: BoxEdit = { kind: 'insert', index, instruction };
    if (instruction.kind === 'loop') return { edit, selected: { owner: index, slot: 0 } };
    if (instruction.kind === 'call' && !program.definition) return { edit, selected: { owner: 'definition', slot: 0 } };
    return { edit, selected: stayAt(index, program.instructions.length + 1) };
  }
  if (instruction.kind !== 'move') return null;
  const { owner } = place;
  const wasEmpty = isEmpty(program, place);
  const next = program.emptySlots.find((empty) => !sameAddress(empty, place));
  const after = wasEmpty && owner !== 'definition' ? stayAt(owner, program.instructions.length) : null;
  return { edit: fill(place, instruction), selected: next ?? after };
}

/** What the bin takes: the selected move or instruction, or else the last. From an empty slot it goes on to its owner. */
export function removedBy(program: BoxProgram, selected: BoxAddress | null): BoxAddress | null {
  const { instructions, definition } = program;
  if (selected?.slot !== undefined && !isEmpty(program, selected)) return selected;
  if (selected?.owner !== 'definition' && instructions.length > 0)
    return { owner: selected?.owner ?? instructions.length - 1 };
  return definition && { owner: 'definition' };
}

export function removal(program: BoxProgram, selected: BoxAddress | null): Change | null {
  const address = removedBy(program, selected);
  if (!address) return null;
  const slot = slotOf(address);
  if (slot) return { edit: fill(slot, null), selected: slot };

  const { instructions, emptySlots } = program;
  const { owner: index } = address;
  const calls = instructions.flatMap(({ kind }, at) => (kind === 'call' ? [at] : []));
  const isBlank = emptySlots.filter(({ owner }) => owner === 'definition').length === DEFINITION_MOVES;
  // A call can't stay without the function, and a blank function would only stop the program.
  if (index === 'definition' || (isBlank && calls.length === 1 && calls[0] === index)) {
    return together(...calls.reverse().map((at): BoxEdit => ({ kind: 'remove', index: at })), {
      kind: 'remove-definition',
    });
  }
  return { edit: { kind: 'remove', index }, selected: index < instructions.length - 1 ? { owner: index } : null };
}

export function shift(program: Program, selected: BoxAddress | null, by: number): Change | null {
  if (typeof selected?.owner !== 'number') return null;
  const to = selected.owner + by;
  const isPossible = by !== 0 && to >= 0 && to < program.instructions.length;
  return isPossible ? { edit: { kind: 'reorder', index: selected.owner, to }, selected: { owner: to } } : null;
}

/** A box of the program is dragged to another place in it. Two slots swap what they hold. */
export function carry(program: BoxProgram, instruction: Instruction, from: BoxAddress, to: DropPlace): Change | null {
  const slot = slotOf(from);
  if ('index' in to) {
    if (slot) return together(fill(slot, null), { kind: 'insert', index: to.index, instruction });
    const index = Number(from.owner);
    return shift(program, from, to.index - index - Number(to.index > index));
  }
  if (instruction.kind !== 'move') return null;
  if (!slot) return together(fill(to, instruction), { kind: 'remove', index: Number(from.owner) });
  const loop = to.owner === 'definition' ? null : program.instructions[to.owner];
  const displaced = (loop?.kind === 'loop' ? loop.body : program.definition)?.[to.slot] ?? null;
  return together(fill(to, instruction), fill(slot, isEmpty(program, to) ? null : displaced));
}
