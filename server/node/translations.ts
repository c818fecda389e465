import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isEnglish, LANGUAGE_INDEX, matchLanguage } from '../../app/common/languages';
import { ENGLISH, type Translation } from '../../engine/common/translation';

const read = (name: string): unknown => JSON.parse(readFileSync(join(__dirname, 'locales', name), 'utf8'));

export const languagesOnDisk = (): string[] => read(LANGUAGE_INDEX) as string[];

/** Undefined if we have none of these languages. */
export function translationOnDisk(wanted: readonly string[]): Translation | undefined {
  const language = matchLanguage(wanted, wanted.every(isEnglish) ? [] : languagesOnDisk());
  if (language === undefined) return undefined;
  return language === ENGLISH.language ? ENGLISH : (read(`${language}.json`) as Translation);
}
