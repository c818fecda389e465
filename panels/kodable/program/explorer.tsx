import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, neighbour, OUTSIDE, yOf } from '../../../engine/common/grid';
import { t } from '../../../engine/common/translation';
import { describeSurroundings, describeTile, type GameMap, nextLandmark } from '../../../engine/kodable';
import { useAnnouncer } from '../../common/announcer';
import type { BoardProps } from '../../common/board/board';
import { classes } from '../../common/controls';
import { ARROW_KEYS, handleKey, useKeys } from '../../common/keys';

export interface Explorer {
  /** Null until the user explores. */
  readonly cursor: Cell | null;
  /** For the element that takes the board's focus. */
  readonly handlers: BoardProps['handlers'];
  /** What is at the cursor, or how to begin. It follows that element. */
  readonly note: JSX.Element;
}

/** A cursor that goes over the map by keys and says what it finds. It has the arrow keys only while it is out. */
export function useExplorer(map: GameMap): Explorer {
  // Held outside state, because several keys may come between two renders.
  const { current: now } = useRef({ map, cell: map.start, isOut: false });
  if (now.map !== map) Object.assign(now, { map, cell: map.start, isOut: false });
  const [, setShown] = useState({});
  const [spoken, say] = useAnnouncer();
  const note = useRef<HTMLDivElement>(null);

  const goTo = (cell: Cell, ...more: string[]): void => {
    if (cell === OUTSIDE) return say(t('That is the edge of the map.'));
    setShown({ ...Object.assign(now, { cell, isOut: true }) });
    say([describeSurroundings(map, cell), ...more].join(' '));
  };
  const help = t(
    'Arrow keys go one tile, or further with Shift. Home goes to the start, End to the flag, and Esc stops.',
  );
  const begin = (): void => {
    note.current?.parentElement?.querySelector<HTMLElement>('.board-view')?.focus();
    goTo(now.cell, help);
  };
  const stop = (message: string): void => {
    if (!now.isOut) return;
    setShown({ ...Object.assign(now, { isOut: false }) });
    say(message);
  };
  useKeys({ e: begin });

  const steps = Object.entries(ARROW_KEYS).flatMap(([key, direction = 'Up']): [string, () => void][] => [
    [key, () => goTo(neighbour(map, now.cell, direction))],
    [`Shift+${key}`, () => goTo(nextLandmark(map, now.cell, direction))],
  ]);
  const keys = {
    ...Object.fromEntries(steps),
    Home: () => goTo(map.start),
    End: () => goTo(map.target),
    Escape: () => stop(t('You have stopped exploring.')),
  };
  return {
    cursor: now.isOut ? now.cell : null,
    handlers: { onKeyDown: (event) => handleKey(event, now.isOut ? keys : { Enter: begin }), onBlur: () => stop('') },
    note: (
      <div
        ref={note}
        class={classes(
          'explorer-note',
          now.isOut && 'exploring',
          now.isOut && yOf(map, now.cell) >= map.height / 2 && 'above',
        )}
      >
        <p aria-hidden="true" dir="auto">
          {now.isOut ? describeTile(map, now.cell) : howToExplore()}
        </p>
        {spoken}
      </div>
    ),
  };
}

export const howToExplore = (): string => t('Press E to explore the map.');
