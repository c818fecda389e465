import { refuseIfTooLarge } from '../../common/limits';
import { fix, isError, type Problem } from '../../common/problem';
import { insert, lineEndingOf, replace, type Span, START_OF_TEXT } from '../../common/text';
import { t } from '../../common/translation';
import { looksLikeMap, refuseIfRichText } from '../map/wrong-kind';
import { fillTheSlot } from './check-loop';
import { Cursor, spanOf } from './cursor';
import { isClosedQuote, OPENING_QUOTES } from './lexer';
import { isAtBracedMoves, parseInnerMove, parseInstruction, readBracedMoves } from './parse-instruction';
import { printPath } from './print';
import { DEFINITION_MOVES, EMPTY_SLOT, MAX_INSTRUCTIONS } from './program';
import { replaceCode } from './rewrite';
import { rewrite } from './shape';
import { separateJoined } from './stray';
import type { InstructionSyntax, LoadSyntax, MoveSyntax, ParsedProgram } from './syntax';

const DEFINITION_EXAMPLE = 'with Right Down Right';

const LONGEST_COLOUR_CODE = 40;

interface Definition {
  readonly moves: readonly MoveSyntax[];
  readonly span: Span;
}

/** Never fails: it gives what could be read, and every problem. */
export function parseProgram(text: string): ParsedProgram {
  const unfit = refuseIfRichText(text) ?? refuseIfTooLarge(text);
  if (unfit) return refusal(unfit);

  const cursor = new Cursor(text);
  const instructions: InstructionSyntax[] = [];
  let load: LoadSyntax | null = null;
  let definition: Definition | null = null;

  while (!cursor.isDone) {
    const keyword = cursor.keyword();
    if (!keyword && separateJoined(cursor)) continue;
    if (cursor.isAt(',')) skipComma(cursor);
    else if (keyword === 'load') {
      const line = parseLoad(cursor, !load && !definition && instructions.length === 0);
      load ??= line;
    } else if (keyword === 'with') {
      const next = parseDefinition(cursor, definition === null);
      definition ??= next;
    } else {
      const instruction = parseInstruction(cursor);
      if (!instruction) continue;
      if (instructions.push(instruction) > MAX_INSTRUCTIONS) return refusal(tooManyInstructions(instruction.span));
    }
  }
  if (cursor.problems.errorCount > 0) {
    const cause = looksLikeMap(text) ? mapAsProgram() : colourCodesIn(text, cursor.problems.toArray());
    if (cause) return refusal(cause);
  }
  if (!cursor.problems.isFull) checkCalls(cursor, instructions, definition);

  return {
    instructions,
    definition: definition?.moves ?? null,
    definitionSpan: definition?.span ?? null,
    load,
    problems: cursor.problems.toArray(),
    isValid: cursor.problems.errorCount === 0,
  };
}

const refusal = (problem: Problem): ParsedProgram => ({
  instructions: [],
  definition: null,
  definitionSpan: null,
  load: null,
  problems: [problem],
  isValid: false,
});

const mapAsProgram = (): Problem => ({
  code: 'map-as-program',
  severity: 'error',
  message: t('This is a map, not a program. A map goes in a .map file, and a program has moves such as Right Down.'),
  span: START_OF_TEXT,
});

/** A terminal's escape, as itself or as the ways in which it gets shown. A paste may also drop it. */
// eslint-disable-next-line no-control-regex
export const COLOUR_CODES = /(?:\x1b|␛|\^\[|\\(?:e|033|x1b|u001b))(?:\[[\d;:?]*[a-z~]|\(B)|\[\d[\d;]*m/gi;

/** One problem for all of a terminal's colour codes, if an error comes from one. In a comment they do no harm. */
function colourCodesIn(text: string, problems: readonly Problem[]): Problem | null {
  for (const { span: error } of problems.filter(isError)) {
    const code = new RegExp(COLOUR_CODES).exec(text.slice(error.start, error.end + LONGEST_COLOUR_CODE));
    if (!code || error.start + code.index >= error.end) continue;
    const start = error.start + code.index;
    const clean = replace({ start: 0, end: text.length }, text.replace(COLOUR_CODES, ''));
    return {
      code: 'colour-codes',
      severity: 'error',
      message: t(
        'This text was copied from a terminal, and its colour codes came with it. Remove them, or type it again.',
      ),
      span: { start, end: start + code[0].length },
      fixes: [fix(t('Remove the colour codes'), clean)],
    };
  }
  return null;
}

const tooManyInstructions = (span: Span): Problem => ({
  code: 'program-too-large',
  severity: 'error',
  message: t('This program is over the limit of {most, number} instructions. Make it shorter.', {
    most: MAX_INSTRUCTIONS,
  }),
  span,
});

function skipComma(cursor: Cursor): void {
  const first = cursor.take();
  while (cursor.isAt(',') && cursor.current.start === cursor.previous.end) cursor.take();
  const span = cursor.spanFrom(first);
  const isTight = /\S\S/.test(cursor.text.charAt(span.start - 1) + cursor.text.charAt(span.end));
  const removal = fix(t('Remove the comma'), replace(span, isTight ? ' ' : ''));
  cursor.problems.hint('extra-comma', span, t('This comma works, but a space is all that is needed here.'), removal);
}

function parseLoad(cursor: Cursor, isFirst: boolean): LoadSyntax | null {
  const keyword = cursor.takeKeyword('load');
  if (!isFirst) {
    const message = t(
      'A program has one load line, before all its instructions. Move this one to the top, or remove it.',
    );
    cursor.problems.error('misplaced-load', keyword, message);
  }
  const token = cursor.isAt('path') ? cursor.take() : null;
  const isQuoted = token !== null && OPENING_QUOTES.includes(token.text[0]);
  const isClosed = isQuoted && isClosedQuote(token.text);
  const path = token?.text.slice(Number(isQuoted), isClosed ? -1 : undefined) ?? '';
  if (!token || path.trim() === '') {
    cursor.problems.error('missing-path', keyword, t('load needs the name of a map, as in load "level.map".'));
    return null;
  }
  if (isQuoted && !isClosed) {
    const close = fix(t('Add the closing quote'), replace(token, printPath(path.trimEnd())));
    cursor.problems.error('missing-quote', spanOf(token), t("The map's name needs a quote at its end too."), close);
    return null;
  }
  const start = token.start + Number(isQuoted);
  return { path, span: cursor.spanFrom(keyword), pathSpan: { start, end: start + path.length } };
}

function parseDefinition(cursor: Cursor, isFirst: boolean): Definition {
  const keyword = cursor.takeKeyword('with');
  if (isFirst && isAtBracedMoves(cursor)) return parseBracedDefinition(cursor, keyword);
  const moves: MoveSyntax[] = [];
  let span = keyword;
  let written = 0;
  let firstExtra: Span | undefined;

  while (!cursor.isDone && cursor.keyword() !== 'with' && cursor.keyword() !== 'load') {
    if (separateJoined(cursor)) continue;
    if (cursor.isAt(',')) {
      skipComma(cursor);
      continue;
    }
    const first = cursor.current;
    const isInside = written < DEFINITION_MOVES;
    if (isInside && first.text === EMPTY_SLOT) {
      cursor.problems.error('unexpected-text', spanOf(cursor.take()), fillTheSlot());
      span = cursor.spanFrom(keyword);
      written++;
      continue;
    }
    const move = isInside ? parseInnerMove(cursor, 'function') : parseInstruction(cursor);
    if (first.kind !== 'word') continue;
    if (isInside && move?.kind === 'move') moves.push(move);
    if (isInside) span = cursor.spanFrom(keyword);
    else if (move) firstExtra ??= move.span;
    written++;
  }

  if (!isFirst) {
    cursor.problems.error(
      'second-definition',
      keyword,
      t('A program has only one function. Remove one of the with parts.'),
    );
  } else if (firstExtra) {
    const message = t(
      'The function has exactly three moves, and they end the program. Put this before with, or remove it.',
    );
    cursor.problems.error('definition-size', firstExtra, message);
  } else if (written < DEFINITION_MOVES) {
    const message = t('The function needs exactly three moves, as in {example}, but it has {count}.', {
      example: DEFINITION_EXAMPLE,
      count: written,
    });
    cursor.problems.error('definition-size', keyword, message);
  }
  return { moves, span };
}

function parseBracedDefinition(cursor: Cursor, keyword: Span): Definition {
  const { parts, moves, words } = readBracedMoves(cursor);
  const span = cursor.spanFrom(keyword);
  const message = t('The moves after with have no braces, as in {example}.', { example: DEFINITION_EXAMPLE });
  cursor.problems.error(
    'unexpected-text',
    span,
    message,
    fix(t('Remove the braces'), rewrite(cursor, span, parts, words)),
  );
  return { moves, span };
}

function checkCalls(cursor: Cursor, instructions: readonly InstructionSyntax[], definition: Definition | null): void {
  if (cursor.hasMisplacedDefinition) return;
  const calls = instructions.filter((instruction) => instruction.kind === 'call');
  if (!definition) {
    const { text } = cursor;
    const add = fix(t('Add a definition'), insert(text.trimEnd().length, lineEndingOf(text) + DEFINITION_EXAMPLE));
    const message = t('Function has no moves yet. End the program with its three moves, as in {example}.', {
      example: DEFINITION_EXAMPLE,
    });
    for (const call of calls) cursor.problems.error('missing-definition', call.span, message, add);
  } else if (calls.length === 0 && cursor.problems.errorCount === 0) {
    cursor.problems.add({
      code: 'unused-definition',
      severity: 'warning',
      span: definition.span,
      message: t('The function is never called, but still costs 3 boxes. Call it with Function, or remove it.'),
      fixes: [fix(t('Remove the unused definition'), replaceCode(cursor.text, definition.span, ''))],
      unnecessary: true,
    });
  }
}
