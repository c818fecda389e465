import { useLayoutEffect, useRef } from 'preact/hooks';
import { wasClicked } from './keys';

const isFocusLost = (): boolean => document.hasFocus() && document.activeElement === document.body;

/** If a render takes away the control that the keyboard was on, the first of these that is there takes its place. */
export function useKeptFocus<Element extends HTMLElement>(...selectors: string[]): { current: Element | null } {
  const holder = useRef<Element>(null);
  const before = document.activeElement;
  const wasInside = before !== null && !wasClicked(before) && holder.current?.contains(before);
  useLayoutEffect(() => {
    if (!wasInside || !isFocusLost()) return;
    const heirs = selectors.map((selector) => holder.current?.querySelector<HTMLElement>(selector));
    heirs.find(Boolean)?.focus();
  });
  return holder;
}

/** A new screen's heading takes the focus if nothing has it, so that a screen reader says where the user is now. */
export function useHeadingFocus(screen?: string): void {
  useLayoutEffect(() => {
    const heading = document.querySelector<HTMLElement>('main h1');
    if (!heading || !isFocusLost()) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [screen]);
}
