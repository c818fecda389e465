import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../engine/common/translation';
import { classes, Icon, type Tone } from './controls';
import { ARROW_KEYS, belongsElsewhere } from './keys';

/** Gives the focus to a part of a new screen, unless the user is working outside the panel. */
export function useFocusOn<Element extends HTMLElement>(selector: string): { current: Element | null } {
  const holder = useRef<Element>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) holder.current?.querySelector<HTMLElement>(selector)?.focus();
  }, []);
  return holder;
}

interface DialogProps {
  readonly title: string;
  readonly tone?: Tone;
  readonly buttons: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A card over a board, for a win, a loss or a pause. Its primary button takes the focus. */
export const Dialog = ({ title, tone = 'plain', buttons, children }: DialogProps): JSX.Element => (
  <div class="dialog-backdrop" ref={useFocusOn<HTMLDivElement>('.primary')}>
    <div class={`dialog tone-${tone}`} role="dialog" aria-label={title}>
      <h2>{title}</h2>
      {children}
      <div class="row wrap">{buttons}</div>
    </div>
  </div>
);

export interface LevelChoice {
  readonly title: string;
  readonly detail?: string;
  readonly state: 'open' | 'solved' | 'locked' | 'broken';
  readonly picture?: ComponentChildren;
}

const STATE_ICONS = { solved: 'pass-filled', locked: 'lock', broken: 'error' };

interface LevelListProps {
  readonly levels: readonly LevelChoice[];
  /** The level that has the focus first. */
  readonly current: number;
  readonly onChoose: (index: number) => void;
}

/** A start screen's levels as cards. It is one stop for Tab, and arrow keys move within it. */
export function LevelList({ levels, current, onChoose }: LevelListProps): JSX.Element {
  const list = useFocusOn<HTMLDivElement>('[tabindex="0"]');
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = ARROW_KEYS[event.key];
    if (!direction || !list.current || belongsElsewhere(event)) return;
    event.preventDefault();
    const cards = [...list.current.querySelectorAll('button')];
    const columns = getComputedStyle(list.current).gridTemplateColumns.split(' ').length;
    const by = { Left: -1, Right: 1, Up: -columns, Down: columns }[direction];
    cards[cards.findIndex((card) => card === document.activeElement) + by]?.focus();
  };
  return (
    <div class="level-list" role="group" aria-label={t('Levels')} ref={list} onKeyDown={onKeyDown}>
      {levels.map(({ title, detail, state, picture }, index) => (
        <button
          type="button"
          key={index}
          class={classes('level-card card', state)}
          tabIndex={index === current ? 0 : -1}
          aria-disabled={state === 'locked'}
          onClick={() => state === 'locked' || onChoose(index)}
        >
          {picture && <span class="picture">{picture}</span>}
          <b>{title}</b>
          <span class="quiet">{detail}</span>
          {state !== 'open' && (
            <>
              <Icon name={STATE_ICONS[state]} />
              <span class="screen-reader-only">{state}</span>
            </>
          )}
        </button>
      ))}
    </div>
  );
}
