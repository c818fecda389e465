import { IntlMessageFormat } from 'intl-messageformat';

/** A language's sentences, each under its English. */
export interface Translation {
  readonly language: string;
  readonly sentences: Readonly<Record<string, string>>;
}

export const ENGLISH: Translation = { language: 'en', sentences: {} };

// A process, worker or page has one reader, so the language is set once and not passed to every function.
let current = ENGLISH;
const formats = new Map<string, IntlMessageFormat>();

export function useTranslation(translation: Translation): void {
  current = translation;
  formats.clear();
}

export const currentTranslation = (): Translation => current;

/**
 * A whole sentence in the reader's language. `english` must be a literal, so that it can be found for translating.
 * With `values` it is an ICU message, such as `{count, plural, one {# box} other {# boxes}}`; without, plain text.
 */
export function t(english: string, values?: Readonly<Record<string, string | number>>): string {
  const sentence = current.sentences[english] || english;
  if (!values) return sentence;
  let format = formats.get(english);
  if (!format) {
    const language = sentence === english ? ENGLISH.language : current.language;
    // Rows, columns and counts keep the digits that programs are written in.
    format = new IntlMessageFormat(sentence, `${language}-u-nu-latn`, undefined, { ignoreTag: true });
    formats.set(english, format);
  }
  return format.format(values) as string;
}

/** `a, b or c`, in the reader's language. */
export function tList(items: readonly string[], word: 'and' | 'or'): string {
  const language = current.language === ENGLISH.language ? 'en-GB' : current.language;
  return new Intl.ListFormat(language, { type: word === 'and' ? 'conjunction' : 'disjunction' }).format(items);
}
