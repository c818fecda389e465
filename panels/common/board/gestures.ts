import { useRef } from 'preact/hooks';
import type { Point } from '../../../art/common/geometry';

/** All points are in pixels from the element's top left corner. */
export interface Gestures {
  readonly pan: (by: Point) => void;
  readonly zoom: (factor: number, about: Point) => void;
  readonly tap: (at: Point) => void;
  readonly hover: (at: Point | null) => void;
  /** If given, one finger or the left button draws instead of panning. */
  readonly draw?: (at: Point, phase: DrawPhase) => void;
}

export type DrawPhase = 'start' | 'move' | 'end' | 'cancel';

/** A press that moves less than this is a tap. */
export const TAP_SLOP = 7;

type Listener<Kind> = (event: Kind & { currentTarget: HTMLElement }) => void;

interface GestureListeners {
  onPointerDown: Listener<PointerEvent>;
  onPointerMove: Listener<PointerEvent>;
  onPointerUp: Listener<PointerEvent>;
  onPointerCancel: Listener<PointerEvent>;
  onPointerLeave: Listener<PointerEvent>;
  onWheel: Listener<WheelEvent>;
}

function pointOf(event: MouseEvent & { currentTarget: HTMLElement }): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns the mouse, pen and fingers into taps, drags and pinches. */
export function useGestures({ pan, zoom, tap, hover, draw }: Gestures): GestureListeners {
  const { current: state } = useRef<{ pointers: Map<number, Point>; mode: 'tap' | 'pan' | 'draw' }>({
    pointers: new Map(),
    mode: 'pan',
  });
  const release =
    (isCancelled: boolean): Listener<PointerEvent> =>
    (event) => {
      if (!state.pointers.delete(event.pointerId)) return;
      if (state.mode === 'draw') draw?.(pointOf(event), isCancelled ? 'cancel' : 'end');
      else if (state.mode === 'tap' && !isCancelled) tap(pointOf(event));
      state.mode = 'pan';
    };

  return {
    onPointerDown(event) {
      const at = pointOf(event);
      event.currentTarget.setPointerCapture(event.pointerId);
      if (state.mode === 'draw') draw?.(at, 'cancel');
      state.pointers.set(event.pointerId, at);
      state.mode = state.pointers.size > 1 || event.button !== 0 ? 'pan' : draw ? 'draw' : 'tap';
      if (state.mode === 'draw') draw?.(at, 'start');
    },
    onPointerMove(event) {
      const [at, before] = [pointOf(event), state.pointers.get(event.pointerId)];
      if (!before) return hover(at);
      if (state.mode === 'draw') return draw?.(at, 'move');
      if (state.mode === 'tap' && distance(at, before) < TAP_SLOP) return;
      state.mode = 'pan';
      const other = [...state.pointers].find(([id]) => id !== event.pointerId)?.[1];
      state.pointers.set(event.pointerId, at);
      if (other) zoom(distance(at, other) / Math.max(1, distance(before, other)), other);
      pan({ x: (at.x - before.x) / state.pointers.size, y: (at.y - before.y) / state.pointers.size });
    },
    onPointerUp: release(false),
    onPointerCancel: release(true),
    onPointerLeave: () => hover(null),
    onWheel(event) {
      event.preventDefault();
      zoom(1.0015 ** -(event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30)), pointOf(event));
    },
  };
}
