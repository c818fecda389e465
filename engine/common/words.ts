import { distance } from 'fastest-levenshtein';
import { currentDirection, ISOLATE } from './translation';

// Intl takes some milliseconds to load its data, so nothing here may be called at start-up.
export const formatNumber = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString('en'));

/** `1 box`, `2 boxes`. */
export const counted = (count: number, singular: string, plural = `${singular}s`): string =>
  `${formatNumber(count)} ${count === 1 ? singular : plural}`;

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
let ordinalRules: Intl.PluralRules | undefined;

/** `1st`, `2nd`, `13th`. */
export function ordinal(count: number): string {
  ordinalRules ??= new Intl.PluralRules('en', { type: 'ordinal' });
  return `${count}${ORDINAL_ENDINGS[ordinalRules.select(count)] ?? 'th'}`;
}

const listFormats: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};

/** `a, b or c`. */
export function listed(items: readonly string[], word: 'and' | 'or'): string {
  listFormats[word] ??= new Intl.ListFormat('en-GB', { type: word === 'and' ? 'conjunction' : 'disjunction' });
  return listFormats[word].format(items);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const spelledOut = (character: string): string =>
  `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;

/** Spells out what cannot be seen, or could steer a terminal. */
export const visible = (text: string): string => text.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, spelledOut);

/** What could steer a terminal, reverse the rest of a line, or not be written in XML. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Where sentences run right to left, `t` puts isolates in them. */
const harmless = (character: string): string =>
  currentDirection() === 'rtl' && (character === ISOLATE.start || character === ISOLATE.end)
    ? character
    : spelledOut(character);

/** Gentler than `visible`: it keeps the joiners that Persian names and emoji are written with. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, harmless);

/** The same, for text whose tabs and line breaks are meant. */
export const printableLines = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => ('\t\n'.includes(character) ? character : harmless(character)));

/** Quotes a user's text for a message, cut short if it is long. */
export function quoted(text: string, most = 24): string {
  const characters = [...text.slice(0, most * 2 + 2)];
  return `"${visible(characters.slice(0, most).join(''))}${characters.length > most ? '…' : ''}"`;
}

/** The known word that `word` is most likely a slip for, if any is close. */
export function closestWord<Word extends string>(word: string, known: readonly Word[]): Word | undefined {
  const typed = word.toLowerCase();
  const lettersOf = (text: string): string => [...text].sort().join('');
  let best: Word | undefined;
  let fewest = Infinity;
  for (const candidate of known) {
    const wanted = candidate.toLowerCase();
    if (typed.length > wanted.length * 2 + 1) continue;
    let slips = distance(typed, wanted);
    // Swapped letters and a word cut short are each one slip.
    if (lettersOf(typed) === lettersOf(wanted) || wanted.startsWith(typed)) slips = Math.min(slips, 1);
    if (slips < fewest && slips <= Math.max(1, Math.floor(wanted.length / 2.5))) [best, fewest] = [candidate, slips];
  }
  return best;
}

/** What was thrown, in words and without its stack. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
