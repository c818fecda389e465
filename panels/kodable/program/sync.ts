import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { toHost, toPanel } from '../../../app/common/messages';
import { type Span, touches } from '../../../engine/common/text';
import { moveAt, type Origin, type ParsedProgram } from '../../../engine/kodable';
import { host, useMessage } from '../../common/host';
import type { Level } from './level';

/** A box of the program: a top-level instruction, a move inside one, or the definition. */
export interface BoxAddress {
  readonly owner: number | 'definition';
  readonly slot?: number;
}

export const addressOf = ({ instruction, within, slot }: Origin): BoxAddress =>
  within === 'top' ? { owner: instruction } : { owner: within === 'loop' ? instruction : 'definition', slot };

export const sameAddress = (a: BoxAddress | null, b: BoxAddress): boolean => a?.owner === b.owner && a.slot === b.slot;

/** True if a move of the run comes from this box. */
export function comesFrom(origin: Origin, { owner, slot }: BoxAddress): boolean {
  const isOwned = owner === 'definition' ? origin.within === 'function' : origin.instruction === owner;
  return isOwned && (slot === undefined || slot === origin.slot);
}

function partsOf(
  program: ParsedProgram,
  owner: BoxAddress['owner'],
): { span: Span | null; moves: readonly { span: Span }[] } {
  if (owner === 'definition') return { span: program.definitionSpan, moves: program.definition ?? [] };
  const instruction = program.instructions.at(owner);
  return { span: instruction?.span ?? null, moves: instruction?.kind === 'loop' ? instruction.body : [] };
}

export function addressAt(program: ParsedProgram, offset: number): BoxAddress | null {
  const index = program.instructions.findIndex(({ span }) => touches(span, offset));
  const owner = index < 0 ? 'definition' : index;
  const { span, moves } = partsOf(program, owner);
  const slot = moves.findIndex((move) => touches(move.span, offset));
  return span && touches(span, offset) ? { owner, slot: slot < 0 ? undefined : slot } : null;
}

export interface Sync {
  readonly litSteps: ReadonlySet<number>;
  /** Lights a box's part of the path, and selects its text. */
  readonly pick: (address: BoxAddress | null) => void;
}

/** Ties the editor to the panel. While the text has errors its spans are out of date, so `isCurrent` is false. */
export function useSync({ program, trace }: Level, running: Origin | null, isCurrent: boolean): Sync {
  const [pointer, setPointer] = useState<{ offset: number } | BoxAddress | null>(null);
  useMessage(toPanel.cursor, (offset) => setPointer({ offset }));

  useLayoutEffect(() => {
    const call = running?.within === 'function' ? [program.instructions[running.instruction].span] : [];
    host.send(toHost.highlight, { spans: running && isCurrent ? [moveAt(program, running).span, ...call] : [] });
  }, [running, isCurrent]);

  const litSteps = useMemo(() => {
    const address = pointer && 'offset' in pointer ? addressAt(program, pointer.offset) : pointer;
    const steps = new Set<number>();
    for (const [step, { origin, dropped }] of (address && isCurrent ? trace.segments : []).entries()) {
      if (address && (comesFrom(origin, address) || (dropped && comesFrom(dropped.origin, address)))) steps.add(step);
    }
    return steps;
  }, [trace, pointer, isCurrent]);

  const pick = (address: BoxAddress | null): void => {
    setPointer(address);
    if (!address || !isCurrent) return;
    const { span, moves } = partsOf(program, address.owner);
    const chosen = address.slot === undefined ? span : moves.at(address.slot)?.span;
    if (chosen) host.send(toHost.select, { span: chosen });
  };
  return { litSteps, pick };
}
