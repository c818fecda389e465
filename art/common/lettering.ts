// SVG wraps no text, and the font is the reader's. So widths are estimated, and lines are broken here.

/** With the punctuation that is as wide as their letters. */
const WIDE = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\uff01-\uff60`;

/** In ems, for a wide font. */
const WIDTHS: readonly [RegExp, number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ ijlftrI.,:;'!]/, 0.36],
  [new RegExp(`[mwMW@%“”…—${WIDE}]`, 'u'), 1.02],
  [/\p{Lu}/u, 0.76],
];

export function emsOf(text: string, { isBold, isCode }: { isBold?: boolean; isCode?: boolean }): number {
  const widthOf = (character: string): number => WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 0.63;
  return [...text].reduce((sum, it) => sum + Math.max(widthOf(it), isCode ? 0.61 : 0), 0) * (isBold ? 1.13 : 1);
}

const WITHOUT_SPACES = new RegExp(String.raw`[${WIDE}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`, 'u');
const NEVER_FIRST = /^[ \p{Pe}\p{Pf}\p{Po}]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]$/u;
const SHORT_ENOUGH = /[^ ]{1,20}\p{M}* *| +/gu;

/** Punctuation stays with the word that it belongs to. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const { segment } of new Intl.Segmenter('en', { granularity: 'word' }).segment(text)) {
    const last = words.at(-1);
    if (last && (NEVER_FIRST.test(segment) || NEVER_LAST.test(last))) words[words.length - 1] += segment;
    else words.push(segment);
  }
  return words;
}

/** A line may end after any of these: a word, or a part of a very long one. */
export const piecesOf = (line: string): string[] =>
  line
    .split(/(?<= )(?! )/)
    .flatMap((run) => (WITHOUT_SPACES.test(run) ? wordsOf(run) : run))
    .flatMap((word) => word.match(SHORT_ENOUGH) ?? []);
