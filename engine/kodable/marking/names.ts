/** Letters that are no plain letter with an accent, as people type them without. */
const SPELLINGS: Readonly<Record<string, string>> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l' },
  ...{ đ: 'd', ð: 'd', þ: 'th', ı: 'i', ς: 'σ' },
};

/** A name's words, in small letters and without accents. The marks of scripts such as Hindi's are letters, and stay. */
export const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[ßæœøłđðþıς]/g, (letter) => SPELLINGS[letter])
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const plainLetters = (name: string): string => wordsOf(name).join('');
