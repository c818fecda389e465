import { useLayoutEffect, useState } from 'preact/hooks';
import type { Theme } from '../../art/common/geometry';

/** A host says how its panels should look with attributes on the root. */
const root = document.documentElement;

const currentTheme = (): Theme => (root.dataset.theme ?? 'light') as Theme;

/** The host's kind of theme, kept up to date. */
export function useTheme(): Theme {
  const [theme, setTheme] = useState(currentTheme);
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => setTheme(currentTheme()));
    observer.observe(root, { attributeFilter: ['data-theme'] });
    return () => observer.disconnect();
  }, []);
  return theme;
}

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** By the system's setting or the host's. CSS animations are switched off in base.css. */
export const prefersReducedMotion = (): boolean =>
  systemReducesMotion.matches || root.hasAttribute('data-reduce-motion');

export const usesScreenReader = (): boolean => root.hasAttribute('data-screen-reader');
