import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../art/common/geometry';
import type { Instruction } from '../../../engine/kodable';
import { TAP_SLOP } from '../../common/board/gestures';
import { useLatest } from '../../common/host';
import type { BoxAddress } from '../program/sync';
import type { DropPlace } from './actions';

export interface Cargo {
  readonly instruction: Instruction;
  /** Its box in the program; absent if it comes from the palette. */
  readonly from?: BoxAddress;
}

export interface Drag extends Cargo {
  readonly at: Point;
  /** Null outside the row of boxes. */
  readonly place: DropPlace | null;
}

function placeAt({ x, y }: Point, cargo: Cargo): DropPlace | null {
  const under = document.elementFromPoint(x, y);
  const slot = under?.closest<HTMLElement>('[data-slot]')?.dataset;
  // A box that is only being carried past a loop must not replace one of its moves.
  const isWelcome = !cargo.from || cargo.from.slot !== undefined || slot?.empty !== undefined;
  if (slot && cargo.instruction.kind === 'move' && isWelcome) {
    return { owner: slot.owner === 'definition' ? 'definition' : Number(slot.owner), slot: Number(slot.slot) };
  }
  const row = under?.closest('.boxes');
  if (!row) return null;
  const before = [...row.querySelectorAll<HTMLElement>('[data-index]')].findLast((item) => {
    const { left, right, top, bottom } = item.getBoundingClientRect();
    return y > bottom || (y >= top - 6 && x > (left + right) / 2);
  });
  return { index: before ? Number(before.dataset.index) + 1 : 0 };
}

/** Dragging by pointer events, which unlike the browser's own also work with a finger. */
export function useDrag(onDrop: (drag: Drag) => void): [Drag | null, (event: PointerEvent, cargo: Cargo) => void] {
  const [drag, setDrag] = useState<Drag | null>(null);
  const drop = useLatest(onDrop);
  const listening = useRef<AbortController>(null);
  useLayoutEffect(() => () => listening.current?.abort(), []);

  const begin = (down: PointerEvent, cargo: Cargo): void => {
    if (down.button !== 0) return;
    listening.current?.abort();
    const { signal } = (listening.current = new AbortController());
    let latest: Drag | null = null;
    const move = ({ clientX: x, clientY: y, pointerId }: PointerEvent): void => {
      // A hand that rests on the screen must not carry the box away.
      if (pointerId !== down.pointerId) return;
      if (!latest && Math.hypot(x - down.clientX, y - down.clientY) < 2 * TAP_SLOP) return;
      setDrag((latest = { ...cargo, at: { x, y }, place: placeAt({ x, y }, cargo) }));
    };
    const end = ({ type, pointerId }: PointerEvent): void => {
      if (pointerId !== down.pointerId) return;
      listening.current?.abort();
      setDrag(null);
      if (!latest || type !== 'pointerup') return;
      // A drag that ends where it began is followed by a click, which must not act as well.
      document.addEventListener('click', (click) => click.stopPropagation(), {
        capture: true,
        signal: AbortSignal.timeout(0),
      });
      drop.current(latest);
    };
    document.addEventListener('pointermove', move, { signal });
    document.addEventListener('pointerup', end, { signal });
    document.addEventListener('pointercancel', end, { signal });
  };
  return [drag, begin];
}
