import type { ComponentChildren, JSX } from 'preact';
import { deriveSeed } from '../../engine/common/random';
import { shownKeys } from './shown-keys';

/** A codicon, by its name. */
export const Icon = ({ name }: { name: string }): JSX.Element => (
  <span class={`codicon codicon-${name}`} aria-hidden="true" />
);

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');

interface ButtonProps {
  readonly label: string;
  readonly icon?: string;
  /** The key that does the same, as it is written on a PC. */
  readonly shortcut?: string;
  /** `icon` hides the label; `compact` hides it only in a narrow panel. */
  readonly look?: 'text' | 'icon' | 'compact';
  readonly isPrimary?: boolean;
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
  readonly onClick: () => void;
  /** A few of the label's words, to show in its place. */
  readonly caption?: string;
}

/** A disabled button stays focusable, so that the keyboard's place is not lost when it turns off. */
export function Button({
  label,
  icon,
  shortcut,
  look = 'text',
  isPrimary,
  isDisabled,
  isPressed,
  onClick,
  caption = label,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes('button', `look-${look}`, isPrimary && 'primary')}
      title={shortcut ? `${label} (${shownKeys(shortcut)})` : label}
      aria-label={label}
      aria-disabled={isDisabled}
      aria-pressed={isPressed}
      onClick={() => isDisabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {look !== 'icon' && <span class="label">{caption}</span>}
    </button>
  );
}

export const IconButton = (props: ButtonProps): JSX.Element => <Button {...props} look="icon" />;

export type Tone = 'plain' | 'good' | 'warning' | 'bad' | 'hint';

/** A small figure in the header, such as a score. */
export const Chip = ({
  icon,
  tone = 'plain',
  name,
  children,
}: {
  icon?: string;
  tone?: Tone;
  name?: string;
  children: ComponentChildren;
}): JSX.Element => (
  <span class={`chip tone-${tone}`} data-chip={name}>
    {icon && <Icon name={icon} />}
    {children}
  </span>
);

/** The top row of a panel: its title, chips and buttons. */
export const Header = ({
  title,
  chips,
  children,
}: {
  title: string;
  chips?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element => (
  <header class="header">
    <h1 title={title}>
      <bdi>{title}</bdi>
    </h1>
    {chips && <div class="chips">{chips}</div>}
    <div class="row">{children}</div>
  </header>
);

const TONE_ICONS: Record<Tone, string> = {
  plain: 'info',
  good: 'pass-filled',
  warning: 'warning',
  bad: 'error',
  hint: 'lightbulb',
};

/** Words in which a line does not end between two braces, as it would in `Cond{p}{Up}`. */
export const unbroken = (words: string): ComponentChildren =>
  words.split(/(\}\{)/).map((piece, index) => (index % 2 === 0 ? piece : <span class="unbroken">{piece}</span>));

/** What is happening, in words. A screen reader hears each change. The children are its buttons. */
export const Banner = ({
  tone,
  message,
  children,
}: {
  tone: Tone;
  message: string;
  children?: ComponentChildren;
}): JSX.Element => (
  <div class={`banner tone-${tone}`}>
    <Icon name={TONE_ICONS[tone]} />
    <p role="status">{unbroken(message)}</p>
    <div class="row wrap">{children}</div>
  </div>
);

/** Fills a panel that has nothing to draw, and says why. */
export const Placeholder = ({
  icon,
  message,
  children,
}: {
  icon: string;
  message: string;
  children?: ComponentChildren;
}): JSX.Element => (
  <main class="placeholder">
    <Icon name={icon} />
    <div role="heading" aria-level={1}>
      <p role="status">{message}</p>
    </div>
    {children}
  </main>
);

interface StepperProps {
  /** What is counted, and the names of the two buttons. */
  readonly labels: readonly [counted: string, fewer: string, more: string];
  readonly value: number;
  readonly least: number;
  readonly most?: number;
  readonly onStep: (by: 1 | -1) => void;
  readonly children?: ComponentChildren;
}

export const Stepper = ({ labels, value, least, most = Infinity, onStep, children }: StepperProps): JSX.Element => (
  <div class="stepper" role="group" aria-label={labels[0]}>
    <IconButton icon="remove" label={labels[1]} isDisabled={value <= least} onClick={() => onStep(-1)} />
    <output>{children ?? value}</output>
    <IconButton icon="add" label={labels[2]} isDisabled={value >= most} onClick={() => onStep(1)} />
  </div>
);

const CONFETTI_PIECES = 36;

/** Falls once over its parent, when it is first shown. */
export const Confetti = (): JSX.Element => (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
      <i
        key={piece}
        style={{
          '--piece': piece,
          left: `${deriveSeed(piece, 0) % 100}%`,
          animationDelay: `${deriveSeed(piece, 1) % 700}ms`,
        }}
      />
    ))}
  </div>
);
