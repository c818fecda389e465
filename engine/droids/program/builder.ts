import { remove, type TextEdit, touches } from '../../common/text';
import { ACTIONS, isAction, isOpener, type Keyword, OPENERS } from './keywords';
import { INDENT, insertLines } from './lines';
import { allStatements, type BlockStatement, MAX_DEPTH, MAX_WORDS, type ParsedProgram, type Statement } from './syntax';

/** Where the next statement would go: just after a word. */
export interface Place {
  readonly offset: number;
  /** How many `IF`s and `WHILE`s are around it. */
  readonly depth: number;
}

export interface Change {
  readonly edits: readonly TextEdit[];
  /** Where to carry on, in the edited text. */
  readonly cursor: number;
}

/** Every place in the order of the text: after each word but the program's own `END`. */
export function placesOf({ words, end }: ParsedProgram): Place[] {
  const places: Place[] = [];
  let depth = 0;
  for (const { keyword, start, end: offset } of words) {
    if (start === end?.start) break;
    if (keyword === 'END') depth = Math.max(0, depth - 1);
    else if (keyword && isOpener(keyword)) depth++;
    places.push({ offset, depth });
  }
  return places;
}

/** The place of a cursor, which counts as after a word that it is inside. Null before `BEGIN` and after the last `END`. */
export function placeAt(program: ParsedProgram, offset: number): Place | null {
  return placesOf(program)[program.words.findLastIndex(({ start }) => start < offset)] ?? null;
}

/** The keywords that may come next at a cursor. */
export function keywordsAt(program: ParsedProgram, offset: number): Keyword[] {
  const place = placeAt(program, offset);
  if (!place) return program.begin ? [] : ['BEGIN'];
  const room = MAX_WORDS - program.words.length;
  return [...(room >= 1 ? ACTIONS : []), ...(room >= 2 && place.depth < MAX_DEPTH ? OPENERS : []), 'END'];
}

/**
 * What a keyword's button does; null if it is not valid there. A valid program stays valid: a block comes with its
 * `END` and takes the cursor inside, so `END` itself only steps out of the block.
 */
export function addKeyword(text: string, program: ParsedProgram, offset: number, keyword: Keyword): Change | null {
  if (!keywordsAt(program, offset).includes(keyword)) return null;
  const place = placeAt(program, offset);
  if (!place) {
    const start = program.problems.find(({ code }) => code === 'empty-program' || code === 'missing-begin');
    const edits = start?.fixes?.[0].edits;
    return edits ? after(edits, keyword) : null;
  }
  if (keyword === 'END') {
    const end = blockAround(program, place.offset)?.end ?? program.end;
    return end && { edits: [], cursor: end.end };
  }
  const indent = (/^[ \t]+(?=[^\s/])/m.exec(text)?.[0] ?? INDENT).repeat(place.depth + 1);
  const lines = (isAction(keyword) ? [keyword] : [keyword, 'END']).map((word) => indent + word);
  return after([insertLines(text, place.offset, lines)], keyword);
}

const after = (edits: readonly TextEdit[], keyword: Keyword): Change => ({
  edits,
  cursor: edits[0].span.start + edits[0].newText.indexOf(keyword) + keyword.length,
});

const blockAround = ({ body }: ParsedProgram, offset: number): BlockStatement | undefined =>
  allStatements(body)
    .filter((statement) => statement.kind !== 'action')
    .findLast(({ opener, end }) => opener.end <= offset && offset <= (end?.start ?? Infinity));

/** The statement whose word, or whose `END`, is at the offset. */
export const statementAt = ({ body }: ParsedProgram, offset: number): Statement | undefined =>
  allStatements(body).find((statement) =>
    statement.kind === 'action'
      ? touches(statement.span, offset)
      : touches(statement.opener, offset) || (statement.end !== null && touches(statement.end, offset)),
  );

/** Removes the statement just before the cursor, a block with all that is in it. Null if there is none. */
export function removeStatement(text: string, program: ParsedProgram, offset: number): Change | null {
  const place = placeAt(program, offset);
  const statement = place && statementAt(program, place.offset);
  if (!statement) return null;
  const previous = program.words.findLast(({ end }) => end <= statement.span.start);
  return { edits: [remove(text, statement.span)], cursor: previous?.end ?? 0 };
}
