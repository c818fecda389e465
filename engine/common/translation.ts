import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { kept } from './groups';

/** A language's sentences, each under its English. */
export interface Translation {
  readonly language: string;
  readonly sentences: Readonly<Record<string, string>>;
  /** The titles and tasks of lessons. They stand apart, so that a teacher's title never turns into a button's word. */
  readonly lessons?: Readonly<Record<string, string>>;
}

export const ENGLISH: Translation = { language: 'en', sentences: {} };

// A process, worker or page has one reader, so the language is set once and not passed to every function.
let current = ENGLISH;
let direction: 'ltr' | 'rtl' = 'ltr';
const formats = new Map<string, IntlMessageFormat>();
const listFormats = new Map<string, Intl.ListFormat>();
const numberFormats = new Map<string, Intl.NumberFormat>();
const pluralRules = new Map<string, Intl.PluralRules>();

const RIGHT_TO_LEFT_SCRIPTS = ['Arab', 'Hebr', 'Thaa', 'Nkoo', 'Syrc', 'Adlm', 'Rohg'];

export const directionOf = (language: string): typeof direction =>
  language !== ENGLISH.language && RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '')
    ? 'rtl'
    : 'ltr';

export function useTranslation(translation: Translation): void {
  current = translation;
  direction = directionOf(translation.language);
  formats.clear();
}

export const currentTranslation = (): Translation => current;

export const currentDirection = (): typeof direction => direction;

/**
 * A whole sentence in the reader's language. `english` must be a literal, so that it can be found for translating.
 * With `values` it is an ICU message, such as `{count, plural, one {# box} other {# boxes}}`; without, plain text.
 */
export function t(english: string, values?: Readonly<Record<string, string | number>>): string {
  const translated = current.sentences[english];
  const isReversed = direction === 'rtl' && Boolean(translated);
  if (!values) return isReversed ? isolateCode(translated) : translated || english;
  let format = formats.get(english);
  if (!format) {
    // It would load Intl's data for numbers, which takes milliseconds, only to read skeletons that we never use.
    IntlMessageFormat.resolveLocale = () => undefined;
    const language = translated ? current.language : ENGLISH.language;
    format = new IntlMessageFormat(translated || english, language, undefined, { ignoreTag: true, formatters });
    if (isReversed) isolatePlaces(format.getAst());
    formats.set(english, format);
  }
  if (!isReversed) return format.format(values) as string;
  const ordered = Object.entries(values).map(
    ([name, it]) => [name, typeof it === 'string' ? pathInOrder(it) : it] as const,
  );
  return (format.format(Object.fromEntries(ordered)) as string).replace(ISOLATED_NUMBER, '$1');
}

/** `a, b or c`, in the reader's language. */
export function tList(items: readonly string[], word: 'and' | 'or'): string {
  const language = current.language === ENGLISH.language ? 'en-GB' : current.language;
  const type = word === 'and' ? 'conjunction' : 'disjunction';
  const format = kept(listFormats, `${language} ${type}`, () => new Intl.ListFormat(language, { type }));
  return format.format(direction === 'rtl' ? items.map(pathInOrder).map(isolated) : items);
}

/** A lesson's title or task in the reader's language, or as it is written if the language does not know it. */
export const tLesson = (text: string): string =>
  current.lessons && Object.hasOwn(current.lessons, text) ? current.lessons[text] : text;

/** The way back from `tLesson`. */
export const lessonInEnglish = (text: string): string =>
  Object.entries(current.lessons ?? {}).find(([, translated]) => translated === text)?.[0] ?? text;

/** All messages share these. Rows, columns and counts keep the digits that programs are written in. */
const formatters: Formatters = {
  getNumberFormat(language, options) {
    const make = (): Intl.NumberFormat =>
      new Intl.NumberFormat(language, { ...(options as Intl.NumberFormatOptions), numberingSystem: 'latn' });
    const format = (count: number): string =>
      !options && Number.isInteger(count) && count < 1000
        ? String(count)
        : kept(numberFormats, JSON.stringify([language, options]), make).format(count);
    return { format } as Intl.NumberFormat;
  },
  getPluralRules: (language, options) =>
    kept(pluralRules, `${String(language)} ${options?.type}`, () => new Intl.PluralRules(language, options)),
  getDateTimeFormat: (language, options) => new Intl.DateTimeFormat(language, options),
};

/** Between these marks, a name or a piece of a program keeps its own order in a sentence that runs right to left. */
export const ISOLATE = { start: '\u2068', end: '\u2069' } as const;

const isolated = (text: string): string => ISOLATE.start + text + ISOLATE.end;

/** In a path such as `عمر/02-stairs.kdbl`, the number would join the Arabic name. Other text comes back as it is. */
export function pathInOrder(text: string): string {
  const isPath = direction === 'rtl' && /\.[a-z]+$/i.test(text) && /[/\\]/.test(text);
  return isPath && /[^ -~]/.test(text) && !text.includes(ISOLATE.start) ? text.replace(/[^/\\]+/g, isolated) : text;
}

/** A number keeps its order by itself, and two with a sign between them must stay together: `2/3`. */
const ISOLATED_NUMBER = /\u2068(\d+)\u2069/g;

/** A run of Latin words with their signs, up to a full stop; or a lone bracket, which would be drawn mirrored. */
const CODE = /(?:[-.@/\\"[{]|(?<=[{/]) )*[A-Za-z](?:(?!\. )[ -~])*(?<=[\w"\]}])|[[\]{}]|\/\*|\*\//g;

/** Only a sign at an end would jump to the other: `Cond{p}{Up}`, `--json`, `load "a.map"`, `// boxes: 3`. */
const isolateCode = (text: string): string =>
  text.replace(CODE, (code) => (/^\W|\W$/.test(code) ? isolated(code) : code));

type Parts = ReturnType<IntlMessageFormat['getAst']>;

// The parser's own enum is not exported by the library.
const [LITERAL, ARGUMENT] = [0, 1];

function isolatePlaces(parts: Parts): void {
  const literal = (value: string): Parts[number] => ({ type: LITERAL, value });
  const marked = parts.flatMap((part) => {
    const kind: number = part.type;
    if ('options' in part) for (const { value } of Object.values(part.options)) isolatePlaces(value);
    if (kind === LITERAL && 'value' in part) return literal(isolateCode(part.value));
    return kind === ARGUMENT ? [literal(ISOLATE.start), part, literal(ISOLATE.end)] : part;
  });
  parts.splice(0, parts.length, ...marked);
}
