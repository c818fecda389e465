import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_TIME_LIMIT_SECONDS } from '../../engine/common/budget';
import { MAX_SEED } from '../../engine/common/random';
import { t } from '../../engine/common/translation';

/** An option's parser. */
export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(t('Use a whole number from {least, number} to {most, number}.', { least, most }));
  };

export const seedOption = (description: string): Option =>
  new Option('--seed <n>', description).argParser(wholeNumber(0, MAX_SEED));

export const timeLimitOption = (description = t('give the best answer so far after this long')): Option =>
  new Option('--time-limit <seconds>', description)
    .default(DEFAULT_TIME_LIMIT_SECONDS)
    .argParser((text: string): number => {
      const seconds = Number(text);
      if (seconds > 0 && Number.isFinite(seconds)) return seconds;
      throw new InvalidArgumentError(t('Use a number of seconds above 0, such as 10 or 0.5.'));
    });

export const csvOption = (): Option => new Option('--csv', t('print CSV for a spreadsheet')).conflicts('json');
