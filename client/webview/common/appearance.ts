import { useLayoutEffect, useState } from 'preact/hooks';
import type { Theme } from '../../../art/common/geometry';

const currentTheme = (): Theme => (document.body.dataset.vscodeThemeKind?.replace('vscode-', '') ?? 'light') as Theme;

/** The editor's kind of theme, kept up to date. */
export function useTheme(): Theme {
  const [theme, setTheme] = useState(currentTheme);
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => setTheme(currentTheme()));
    observer.observe(document.body, { attributeFilter: ['data-vscode-theme-kind'] });
    return () => observer.disconnect();
  }, []);
  return theme;
}

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** By the system's setting or the editor's. CSS animations are switched off in base.css. */
export const prefersReducedMotion = (): boolean =>
  systemReducesMotion.matches || document.body.classList.contains('vscode-reduce-motion');

export const usesScreenReader = (): boolean => document.body.classList.contains('vscode-using-screen-reader');
