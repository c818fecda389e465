import { useLayoutEffect } from 'preact/hooks';

/** Gives the focus to this part whenever the panel has it and no control does, so that keys always have a home. */
export function useHomeFocus(selector: string): void {
  useLayoutEffect(() => {
    const settle = (): void => {
      if (!document.hasFocus() || document.activeElement !== document.body) return;
      document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    };
    settle();
    window.addEventListener('focus', settle);
    return () => window.removeEventListener('focus', settle);
  });
}
