import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Area, numberingStep } from '../../../art/common/geometry';
import { classes } from '../controls';
import { BORDER, type View } from './camera';

interface RulerProps {
  readonly axis: 'x' | 'y';
  readonly view: View;
  readonly area: Area;
  /** The column or row to pick out, from 0. */
  readonly marked?: number;
}

/** The column or row numbers, along the edge of the grid or of the view. */
export function Ruler({ axis, view: { scale, origin }, area, marked }: RulerProps): JSX.Element {
  const [first, last] = axis === 'x' ? [area.left + 1, area.right] : [area.top + 1, area.bottom];
  const numbers = useMemo(() => {
    const room = axis === 'x' ? 4 + 7 * String(last).length : 14;
    const step = numberingStep(scale, room);
    const own = marked === undefined ? undefined : marked + 1;
    const shown = Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(
      (number) =>
        number === own || (number % step === 0 && (own === undefined || Math.abs(number - own) * scale >= room)),
    );
    return shown.map((number) => (
      <span
        key={number}
        class={classes(number === own && 'marked')}
        style={{ [axis === 'x' ? 'left' : 'top']: `${(number - 0.5) * scale}px` }}
      >
        {number}
      </span>
    ));
  }, [first, last, scale, marked]);
  const inset = Math.max(0, Math.round(origin[axis === 'x' ? 'y' : 'x'] - BORDER * scale));
  const [outer, inner] = axis === 'x' ? ['Y', 'X'] : ['X', 'Y'];
  return (
    <div class={`ruler ruler-${axis}`} aria-hidden="true" style={{ transform: `translate${outer}(${inset}px)` }}>
      <div style={{ transform: `translate${inner}(${origin[axis]}px)` }}>{numbers}</div>
    </div>
  );
}
