import type { Command } from 'commander';
import { parseArgs } from 'node:util';
import { ENGLISH, t, tList, type Translation, useTranslation } from '../../engine/common/translation';
import { printableLines, quoted } from '../../engine/common/words';
import { languagesOnDisk, translationOnDisk } from '../../server/node/translations';

export const LANGUAGE_FLAGS = '--lang <language>';

/** The language is needed to describe the commands, so it is read before commander has them. `rest` is all else. */
export function splitLanguage(args: readonly string[]): { asked?: string; rest: string[] } {
  if (!args.some((arg) => arg.startsWith('--lang'))) return { rest: [...args] };
  const { tokens } = parseArgs({ args: [...args], options: { lang: { type: 'string' } }, strict: false, tokens: true });
  const flags = tokens.filter((token) => token.kind === 'option').filter(({ name }) => name === 'lang');
  const taken = flags.flatMap(({ index, inlineValue }) => (inlineValue ? index : [index, index + 1]));
  return { asked: flags.at(-1)?.value, rest: args.filter((_, index) => !taken.includes(index)) };
}

/** As gettext reads them. Windows has none of these, and tells Intl. */
function systemLanguages({ LANGUAGE, LC_ALL, LC_MESSAGES, LANG } = process.env): string[] {
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return /^(C|POSIX)\b/.test(locale) ? [] : [...(LANGUAGE?.split(':') ?? []), locale];
}

/** Only a person at a terminal gets the system's language unasked, so that scripts keep their English. */
export function chooseTranslation(asked: string | undefined, isForPerson: boolean): Translation {
  const unasked = (): Translation => (isForPerson && translationOnDisk(systemLanguages())) || ENGLISH;
  const translation = asked === undefined ? unasked() : translationOnDisk([asked]);
  if (translation) return translation;
  useTranslation(unasked());
  const known = tList([ENGLISH.language, ...languagesOnDisk()], 'or');
  throw new Error(
    t("Kodable doesn't have the language {language}. Use {known}.", { language: quoted(asked ?? ''), known }),
  );
}

/** Commander's English, with what stands in for each of its sentences. */
const COMMANDER: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  [/^Usage:$/, () => t('Usage:')],
  [/^Arguments:$/, () => t('Arguments:')],
  [/^Options:$/, () => t('Options:')],
  [/^Commands:$/, () => t('Commands:')],
  [/^display help for command$/, () => t('display help for command')],
  [/^output the version number$/, () => t('output the version number')],
  [/(?<=\(|, )default: (.*)(?=\)$)/, (value) => t('default: {value}', { value })],
  [/(?<=\()choices: ("[^"]*"(?:, "[^"]*")*)/, (choices) => t('choices: {choices}', { choices })],
  [/(?<=^error: )unknown command ('.*')/, (name) => t('unknown command {name}', { name })],
  [/(?<=^error: )unknown option ('.*')/, (option) => t('unknown option {option}', { option })],
  [/(?<=^error: )missing required argument ('.*')/, (name) => t('missing required argument {name}', { name })],
  [/(?<=^error: )option ('.*') argument missing/, (option) => t('option {option} argument missing', { option })],
  [
    /(?<=^error: )required option ('.*') not specified/,
    (option) => t('required option {option} not specified', { option }),
  ],
  [
    /(?<=^error: )option ('.*') cannot be used with option ('.*')/,
    (option, other) => t('option {option} cannot be used with option {other}', { option, other }),
  ],
  [
    /(?<=^error: )option ('.*?') argument ('.*') is invalid\./,
    (option, value) => t('option {option} argument {value} is invalid.', { option, value }),
  ],
  [
    /(?<=^error: )too many arguments for ('.*')\. Expected (\d+) arguments? but got (\d+)\./,
    (name, most, given) =>
      t(
        'too many arguments for {name}. Expected {most, plural, one {# argument} other {# arguments}} but got {given}.',
        {
          name,
          most: Number(most),
          given,
        },
      ),
  ],
  [/Allowed choices are (.*)\./, (choices) => t('Allowed choices are {choices}.', { choices })],
  [/\(Did you mean one of (.*)\?\)/, (names) => t('(Did you mean one of {names}?)', { names })],
  [/\(Did you mean (\S*)\?\)/, (name) => t('(Did you mean {name}?)', { name })],
];

/** Commander has no way to change its words, so they are known by their English. */
export const inOurWords = (text: string): string =>
  COMMANDER.reduce((said, [english, say]) => said.replace(english, (_, ...parts: string[]) => say(...parts)), text);

/** Call it before commands are added, as they copy its settings. */
export const translateCommander = (program: Command): Command =>
  program
    .option(LANGUAGE_FLAGS, t('the language to speak, such as es or zh-CN'))
    .configureHelp({ styleTitle: inOurWords, styleDescriptionText: inOurWords })
    .configureOutput({ outputError: (text, write) => write(printableLines(inOurWords(text))) });
