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

export function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
  // Keyboards differ in which signs need Shift or AltGr.
  const isSign = /^[^a-z]$/.test(name);
  if (isSign && ctrlKey === altKey && !metaKey) return name;
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}

/** True if the focused control needs this key itself. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const { target } = event;
  if (target instanceof HTMLInputElement && target.type === 'range') return false;
  if (target instanceof Element && target.matches('input, textarea, select')) return event.key !== 'Escape';
  return target instanceof HTMLButtonElement && (event.key === ' ' || event.key === 'Enter');
}

/** Runs a key's action, if it has one, and keeps that key from the host. */
export function handleKey(event: KeyboardEvent, keys: Keys): void {
  const action = keys[keyName(event)];
  if (!action || event.defaultPrevented || belongsToControl(event)) return;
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
