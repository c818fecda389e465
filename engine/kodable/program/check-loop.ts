import { type Fix, fix } from '../../common/problem';
import type { Span } from '../../common/text';
import { t } from '../../common/translation';
import { quoted } from '../../common/words';
import { type Cursor, spanOf } from './cursor';
import { isDirection, keywordOf } from './keywords';
import type { Token } from './lexer';
import { isCloser, type Value } from './parts';
import { printInstructions } from './print';
import { EMPTY_SLOT, type Instruction, LOOP_MOVES, MAX_LOOP_COUNT, type Move } from './program';
import { replaceCode } from './rewrite';
import { checkPunctuation, endsHalfTyped, EXAMPLES, refill, type Written } from './shape';
import type { LoopSyntax, MoveSyntax } from './syntax';

/** Beyond this, splitting a loop would flood the file. */
const LARGEST_COUNT_TO_SPLIT = 100;
const COUNTS_OFFERED = ['2', '3', '4', '5'];

export const fillTheSlot = (): string =>
  t('This box is empty. Put a move in place of {emptySlot}.', { emptySlot: EMPTY_SLOT });

/** Reports what is wrong with a loop, with one error at most for its shape. `errorsBefore` is the count at its start. */
export function checkLoop(cursor: Cursor, written: Written, errorsBefore: number): LoopSyntax | null {
  const { parts, span } = written;
  const head = parts.values.find(({ isMove }) => !isMove);
  const moves = parts.values.filter((value) => value !== head);
  const body = readMoves(cursor, moves);
  checkShape(cursor, written, head, moves);
  if (parts.values.length === 0) return null;

  const countSpan = spanOf(head?.token ?? written.keyword);
  const count = head ? readCount(cursor, head.token) : 0;
  if (count > MAX_LOOP_COUNT) {
    const canSplit = cursor.problems.errorCount === errorsBefore && count <= LARGEST_COUNT_TO_SPLIT;
    cursor.problems.error(
      'loop-count',
      countSpan,
      t('A loop can run at most {most} times. For more, put another loop after it.', { most: MAX_LOOP_COUNT }),
      ...(canSplit ? [splitLoop(cursor.text, span, count, body)] : []),
    );
  }
  return { kind: 'loop', count, body, span, countSpan };
}

/** The sound moves among the values. Each other one gets its error. */
export function readMoves(cursor: Cursor, values: readonly Value[]): MoveSyntax[] {
  const moves: MoveSyntax[] = [];
  for (const { token, inner } of values) {
    if (inner) moves.push(inner);
    if (inner !== undefined) continue;
    const keyword = keywordOf(token);
    if (isDirection(keyword)) {
      cursor.checkSpelling(token, keyword);
      moves.push({ kind: 'move', direction: keyword, colour: null, span: spanOf(token) });
    } else {
      const message =
        token.text === EMPTY_SLOT
          ? fillTheSlot()
          : t("{text} isn't a move. Use Left, Right, Up, Down or Cond.", { text: quoted(token.text) });
      cursor.problems.error(token.kind === 'word' ? 'unknown-word' : 'unexpected-text', spanOf(token), message);
    }
  }
  return moves;
}

function readCount(cursor: Cursor, token: Token): number {
  if (/^\d+$/.test(token.text)) return Number(token.text);
  cursor.problems.error(
    'loop-count',
    spanOf(token),
    t("{text} isn't a loop count. Use a number from 0 to {most}.", { text: quoted(token.text), most: MAX_LOOP_COUNT }),
  );
  return 0;
}

function checkShape(cursor: Cursor, written: Written, head: Value | undefined, moves: readonly Value[]): void {
  const { keyword, parts, span } = written;
  const { problems } = cursor;
  const withCount = (count: string): Fix => refill(cursor, written, [count, ...moves.map(({ token }) => token.text)]);

  if (moves.length < LOOP_MOVES && endsHalfTyped(parts)) return;
  if (moves.length === LOOP_MOVES) {
    if (head === parts.values[0]) checkPunctuation(cursor, written);
    else if (head) {
      const message = t('The count comes first and then the moves, as in {example}.', { example: EXAMPLES.Loop });
      problems.error('wrong-order', span, message, withCount(head.token.text));
    } else {
      const message = t('This loop needs a count before its moves, as in {example}. Use a number from 0 to {most}.', {
        example: EXAMPLES.Loop,
        most: MAX_LOOP_COUNT,
      });
      problems.error('loop-count', span, message, ...COUNTS_OFFERED.map(withCount));
    }
  } else if (moves.length > LOOP_MOVES || (head && moves.length > 0 && isCloser(cursor.previous))) {
    const message = t('A loop holds exactly two moves, as in {example}, but this one has {count}.', {
      example: EXAMPLES.Loop,
      count: moves.length,
    });
    problems.error('loop-size', spanOf(moves.at(LOOP_MOVES)?.token ?? keyword), message);
  } else {
    const next = whatComesNext(parts.marks.length > 0, head !== undefined, moves.length > 0);
    problems.error('incomplete-instruction', span, next);
  }
}

function whatComesNext(hasBrace: boolean, hasCount: boolean, hasMove: boolean): string {
  if (hasCount)
    return hasMove
      ? t('Next comes the second move, after a comma, as in {example}.', { example: EXAMPLES.Loop })
      : t('Next come two moves in their own braces, as in {example}.', { example: EXAMPLES.Loop });
  if (hasMove || !hasBrace) return t('Loop needs a count and two moves, as in {example}.', { example: EXAMPLES.Loop });
  return t('Next comes a count from 0 to {most} and then two moves, as in {example}.', {
    most: MAX_LOOP_COUNT,
    example: EXAMPLES.Loop,
  });
}

function splitLoop(text: string, span: Span, count: number, body: readonly Move[]): Fix {
  const parts: Instruction[] = [];
  for (let left = count; left > 0; left -= MAX_LOOP_COUNT) {
    // One round takes fewer boxes written out.
    if (left === 1) parts.push(...body);
    else parts.push({ kind: 'loop', count: Math.min(left, MAX_LOOP_COUNT), body });
  }
  return fix(
    t('Split the {rounds, plural, one {# round} other {# rounds}} up', { rounds: count }),
    replaceCode(text, span, printInstructions(parts)),
  );
}
