// Finds what is wrong with a sentence or its translation. Each fault is a sentence for the translator.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** Every place in an ICU message, at any depth. Null if it is not one. */
function placesOf(message) {
  const within = (parts) =>
    parts
      .filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound)
      .flatMap((place) => [place, ...Object.values(place.options ?? {}).flatMap(({ value }) => within(value))]);
  try {
    return within(parse(message, { ignoreTag: true }));
  } catch {
    return null;
  }
}

const namesOf = (places) => [...new Set(places.map(({ value }) => value))];
const without = (some, others) => some.filter((each) => !others.includes(each));

const BAD_ICU = 'Its braces do not make a message. Close each one, and give each plural and select an "other".';

/** For a call of `t`, as `sentencesIn` gives it. */
export function faultsOfCall({ english, values }) {
  const places = placesOf(english);
  if (values === undefined) return /\{\w+, (plural|select)/.test(english) ? ['It has places, but no values.'] : [];
  if (!places) return [BAD_ICU];
  if (values === null) return [];
  return [
    ...without(namesOf(places), values).map((name) => `{${name}} is given no value.`),
    ...without(values, namesOf(places)).map((name) => `The value "${name}" has no place.`),
  ];
}

/** What is typed, or read by a program. A keyword that opens a sentence may be a plain word: "Down the stairs". */
const FIXED = new RegExp(
  [
    /(?<=[^.!?\s]\s+|[{,"])(?:Left|Right|Up|Down|Loop|Cond|Function)\b(?! arrow)/,
    /\b(?:Loop|Cond)(?=\{)/,
    /(?<![\w-])--[a-z][a-z-]*/,
    /\.(?:kdbl|map|json|html|zip|svg|csv)\b/,
    /\/\/ (?:title|boxes):/,
    /\$\([\w~-]+\)|\]\(command:[\w.]+\)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const COUNTS = Array.from({ length: 200 }, (_, count) => count);

function pluralFaults({ value: name, options, pluralType: type }, language) {
  const rules = new Intl.PluralRules(language, { type });
  const given = Object.keys(options).filter((form) => !form.startsWith('='));
  const needed = new Set(COUNTS.filter((count) => !options[`=${count}`]).map((count) => rules.select(count)));
  return [
    ...without(given, rules.resolvedOptions().pluralCategories).map(
      (form) => `This language has no form "${form}" for {${name}}.`,
    ),
    ...(type === 'ordinal' ? [] : without([...needed], given).map((form) => `{${name}} lacks the form "${form}".`)),
  ];
}

const choicesOf = (places) =>
  places.flatMap(({ type, value, options }) =>
    type === TYPE.select ? Object.keys(options).map((choice) => `"${choice}" of {${value}}`) : [],
  );

/** A count that only picks a word's form need not be named by a language that has one form. */
const isShown = ({ type, options }) =>
  type !== TYPE.plural || options.other.value.some((part) => part.type === TYPE.pound);

function placeFaults(wanted, places, language) {
  if (!places) return [BAD_ICU];
  return [
    ...without(namesOf(wanted.filter(isShown)), namesOf(places)).map(
      (name) => `{${name}} is missing. Keep its name, and write ’ in place of ' before a brace.`,
    ),
    ...without(namesOf(places), namesOf(wanted)).map((name) => `{${name}} is not in the English.`),
    ...without(choicesOf(wanted), choicesOf(places)).map((choice) => `The choice ${choice} is missing.`),
    ...places.filter(({ type }) => type === TYPE.plural).flatMap((place) => pluralFaults(place, language)),
  ];
}

export function faultsOf(english, translated, language) {
  const wanted = placesOf(english);
  const lost = [...(english.match(FIXED) ?? [])].filter((word) => !translated.includes(word));
  const isPlain = !wanted || (wanted.length === 0 && !translated.includes('{'));
  const faults = [
    ...(isPlain ? [] : placeFaults(wanted, placesOf(translated), language)),
    ...lost.map((word) => `"${word}" must stay as it is.`),
  ];
  return [...new Set(faults)];
}

/** How a language's sentences compare with the English in use. An empty translation is a missing one. */
export function compare({ language, sentences }, uses) {
  const english = new Set(uses.map((use) => use.english));
  return {
    missing: [...english].filter((each) => !sentences[each]),
    unused: Object.keys(sentences).filter((each) => !english.has(each)),
    mismatched: [...english].flatMap((each) =>
      (sentences[each] ? faultsOf(each, sentences[each], language) : []).map((fault) => ({ english: each, fault })),
    ),
  };
}
