import type { JSX } from 'preact';
import { type PadButton, type PadKeys, TOOL_BUTTONS, WORD_BUTTONS } from '../../../app/droids/keys';
import { classes } from '../../common/controls';
import type { Player } from '../player';
import { hueOf, WordSymbol } from '../symbols';
import { offerOf } from './offers';

const KEY_SIGNS: Readonly<Record<string, string | undefined>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backspace: '⌫',
  Delete: 'Del',
  Insert: 'Ins',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

const keyLabel = (key: string): string => KEY_SIGNS[key] ?? (key.length === 1 ? key.toUpperCase() : key);

interface KeypadProps {
  readonly player: Player;
  readonly keys: PadKeys;
  /** While keys are being changed: the button that waits for its key, if it is on this pad. */
  readonly remapping?: { readonly waiting: PadButton | undefined };
  readonly onPress: (button: PadButton) => void;
}

/** The buttons stand in the same rows as their keys. */
export function Keypad({ player, keys, remapping, onPress }: KeypadProps): JSX.Element {
  const opening = remapping ? null : player.opening;
  const draw = (button: PadButton, isTool: boolean): JSX.Element => {
    const { label, help, isOffered } = offerOf(button, { ...player, opening });
    const isWaiting = remapping?.waiting === button;
    return (
      <button
        type="button"
        key={button}
        class={classes('key', isTool ? 'tool' : hueOf(opening ?? label))}
        title={help}
        aria-label={label}
        aria-keyshortcuts={keys[button]}
        aria-disabled={!remapping && !isOffered}
        aria-pressed={remapping && isWaiting}
        // A browser makes no click while two fingers are down, and two players may touch at once.
        onPointerUp={({ pointerType }) => pointerType === 'touch' && onPress(button)}
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
        onClick={() => onPress(button)}
      >
        <WordSymbol word={label} />
        <span class="name">{label}</span>
        {(isWaiting || keys[button]) && <kbd data-key={isWaiting ? '?' : keyLabel(keys[button])} />}
      </button>
    );
  };
  return (
    <div class={classes('keypad', remapping && 'remapping')} role="group" aria-label="Buttons">
      <div class="words">{WORD_BUTTONS.map((button) => draw(button, false))}</div>
      <div class="tools">{TOOL_BUTTONS.map((button) => draw(button, true))}</div>
    </div>
  );
}
