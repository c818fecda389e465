import { useLayoutEffect } from 'preact/hooks';
import { toHost } from '../../app/common/messages';
import type { Direction } from '../../engine/common/grid';
import { host, useLatest } from './host';

/** By name: `Space`, `ArrowLeft`, `h`, `]`, `Shift+ArrowUp`, `Ctrl+z`. Ctrl stands for Cmd too. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

export const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: 'Up',
  ArrowRight: 'Right',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
};

const OTHER_ALPHABET = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}])+$/u;

/** Other alphabets have letters on these keys too. */
const SIGNS: Readonly<Record<string, string | undefined>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** What was typed, but for a letter of another alphabet, what a US keyboard has in its place. */
const latinKey = ({ key, code }: KeyboardEvent): string =>
  OTHER_ALPHABET.test(key) ? (/^Key(.)$/.exec(code)?.[1] ?? SIGNS[code] ?? key) : key;

export function keyName(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = latinKey(event);
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
  // Keyboards differ in which signs need Shift or AltGr.
  const isSign = /^[^a-z]$/.test(name);
  if (isSign && ctrlKey === altKey && !metaKey) return name;
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}

/** Controls that have the focus only because they were clicked. The keyboard is still with the panel. */
const clicked = new WeakSet<EventTarget>();
export const wasClicked = (control: EventTarget): boolean => clicked.has(control);
addEventListener(
  'pointerdown',
  ({ target }) => {
    const control = target instanceof Element && target.closest('button, select');
    if (control) clicked.add(control);
  },
  true,
);
// The active element stays the same when the whole window loses the focus.
addEventListener('focusout', ({ target }) => target && target !== document.activeElement && clicked.delete(target));
// A tap may have marked a button without giving it the focus.
addEventListener(
  'keyup',
  (event) => event.target && /^(?:Shift\+)?Tab$/.test(keyName(event)) && clicked.delete(event.target),
);
// This hears only the keys that the panel had no use for.
addEventListener('keydown', (event) => {
  if (event.target && clicked.has(event.target) && [' ', 'Enter'].includes(event.key)) event.preventDefault();
});

/** How long an editor waits for the second key of a chord, such as Ctrl+K H. */
const CHORD_MS = 5000;
let chordEndsAt = 0;
let secondOfChord: KeyboardEvent | null = null;
addEventListener('blur', () => (chordEndsAt = 0));
addEventListener(
  'keydown',
  (event) => {
    if (event.repeat || ['Control', 'Meta', 'Shift', 'Alt'].includes(event.key)) return;
    secondOfChord = event.timeStamp < chordEndsAt ? event : null;
    chordEndsAt = !secondOfChord && keyName(event) === 'Ctrl+k' ? event.timeStamp + CHORD_MS : 0;
  },
  true,
);

/** The keys that a text field has no use for. */
const NOT_FOR_TYPING = /^(?:Escape|Ctrl\+(?:Enter|o|s))$/;

/** True if the editor or the focused control needs this key itself. */
export function belongsElsewhere(event: KeyboardEvent): boolean {
  const { target } = event;
  if (event === secondOfChord) return true;
  if (!(target instanceof Element) || clicked.has(target)) return false;
  if (target.matches('input:not([type="range"]), textarea, select')) return !NOT_FOR_TYPING.test(keyName(event));
  return target.matches('button') && ['Space', 'Enter'].includes(keyName(event));
}

/** Runs a key's action, if it has one, and keeps that key from the host. */
export function handleKey(event: KeyboardEvent, keys: Keys): void {
  const action = keys[keyName(event)];
  if (!action || event.defaultPrevented || belongsElsewhere(event)) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** Keys that work anywhere in the panel, while the component is shown. */
export function useKeys(keys: Keys): void {
  const latest = useLatest(keys);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(event, latest.current);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

export const undoKeys = (undo: () => void, redo: () => void): Keys => ({
  'Ctrl+z': undo,
  'Ctrl+y': redo,
  'Ctrl+Shift+z': redo,
});

/** The editor's own undo and redo, on the panel's document. */
export const undoInEditor = (): void => host.send(toHost.history, { step: 'undo' });
export const redoInEditor = (): void => host.send(toHost.history, { step: 'redo' });

/** For a panel that edits files. */
export const SAVE_KEY: Keys = { 'Ctrl+s': () => host.send(toHost.save, undefined) };
