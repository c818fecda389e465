import { refuseIfTooLarge } from '../../common/limits';
import { fix, hasErrors, type Problem } from '../../common/problem';
import { insert, lineEndingOf, remove, replace, type Span, START_OF_TEXT, textOf } from '../../common/text';
import { formatNumber, listed } from '../../common/words';
import { type Game, MOVE_KINDS } from '../game';
import { openBrackets } from './parse-board';
import { Header, SETTING_NAMES } from './parse-header';
import { legalMoves, parseMove, type WrittenMove } from './parse-move';
import { MAX_WORDS, Reader, spanOfWords, type Token, type Word } from './reader';

export interface ParsedGame {
  /**
   * Null if the settings, the players or the board have an error. After an error among the moves, it holds the moves
   * before the first such error, so that there is still a board to show.
   */
  readonly game: Game | null;
  /** Where each of the game's moves is written. */
  readonly moveSpans: readonly Span[];
  /** In the order of the text. */
  readonly tokens: readonly Token[];
  readonly problems: readonly Problem[];
  /** No problem is an error. */
  readonly isValid: boolean;
}

const tooLong = (): Problem => ({
  code: 'too-long',
  severity: 'error',
  message: `This file is over the limit of ${formatNumber(MAX_WORDS)} words. Is it the right file?`,
  span: START_OF_TEXT,
});

/** Never fails: it gives what it could read, and all the problems. */
export function parseGame(text: string): ParsedGame {
  const reader = new Reader(text);
  const { problems } = reader;
  const refusal = refuseIfTooLarge(text);
  const lines = refusal ? null : reader.lines();
  if (!lines) return { game: null, moveSpans: [], tokens: [], problems: [refusal ?? tooLong()], isValid: false };

  const header = new Header(reader);
  const written: WrittenMove[] = [];
  let firstMove: Span | undefined;
  let moveErrors = 0;
  let isUnreadable = false;
  for (const words of joinBoardLines(lines)) {
    if (problems.isFull) break;
    if (isSetting(words)) {
      readSetting(reader, header, words, firstMove);
      continue;
    }
    const errorsBefore = problems.errorCount;
    const move = parseMove(reader, words);
    moveErrors += problems.errorCount - errorsBefore;
    // After a line that can't be read, the board and the turn are unknown, so later moves can't be judged.
    isUnreadable ||= !move;
    if (move && !isUnreadable) written.push(move);
    firstMove ??= move?.span;
  }

  const start = problems.isFull ? null : header.finish();
  const isStartGood = start !== null && problems.errorCount === moveErrors;
  const legal = isStartGood ? legalMoves(reader, start, written) : [];
  const kept = legal.filter(({ span }, index) => span === written[index].span);
  const found = problems.toArray();
  return {
    game: isStartGood ? { ...start, moves: kept.map(({ move }) => move) } : null,
    moveSpans: kept.map(({ span }) => span),
    tokens: reader.tokens.toSorted((a, b) => a.start - b.start),
    problems: found,
    isValid: !hasErrors(found),
  };
}

const isAmong = (word: Word, known: readonly string[]): boolean => known.includes(word.text.toLowerCase());

const hasSeparator = (words: readonly Word[]): boolean => words.length > 1 && isAmong(words[1], [':', '=']);

const isSetting = (words: readonly Word[]): boolean =>
  isAmong(words[0], SETTING_NAMES) || (hasSeparator(words) && !isAmong(words[0], MOVE_KINDS));

/** A board may be wrapped over several lines. */
function joinBoardLines(lines: readonly Word[][]): Word[][] {
  const joined: Word[][] = [];
  let open = 0;
  for (const words of lines) {
    const previous = joined.at(-1);
    const wantsMore = previous && isAmong(previous[0], ['board']) && (open > 0 || previous.length <= 2);
    if (wantsMore && /^([()rgby]|red|green|blue|yellow)$/i.test(words[0].text)) {
      for (const word of words) previous.push(word);
      open += openBrackets(words);
    } else {
      joined.push([...words]);
      open = openBrackets(words);
    }
  }
  return joined;
}

function readSetting(reader: Reader, header: Header, words: readonly Word[], firstMove: Span | undefined): void {
  const { problems, text } = reader;
  const name = reader.expect(words[0], 'setting', SETTING_NAMES, 'a setting', listed(SETTING_NAMES, 'or'));
  if (!name) return;
  const line = spanOfWords(words);
  const separator = hasSeparator(words) ? words[1] : undefined;
  if (separator?.text !== ':') {
    const span = { start: words[0].end, end: (separator ?? words[0]).end };
    const message = `This works, but it is written with a colon, like "${name}:".`;
    problems.hint('spelling', spanOfWords([words[0]]), message, fix('Use a colon', replace(span, ':')));
  }
  if (firstMove) {
    const edits = [insert(firstMove.start, textOf(text, line) + lineEndingOf(text)), remove(text, line)];
    const message = `The ${name} belongs above the first move.`;
    problems.error('late-setting', line, message, fix('Move it above the moves', ...edits));
  }
  header.read(name, line, words.slice(separator ? 2 : 1));
}
