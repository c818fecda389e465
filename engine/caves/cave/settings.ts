import { fix, type ProblemList } from '../../common/problem';
import { MAX_SEED } from '../../common/random';
import { remove, replace, type Span, textOf } from '../../common/text';
import { closestWord, formatNumber, listed, quoted } from '../../common/words';

export const DEFAULT_SETTINGS = {
  title: '',
  time: 120,
  diamonds: 0,
  'amoeba-rate': 20,
  'amoeba-limit': 200,
  tick: 60,
  seed: 1,
};
export type Settings = Readonly<typeof DEFAULT_SETTINGS>;
export type SettingName = keyof Settings;

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as readonly SettingName[];

export const SETTING_MEANINGS: Readonly<Record<SettingName, string>> = {
  title: "The cave's name.",
  time: 'Seconds until the time runs out.',
  diamonds: 'How many diamonds open the exit.',
  'amoeba-rate': 'Ticks between one growth of an amoeba and the next.',
  'amoeba-limit': 'An amoeba of this many tiles turns into boulders.',
  tick: 'Milliseconds in a tick. A smaller number makes a faster game.',
  seed: 'Decides all chance: the same seed and the same keys give the same game.',
};

const MOST = 1_000_000;

const RANGES: Readonly<Record<Exclude<SettingName, 'title'>, readonly [number, number]>> = {
  time: [1, MOST],
  diamonds: [0, MOST],
  'amoeba-rate': [1, MOST],
  'amoeba-limit': [1, MOST],
  tick: [1, MOST],
  seed: [0, MAX_SEED],
};

export interface SettingLine {
  readonly name: SettingName;
  readonly nameSpan: Span;
  readonly valueSpan: Span;
}

const FIRST_WORD = /^[a-z][a-z_-]*/i;

/** True for a setting that lacks its colon too, so that it is not taken for a row of strange tiles. */
export function looksLikeSetting(line: string): boolean {
  const word = FIRST_WORD.exec(line)?.[0].toLowerCase();
  return word !== undefined && (/[:=]/.test(line) || SETTING_NAMES.some((name) => name === word));
}

export function readSettings(
  text: string,
  lines: readonly Span[],
  problems: ProblemList,
): { settings: Settings; settingLines: SettingLine[] } {
  const settings = { ...DEFAULT_SETTINGS };
  const settingLines: SettingLine[] = [];
  for (const line of lines) {
    if (problems.isFull) break;
    const setting = splitSetting(text, line, problems);
    if (!setting) continue;
    const { name, nameSpan, valueSpan } = setting;
    if (settingLines.some((earlier) => earlier.name === name)) {
      const message = `${name} is set twice. Keep only one of them.`;
      problems.error('repeated-setting', nameSpan, message, fix('Remove this one', remove(text, line)));
      continue;
    }
    settingLines.push(setting);
    const value = textOf(text, valueSpan);
    if (name === 'title') {
      settings.title = value;
      continue;
    }
    const [least, most] = RANGES[name];
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) settings[name] = Number(value);
    else {
      const usual = DEFAULT_SETTINGS[name];
      const message = `${name} needs a whole number from ${least} to ${formatNumber(most)}, such as ${usual}.`;
      problems.error('bad-setting', valueSpan, message);
    }
  }
  return { settings, settingLines };
}

function splitSetting(text: string, line: Span, problems: ProblemList): SettingLine | null {
  const content = textOf(text, line);
  const word = FIRST_WORD.exec(content)?.[0] ?? '';
  const isKnown = SETTING_NAMES.some((name) => name === word.toLowerCase());
  const typed = isKnown ? word : content.slice(0, content.search(/[:=]/)).trimEnd();
  const nameSpan = { start: line.start, end: line.start + typed.length };
  const name = SETTING_NAMES.find((known) => known === typed.toLowerCase());
  if (!name) {
    const guess = closestWord(typed, SETTING_NAMES);
    const advice = guess ? `Did you mean ${guess}?` : `Use ${listed(SETTING_NAMES, 'or')}.`;
    const fixes = guess ? [fix(`Change to ${guess}`, replace(nameSpan, guess))] : [];
    problems.error('unknown-setting', nameSpan, `${quoted(typed)} isn't a setting. ${advice}`, ...fixes);
    return null;
  }
  const gap = /^\s*[:=]?\s*/.exec(content.slice(typed.length))?.[0] ?? '';
  const valueSpan = { start: nameSpan.end + gap.length, end: line.end };
  if (!gap.includes(':')) {
    const addColon = fix('Put a colon here', replace({ start: nameSpan.end, end: valueSpan.start }, ': '));
    problems.error('missing-colon', nameSpan, `Put a colon between ${name} and its value.`, addColon);
  }
  return { name, nameSpan, valueSpan };
}
