import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MoveIcon } from '../../art/blocky/icons';
import type { MoveKind } from '../../engine/blocky';
import {
  bigger,
  describeBlock,
  describePath,
  isSolid,
  MOVE_HELP,
  moved,
  refusalOf,
  smaller,
} from '../../engine/blocky';
import { DIRECTIONS } from '../../engine/common/grid';
import { capitalised } from '../../engine/common/words';
import { Button, classes } from '../common/controls';
import { keyName, useKeys } from '../common/keys';
import type { Turn } from './turn';

const BUTTONS: readonly { kind: MoveKind; label: string; key: string }[] = [
  { kind: 'rotate-ccw', label: 'Turn left', key: 'l' },
  { kind: 'rotate-cw', label: 'Turn right', key: 'r' },
  { kind: 'swap-h', label: 'Swap sides', key: 'h' },
  { kind: 'swap-v', label: 'Swap rows', key: 'v' },
  { kind: 'smash', label: 'Smash', key: 's' },
  { kind: 'pass', label: 'Pass', key: 'p' },
];

/** Names the picked block, and changes its level. */
export function Picker({ turn: { phase, position, pointer, picked, point } }: { turn: Turn }): JSX.Element {
  const isOn = phase === 'human';
  const [outer, inner] = [bigger(position, pointer), smaller(position, pointer)];
  const [goOut, goIn] = [(): void => point(outer), (): void => point(inner)];
  const arrows = DIRECTIONS.map((direction): [string, () => void] => [
    `Arrow${direction}`,
    () => point(moved(position, pointer, direction)),
  ]);
  useKeys({ ...Object.fromEntries(arrows), o: goOut, PageUp: goOut, i: goIn, PageDown: goIn });
  return (
    <div class="picker row">
      <Button icon="screen-full" label="Bigger" shortcut="O" isDisabled={!isOn || !outer} onClick={goOut} />
      <Button icon="screen-normal" label="Smaller" shortcut="I" isDisabled={!isOn || !inner} onClick={goIn} />
      <p aria-live="polite" aria-atomic="true">
        {isOn && (
          <>
            <b>{capitalised(describePath(picked.path))}</b>{' '}
            <span class="quiet">
              level {picked.path.length}
              {isSolid(picked.block) && ', one colour'}
            </span>
            <span class="screen-reader-only">, {describeBlock(picked)}</span>
          </>
        )}
      </p>
    </div>
  );
}

/** A key that is held a little too long must not use up several turns. */
function ignoreRepeat(event: KeyboardEvent): void {
  const playing = ['Space', 'Enter', ...BUTTONS.map(({ key }) => key)];
  if (event.repeat && playing.includes(keyName(event))) event.preventDefault();
}

/** Nor must a double click, whose second half would play for the next person, or pause the computer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest('.moves, .banner'))
    event.stopPropagation();
}

/** A button that is off can still be pressed, and then says why it is off. */
export function Moves({ turn: { phase, position, hint, moveOf, attempt } }: { turn: Turn }): JSX.Element {
  useKeys(Object.fromEntries(BUTTONS.map(({ kind, key }) => [key, () => attempt(kind)])));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('keydown', ignoreRepeat, options);
    document.addEventListener('click', ignoreSecondClick, options);
    return () => listening.abort();
  }, []);
  return (
    <div class="moves" role="group" aria-label="Moves">
      {BUTTONS.map(({ kind, label, key }) => (
        <button
          type="button"
          key={kind}
          class={classes('move', kind, hint?.move?.kind === kind && 'hinted')}
          title={`${MOVE_HELP[kind]} (${key.toUpperCase()})`}
          aria-label={label}
          aria-keyshortcuts={key}
          aria-disabled={phase !== 'human' || refusalOf(position, moveOf(kind)) !== null}
          onClick={() => attempt(kind)}
        >
          <kbd data-key={key.toUpperCase()} />
          <MoveIcon kind={kind} />
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
