import { byKeys } from '../../common/groups';

/** Letters that are no plain letter with an accent, as people type them without. */
const SPELLINGS: Readonly<Record<string, string>> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l' },
  ...{ đ: 'd', ð: 'd', þ: 'th', ı: 'i', ς: 'σ' },
};

/** A name's words, in small letters and without accents. The marks of scripts such as Hindi's are letters, and stay. */
const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[ßæœøłđðþıς]/g, (letter) => SPELLINGS[letter])
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const plainLetters = (name: string): string => wordsOf(name).join('');

/** The same for a name in any case, accents and order. */
export const plainWords = (name: string): string => wordsOf(name).sort().join(' ');

/** Gives all whose name has every word of a shorter one, or whose every word is in a longer text. */
export function partialFinder<Person extends { readonly name: string }>(
  people: readonly Person[],
): (text: string) => Person[] {
  const byWord = byKeys(people, ({ name }) => wordsOf(name));
  const holds = (whole: string[], part: string[]): boolean => part.every((word) => whole.includes(word));
  return (text) => {
    const words = wordsOf(text);
    const sharing = new Set(words.flatMap((word) => byWord.get(word) ?? []));
    return [...sharing].filter(({ name }) => holds(wordsOf(name), words) || holds(words, wordsOf(name)));
  };
}

const MOST_WORDS_REORDERED = 4;

function orderings(words: readonly string[]): string[] {
  if (words.length < 2) return [words.join('')];
  if (words.length > MOST_WORDS_REORDERED)
    return words.slice(0, 10).map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(''));
  return words.flatMap((word, place) => orderings(words.toSpliced(place, 1)).map((rest) => word + rest));
}

/** Gives all who fit a name best: as it is written, or in any case, accents and order, or run together as by Canvas. */
export function nameFinder<Person extends { readonly name: string }>(
  people: readonly Person[],
): (name: string) => readonly Person[] {
  const exact = byKeys(people, ({ name }) => [name.normalize()]);
  const inAnyOrder = byKeys(people, ({ name }) => [plainWords(name)]);
  const runTogether = byKeys(people, ({ name }) => orderings(wordsOf(name)));
  return (name) =>
    exact.get(name.normalize()) ??
    (plainLetters(name) === ''
      ? undefined
      : (inAnyOrder.get(plainWords(name)) ?? runTogether.get(plainLetters(name)))) ??
    [];
}
