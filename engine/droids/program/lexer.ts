import { fix, type ProblemList } from '../../common/problem';
import { remove, replace, type Span, spanOver, textOf } from '../../common/text';
import { closestWord, formatNumber, quoted } from '../../common/words';
import { type Keyword, KEYWORDS } from './keywords';
import { MAX_WORDS, type Word } from './syntax';

const TOKEN = /\/\/[^\r\n]*|[^\s\u200b]+?(?=[\s\u200b]|\/\/|$)/g;
const LONG_DASH = /[\u2010-\u2015\u2212]/g;
const MOST_PARTS = 'WHILE-next-is-not-wall'.split('-').length;

const BY_LOWER_CASE = new Map(KEYWORDS.map((keyword) => [keyword.toLowerCase(), keyword]));

const keywordOf = (typed: string): Keyword | undefined =>
  BY_LOWER_CASE.get(typed.replace(LONG_DASH, '-').toLowerCase());

export interface Scanned {
  readonly words: readonly Word[];
  readonly comments: readonly Span[];
}

/** Null if the text is past a limit, or too broken to read on. */
export function scan(text: string, problems: ProblemList): Scanned | null {
  const pieces: Span[] = [];
  const comments: Span[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const span = { start: index, end: index + token.length };
    (token.startsWith('//') ? comments : pieces).push(span);
    if (pieces.length > MAX_WORDS) {
      const message = `This program is over the limit of ${formatNumber(MAX_WORDS)} words. Make it shorter.`;
      problems.error('too-long', span, message);
      return null;
    }
  }
  const words: Word[] = [];
  for (let index = 0; index < pieces.length && !problems.isFull;) {
    const word = readWord(text, pieces.slice(index, index + MOST_PARTS), problems);
    words.push(word);
    while (index < pieces.length && pieces[index].start < word.end) index++;
  }
  return problems.isFull ? null : { words, comments };
}

/** Reads the first piece, or several if they are one keyword typed with spaces. */
function readWord(text: string, pieces: readonly Span[], problems: ProblemList): Word {
  const [span] = pieces;
  const typed = textOf(text, span);
  const keyword = keywordOf(typed);
  if (keyword) {
    if (keyword !== typed) {
      const change = fix(`Change to ${keyword}`, replace(span, keyword));
      problems.hint('spelling', span, `${quoted(typed)} works, but it is written ${keyword}.`, change);
    }
    return { ...span, keyword };
  }
  for (const last of pieces.slice(1)) {
    const whole = spanOver(span, last);
    const joined = keywordOf(textOf(text, whole).replace(/[ \t\u00a0-]+/g, '-'));
    if (!joined) continue;
    const change = fix(`Change to ${joined}`, replace(whole, joined));
    problems.error('unknown-word', whole, `${joined} is one word, with hyphens and no spaces.`, change);
    return { ...whole, keyword: joined };
  }
  return { ...span, keyword: reportUnknown(text, span, problems) };
}

function reportUnknown(text: string, span: Span, problems: ProblemList): Keyword | null {
  const typed = textOf(text, span);
  const guess = keywordOf(`turn-${typed}`) ?? openerLike(typed) ?? closestWord(typed.replace(LONG_DASH, '-'), KEYWORDS);
  const advice = guess
    ? `Did you mean ${guess}?`
    : 'Try move, turn-left, turn-right, hack or skip. A note starts with //.';
  const fixes = guess ? [fix(`Change to ${guess}`, replace(span, guess))] : [];
  fixes.push(fix(`Remove ${quoted(typed)}`, remove(text, span)));
  problems.error('unknown-word', span, `${quoted(typed)} isn't a word that droids know. ${advice}`, ...fixes);
  return guess ?? null;
}

/** Finds the condition in a shortened word, such as `IF-enemy`. */
function openerLike(typed: string): Keyword | undefined {
  const [, kind, not, sight] = /^(if|while)\b.*?(not.)?(ally|enemy|wall|empty)$/i.exec(typed.slice(0, 40)) ?? [];
  return kind ? keywordOf(`${kind}-next-is-${not ? 'not-' : ''}${sight}`) : undefined;
}
