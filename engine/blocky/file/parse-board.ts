import { fix } from '../../common/problem';
import { insert, type Span, spanOver } from '../../common/text';
import type { Block } from '../board/block';
import { RANGES } from '../game';
import { type Reader, spanOfWords, type Word } from './reader';

export interface ParsedBoard {
  readonly board: Block;
  /** By level: the first bracket that splits a block of that level. Its length is the depth that the board needs. */
  readonly splits: readonly Span[];
}

/** How many more brackets the words open than close. */
export const openBrackets = (words: readonly Word[]): number =>
  words.reduce((open, { text }) => open + Number(text === '(') - Number(text === ')'), 0);

/** There must be at least one word. */
export function parseBoard(reader: Reader, words: readonly Word[]): ParsedBoard | undefined {
  const { problems } = reader;
  const errorsBefore = problems.errorCount;
  const [, greatestDepth] = RANGES.depth;
  const splits: Span[] = [];
  let next = 0;

  /** Undefined if the brackets are so wrong that nothing after them can be trusted. */
  const read = (level: number): Block | undefined => {
    const word = words[next++];
    // Any colour can stand in for an unknown one, since a board with an error is dropped.
    if (word.text !== '(') return reader.colour(word) ?? 'r';
    const opening = spanOfWords([word]);
    if (level === greatestDepth) {
      problems.error(
        'board-too-deep',
        opening,
        `This block is split too finely: the greatest depth is ${greatestDepth}.`,
      );
      return undefined;
    }
    splits[level] ??= opening;
    const children: Block[] = [];
    while (next < words.length && words[next].text !== ')') {
      const child = read(level + 1);
      if (!child) return undefined;
      children.push(child);
    }
    if (next === words.length) {
      const closing = fix('Add )', insert(words[next - 1].end, ')'.repeat(level + 1)));
      problems.error(
        'missing-bracket',
        opening,
        'This ( needs a ) to close it.',
        ...(children.length === 4 ? [closing] : []),
      );
      return undefined;
    }
    const whole = spanOver(opening, words[next++]);
    if (children.length === 4) return [children[0], children[1], children[2], children[3]];
    problems.error('not-four-blocks', whole, `A split block holds 4 blocks, but this one has ${children.length}.`);
    return undefined;
  };

  const board = read(0);
  if (board) reader.nothingMore(words.slice(next), 'A board is one colour, or 4 blocks in brackets like (r g b y).');
  return board && problems.errorCount === errorsBefore ? { board, splits } : undefined;
}
