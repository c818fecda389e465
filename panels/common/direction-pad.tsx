import type { JSX } from 'preact';
import { type Direction, DIRECTIONS } from '../../engine/common/grid';
import { t } from '../../engine/common/translation';
import { Icon } from './controls';

interface PadProps {
  readonly onPress: (direction: Direction) => void;
  /** For games in which a held direction repeats. */
  readonly onRelease?: (direction: Direction) => void;
}

/** Arrow keys for fingers. It acts on the way down, and leaves the keyboard's focus where it is. */
export const DirectionPad = ({ onPress, onRelease }: PadProps): JSX.Element => (
  <div class="direction-pad" role="group" aria-label={t('Directions')}>
    {DIRECTIONS.map((direction) => (
      <button
        type="button"
        key={direction}
        class="button look-icon"
        style={{ gridArea: direction }}
        aria-label={direction}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
          onPress(direction);
        }}
        onLostPointerCapture={() => onRelease?.(direction)}
        onClick={({ detail }) => {
          // A click with no pointer comes from a key or a screen reader.
          if (detail > 0) return;
          onPress(direction);
          onRelease?.(direction);
        }}
      >
        <Icon name={`arrow-${direction.toLowerCase()}`} />
      </button>
    ))}
  </div>
);
