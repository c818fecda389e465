import type { JSX } from 'preact';

const SYMBOLS: Readonly<Record<string, string | undefined>> = {
  move: 'M12 20V5M6 11l6-6 6 6',
  'turn-left': 'M17 20v-6a5 5 0 0 0-5-5H5M9 4 4 9l5 5',
  'turn-right': 'M7 20v-6a5 5 0 0 1 5-5h7M15 4l5 5-5 5',
  hack: 'M13 3 5 14h6l-1 7 9-12h-6z',
  skip: 'M9 6v12M15 6v12',
  IF: 'M12 3l9 9-9 9-9-9z',
  WHILE: 'M19 12a7 7 0 1 1-3-5.7M17 2v5h-5',
  BEGIN: 'M8 5v14l11-7z',
  END: 'M6 5v9h12M14 10l4 4-4 4',
  ally: 'M12 19C1 12 6 3 12 9c6-6 11 3 0 10z',
  enemy: 'M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6',
  wall: 'M3 6h18v12H3zM3 12h18M9 6v6M15 12v6',
  empty: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  delete: 'M9 6h12v12H9l-6-6zM12.5 10l4 4M16.5 10l-4 4',
  back: 'M6 6l12 12M18 6 6 18',
  undo: 'M8 4 4 8l4 4M4 8h10a5.5 5.5 0 0 1 0 11H9',
  redo: 'M16 4l4 4-4 4M20 8H10a5.5 5.5 0 0 0 0 11h5',
};

/** The picture for a button's label, or for a keyword. A `not-` condition is struck through. */
export const WordSymbol = ({ word }: { word: string }): JSX.Element => (
  <svg class="symbol" viewBox="0 0 24 24" aria-hidden="true">
    <path d={SYMBOLS[word.replace(/^not-|-next-is-.*/, '')]} />
    {word.startsWith('not-') && <path d="M2 22 22 2" />}
  </svg>
);

/** The class that colours a word, the same on its button and in the listing. */
export function hueOf(word: string): string {
  if (word.startsWith('IF')) return 'hue-if';
  if (word.startsWith('WHILE')) return 'hue-while';
  if (word === 'BEGIN' || word === 'END') return 'hue-frame';
  return word === 'hack' ? 'hue-hack' : 'hue-action';
}
