import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** An unseen live region, and the way to make a screen reader say something through it, even twice in a row. */
export function useAnnouncer(): [region: JSX.Element, say: (message: string) => void] {
  const [{ message, count }, setNews] = useState({ message: '', count: 0 });
  return [
    <p class="screen-reader-only" aria-live="polite">
      <span key={count}>{message}</span>
    </p>,
    (next) => setNews((last) => ({ message: next, count: last.count + 1 })),
  ];
}
