import { fix } from '../../common/problem';
import { insert, lineEndingOf, type Span } from '../../common/text';
import { t } from '../../common/translation';
import { checkCond } from './check-cond';
import { checkLoop, readMoves } from './check-loop';
import { type Cursor, spanOf } from './cursor';
import { readAsPrinted } from './fast-path';
import { isDirection, type Keyword, likelyKeywordOf } from './keywords';
import { isOpener, type Parts, PartsReader } from './parts';
import { checkKeyboard, rewrite, type Written } from './shape';
import { reportStray } from './stray';
import type { InstructionSyntax, MoveSyntax } from './syntax';

/** Reads one instruction, taking at least one token. Null if it is too broken to keep. */
export function parseInstruction(cursor: Cursor, isNested = false): InstructionSyntax | null {
  const keyword = cursor.keyword();
  if (isDirection(keyword))
    return { kind: 'move', direction: keyword, colour: null, span: cursor.takeKeyword(keyword) };
  const printed = readAsPrinted(cursor);
  if (printed) return printed;
  if (keyword === 'Cond') return checkCond(cursor, readWritten(cursor, keyword, isNested));
  if (keyword === 'Loop') {
    const errorsBefore = cursor.problems.errorCount;
    return checkLoop(cursor, readWritten(cursor, keyword, isNested), errorsBefore);
  }
  if (keyword === 'Function') {
    const span = cursor.takeKeyword(keyword);
    if (!isNested && isAtBracedMoves(cursor)) reportMovesAfterCall(cursor, span);
    return { kind: 'call', span };
  }
  reportStray(cursor);
  return null;
}

function readWritten(cursor: Cursor, name: Written['name'], isNested: boolean): Written {
  const keyword = cursor.current;
  cursor.takeKeyword(name);
  const parts = new PartsReader(cursor, name, isNested).read((inner) =>
    name === 'Loop' ? parseInnerMove(cursor, 'loop', true) : refuseInCond(cursor, inner),
  );
  const written = { name, keyword, parts, span: cursor.spanFrom(keyword) };
  checkKeyboard(cursor, written);
  return written;
}

function refuseInCond(cursor: Cursor, keyword: Keyword): null {
  const message = t("A Cond can't hold a {keyword}. Use Left, Right, Up or Down.", { keyword });
  cursor.problems.error('expected-direction', spanOf(cursor.current), message);
  parseInstruction(cursor, true);
  return null;
}

/** Reads a move inside a loop or the definition, where neither a loop nor a call may stand. */
export function parseInnerMove(cursor: Cursor, within: 'loop' | 'function', isNested = false): MoveSyntax | null {
  const keyword = cursor.keyword();
  if (keyword !== 'Loop' && keyword !== 'Function') {
    const instruction = parseInstruction(cursor, isNested);
    return instruction?.kind === 'move' ? instruction : null;
  }
  const code = `${keyword === 'Loop' ? 'loop' : 'call'}-in-${within}` as const;
  const message = {
    'loop-in-loop': t("A loop can't hold a loop. Use directions and Cond here."),
    'call-in-loop': t("A loop can't hold a Function call. Use directions and Cond here."),
    'loop-in-function': t("The function can't hold a loop. Use directions and Cond here."),
    'call-in-function': t("The function can't hold a Function call. Use directions and Cond here."),
  }[code];
  cursor.problems.error(code, spanOf(cursor.current), message);
  // The errors are capped, which also bounds how deep this can nest.
  parseInstruction(cursor, isNested);
  return null;
}

export function isAtBracedMoves(cursor: Cursor): boolean {
  if (!cursor.isAt('{') && !(isOpener(cursor.current) && cursor.isOnSameLine)) return false;
  const keyword = likelyKeywordOf(cursor.peek());
  return isDirection(keyword) || keyword === 'Cond';
}

/** Reads the function's moves where they were put in braces. `words` is how they are written after `with`. */
export function readBracedMoves(cursor: Cursor): { parts: Parts; moves: MoveSyntax[]; words: string } {
  const parts = new PartsReader(cursor, 'Function', false).read(() => parseInnerMove(cursor, 'function', true));
  const words = ['with', ...parts.values.map(({ token }) => token.text)].join(' ');
  return { parts, moves: readMoves(cursor, parts.values), words };
}

function reportMovesAfterCall(cursor: Cursor, call: Span): void {
  const { text } = cursor;
  const { parts, words } = readBracedMoves(cursor);
  const span = cursor.spanFrom(call);
  const edits = cursor.isAt('end')
    ? [rewrite(cursor, span, parts, `Function ${words}`)]
    : [rewrite(cursor, span, parts, 'Function'), insert(text.trimEnd().length, lineEndingOf(text) + words)];
  const message = t('Function has no braces. Its three moves end the program, as in Function with Right Down Right.');
  cursor.problems.error('misplaced-definition', span, message, fix(t('Put the moves after with'), ...edits));
  cursor.hasMisplacedDefinition = true;
}
