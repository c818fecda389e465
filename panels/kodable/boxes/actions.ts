import type { BoxEdit, Instruction, Program, Slot } from '../../../engine/kodable';
import { DEFINITION_MOVES, LOOP_MOVES } from '../../../engine/kodable';
import type { BoxAddress } from '../program/sync';

/** An edit, and the box that is selected after it. */
export interface Change {
  readonly edit: BoxEdit;
  readonly selected: BoxAddress | null;
}

/** Where something is dropped: between two instructions, or into a slot. */
export type DropPlace = { readonly index: number } | Slot;

/** Where the palette puts its next instruction: into the selected slot, after the selected box, or at the end. */
export function placeFor(program: Program, selected: BoxAddress | null, instruction: Instruction): DropPlace {
  if (selected?.slot !== undefined && instruction.kind === 'move')
    return { owner: selected.owner, slot: selected.slot };
  return { index: typeof selected?.owner === 'number' ? selected.owner + 1 : program.instructions.length };
}

/** A new loop or function selects its first slot, and each slot the next, so that it is filled by clicks alone. */
export function put(program: Program, instruction: Instruction, place: DropPlace): Change | null {
  const stayAt = (index: number, count: number): BoxAddress | null => (index < count - 1 ? { owner: index } : null);
  if ('index' in place) {
    const { index } = place;
    const edit: BoxEdit = { kind: 'insert', index, instruction };
    if (instruction.kind === 'loop') return { edit, selected: { owner: index, slot: 0 } };
    if (instruction.kind === 'call' && !program.definition) return { edit, selected: { owner: 'definition', slot: 0 } };
    return { edit, selected: stayAt(index, program.instructions.length + 1) };
  }
  if (instruction.kind !== 'move') return null;
  const { owner, slot } = place;
  const edit: BoxEdit = { kind: 'fill', owner, slot, move: instruction };
  if (slot + 1 < (owner === 'definition' ? DEFINITION_MOVES : LOOP_MOVES))
    return { edit, selected: { owner, slot: slot + 1 } };
  return { edit, selected: owner === 'definition' ? null : stayAt(owner, program.instructions.length) };
}

/** Removes the selected instruction, or else the last. A slot cannot be empty, so its whole loop goes. */
export function removal(program: Program, selected: BoxAddress | null): Change | null {
  const count = program.instructions.length;
  if (selected?.owner === 'definition' || count === 0) {
    const isUnused = program.definition && !program.instructions.some(({ kind }) => kind === 'call');
    return isUnused ? { edit: { kind: 'remove-definition' }, selected: null } : null;
  }
  const index = selected?.owner ?? count - 1;
  return { edit: { kind: 'remove', index }, selected: index < count - 1 ? { owner: index } : null };
}

/** The instruction or definition that a removal would take. */
export function removedBy(program: Program, selected: BoxAddress | null): BoxAddress['owner'] | null {
  const edit = removal(program, selected)?.edit;
  return !edit ? null : edit.kind === 'remove' ? edit.index : 'definition';
}

export function shift(program: Program, selected: BoxAddress | null, by: number): Change | null {
  if (typeof selected?.owner !== 'number') return null;
  const to = selected.owner + by;
  const isPossible = by !== 0 && to >= 0 && to < program.instructions.length;
  return isPossible ? { edit: { kind: 'reorder', index: selected.owner, to }, selected: { owner: to } } : null;
}
