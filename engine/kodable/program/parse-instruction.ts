import { type Direction, DIRECTIONS } from '../../common/grid';
import { type Fix, fix } from '../../common/problem';
import { insert, remove, replace, replaceWords, type Span } from '../../common/text';
import { closestWord, counted, quoted } from '../../common/words';
import { type Colour, colourName, COLOURS } from '../map/tiles';
import { type Cursor, type Keyword, KEYWORDS, spanOf } from './cursor';
import { printInstructions } from './print';
import { type Instruction, LOOP_MOVES, MAX_LOOP_COUNT, type Move } from './program';
import type { InstructionSyntax, LoopSyntax, MoveSyntax } from './syntax';

const COND_EXAMPLE = 'Cond{p}{Down}';
const LOOP_EXAMPLE = 'Loop{2}{Right,Up}';

/** Beyond this, splitting a loop would flood the file. */
const LARGEST_COUNT_TO_SPLIT = 100;

const isDirection = (keyword: Keyword | undefined): keyword is Direction => DIRECTIONS.some((name) => name === keyword);

export const startsInstruction = (keyword: Keyword | undefined): boolean =>
  keyword !== undefined && keyword !== 'with' && keyword !== 'load';

/** Reads one instruction, taking at least one token. Null if it is too broken to keep. */
export function parseInstruction(cursor: Cursor): InstructionSyntax | null {
  const keyword = cursor.keyword();
  if (keyword === 'Loop') return parseLoop(cursor);
  if (keyword === 'Function') return { kind: 'call', span: cursor.takeKeyword(keyword) };
  if (keyword === 'Cond') return parseCond(cursor);
  if (isDirection(keyword))
    return { kind: 'move', direction: keyword, colour: null, span: cursor.takeKeyword(keyword) };
  reportStray(cursor);
  return null;
}

function reportStray(cursor: Cursor): void {
  const token = cursor.take();
  const span = spanOf(token);
  const removal = fix(`Remove ${quoted(token.text)}`, remove(cursor.text, span));
  if (token.kind !== 'word') {
    const message = `${quoted(token.text)} doesn't belong here. Remove it, or put // before it to make a comment.`;
    cursor.problems.error('unexpected-text', span, message, removal);
    return;
  }
  const joined = token.text.length < 200 ? token.text.match(new RegExp(KEYWORDS.join('|'), 'gi')) : null;
  if (joined?.join('') === token.text) {
    const message = `${quoted(token.text)} needs a space between its instructions.`;
    cursor.problems.error('unknown-word', span, message, fix('Add the spaces', replace(span, joined.join(' '))));
  } else {
    const message = `${quoted(token.text)} isn't an instruction. Try Left, Right, Up, Down, Cond, Loop or Function.`;
    cursor.problems.error('unknown-word', span, message, removal);
  }
}

/** A keyword with nothing after it gets one error, not one for each missing part. */
function reportIfBare(cursor: Cursor, keyword: Span, message: string): boolean {
  const isBare = cursor.isAt('end') || (cursor.current.text.length > 1 && cursor.keyword() !== undefined);
  if (isBare) cursor.problems.error('incomplete-instruction', keyword, message);
  return isBare;
}

function parseCond(cursor: Cursor): MoveSyntax | null {
  const keyword = cursor.takeKeyword('Cond');
  if (reportIfBare(cursor, keyword, `Cond needs a colour and a direction, as in ${COND_EXAMPLE}.`)) return null;
  cursor.takeBrace('{', COND_EXAMPLE);
  const colour = parseColour(cursor);
  cursor.takeBrace('}', COND_EXAMPLE);
  cursor.takeBrace('{', COND_EXAMPLE);
  const direction = parseCondDirection(cursor);
  cursor.takeBrace('}', COND_EXAMPLE);
  return colour && direction ? { kind: 'move', direction, colour, span: cursor.spanFrom(keyword) } : null;
}

/** True where a slot between braces has been left empty. */
const isAtEmptySlot = (cursor: Cursor): boolean => cursor.isAtBrace('}') || cursor.isAtBrace('{') || cursor.isAt('end');

function parseColour(cursor: Cursor): Colour | null {
  const choices = 'Use p (pink), o (orange) or y (yellow).';
  if (isAtEmptySlot(cursor)) {
    cursor.problems.error('unknown-colour', spanOf(cursor.previous), `This Cond needs a colour. ${choices}`);
    return null;
  }
  const token = cursor.take();
  const span = spanOf(token);
  const word = token.text.toLowerCase();
  const changeTo = (colour: Colour): Fix => fix(`Change to ${colour} (${colourName(colour)})`, replace(span, colour));
  const colour = COLOURS.find((letter) => word === letter || word === colourName(letter));
  if (!colour) {
    const near = closestWord(word, COLOURS.map(colourName));
    const fixes = COLOURS.filter((letter) => !near || colourName(letter) === near).map(changeTo);
    cursor.problems.error('unknown-colour', span, `${quoted(token.text)} isn't a colour. ${choices}`, ...fixes);
  } else if (token.text !== colour) {
    const code = word === colour ? 'letter-case' : 'colour-name';
    cursor.problems.hint(code, span, `${quoted(token.text)} works, but it is written ${colour}.`, changeTo(colour));
  }
  return colour ?? null;
}

function parseCondDirection(cursor: Cursor): Direction | null {
  const keyword = cursor.keyword();
  if (isDirection(keyword)) {
    cursor.takeKeyword(keyword);
    return keyword;
  }
  const token = isAtEmptySlot(cursor) ? null : cursor.take();
  const cause = token ? `${quoted(token.text)} isn't a direction.` : 'This Cond needs a direction.';
  cursor.problems.error('expected-direction', spanOf(cursor.previous), `${cause} Use Left, Right, Up or Down.`);
  return null;
}

function parseLoop(cursor: Cursor): LoopSyntax | null {
  const errorsBefore = cursor.problems.errorCount;
  const keyword = cursor.takeKeyword('Loop');
  if (reportIfBare(cursor, keyword, `Loop needs a count and two moves, as in ${LOOP_EXAMPLE}.`)) return null;
  cursor.takeBrace('{', LOOP_EXAMPLE);
  const countText = isAtEmptySlot(cursor) ? '' : cursor.take().text;
  const countSpan = spanOf(cursor.previous);
  cursor.takeBrace('}', LOOP_EXAMPLE);
  cursor.takeBrace('{', LOOP_EXAMPLE);
  const { body, written } = parseLoopBody(cursor);
  cursor.takeBrace('}', LOOP_EXAMPLE);
  const span = cursor.spanFrom(keyword);

  if (written !== LOOP_MOVES) {
    const message = `A loop holds exactly two moves, as in ${LOOP_EXAMPLE}, but this one has ${written}.`;
    cursor.problems.error('loop-size', body[LOOP_MOVES]?.span ?? keyword, message);
  }
  const count = /^\d+$/.test(countText) ? Number(countText) : null;
  if (count === null) {
    const cause = countText ? `${quoted(countText)} isn't a loop count.` : 'This loop needs a count.';
    cursor.problems.error('loop-count', countSpan, `${cause} Use a number from 0 to ${MAX_LOOP_COUNT}.`);
  } else if (count > MAX_LOOP_COUNT) {
    const hasComment = (cursor.comments.findLast((comment) => comment.start < span.end)?.start ?? -1) > span.start;
    const canSplit = cursor.problems.errorCount === errorsBefore && count <= LARGEST_COUNT_TO_SPLIT && !hasComment;
    cursor.problems.error(
      'loop-count',
      countSpan,
      `A loop can run at most ${MAX_LOOP_COUNT} times. For more, put another loop after it.`,
      ...(canSplit ? [splitLoop(cursor.text, span, count, body)] : []),
    );
  }
  return { kind: 'loop', count: count ?? 0, body, span, countSpan };
}

function splitLoop(text: string, span: Span, count: number, body: readonly Move[]): Fix {
  const parts: Instruction[] = [];
  for (let left = count; left > 0; left -= MAX_LOOP_COUNT) {
    // One round takes fewer boxes written out.
    if (left === 1) parts.push(...body);
    else parts.push({ kind: 'loop', count: Math.min(left, MAX_LOOP_COUNT), body });
  }
  return fix(`Split the ${counted(count, 'round')} up`, replaceWords(text, span, printInstructions(parts)));
}

function parseLoopBody(cursor: Cursor): { body: MoveSyntax[]; written: number } {
  const body: MoveSyntax[] = [];
  let written = 0;
  while (!cursor.isDone && !cursor.isAtBrace('}')) {
    const before = cursor.previous;
    const comma = cursor.isAt(',') ? spanOf(cursor.take()) : null;
    const isAtMove = cursor.isAt('word') && cursor.keyword() !== 'with';
    if (comma && (written === 0 || (!isAtMove && written >= LOOP_MOVES) || cursor.isAt(','))) {
      const message = 'A loop has one comma, between its two moves. Remove this one.';
      cursor.problems.error('unexpected-text', comma, message, fix('Remove the comma', replace(comma, '')));
    }
    if (!isAtMove) {
      if (cursor.isAt('end') || cursor.isAtBrace('}') || cursor.isAt('word')) break;
      if (!cursor.isAt(',')) reportStray(cursor);
      continue;
    }
    // After two moves, another with no comma more likely means that the closing brace is missing.
    if (!comma && written >= LOOP_MOVES) break;
    if (!comma && written > 0 && before.kind !== ',') {
      const message = `Put a comma between the loop's two moves, as in ${LOOP_EXAMPLE}.`;
      cursor.problems.error('missing-comma', spanOf(before), message, fix('Add the comma', insert(before.end, ',')));
    }
    written++;
    const move = parseInnerMove(cursor, 'loop');
    if (move) body.push(move);
  }
  return { body, written };
}

/** Reads a move inside a loop or the definition, where neither a loop nor a call may stand. */
export function parseInnerMove(cursor: Cursor, within: 'loop' | 'function'): MoveSyntax | null {
  const keyword = cursor.keyword();
  if (keyword !== 'Loop' && keyword !== 'Function') {
    const instruction = parseInstruction(cursor);
    return instruction?.kind === 'move' ? instruction : null;
  }
  const [what, name] = keyword === 'Loop' ? ['loop', 'a loop'] : ['call', 'a Function call'];
  const message = `${within === 'loop' ? 'A loop' : 'The function'} can't hold ${name}. Use directions and Cond here.`;
  cursor.problems.error(`${what}-in-${within}`, spanOf(cursor.current), message);
  // The errors are capped, which also bounds how deep this can nest.
  parseInstruction(cursor);
  return null;
}
