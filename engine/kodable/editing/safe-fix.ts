import { type Fix, isError } from '../../common/problem';
import { applyEdits } from '../../common/text';
import { tokenReader } from '../program/lexer';
import { parseProgram } from '../program/parse';

/** An editor asks for fixes whenever the cursor moves, so a longer program is not read again for each. */
const LONGEST_CHECKED = 5000;

function countsOf(text: string): { errors: number; comments: number } {
  let comments = 0;
  const next = tokenReader(text);
  for (let token = next(); token.kind !== 'end'; token = next()) if (token.kind === 'comment') comments++;
  return { errors: parseProgram(text).problems.filter(isError).length, comments };
}

/** Where several mistakes meet, the fix for one can make the others worse. Only trying it tells. */
export function isSafeProgramFix(text: string, { edits }: Fix): boolean {
  if (text.length > LONGEST_CHECKED) return true;
  const [before, after] = [text, applyEdits(text, edits)].map(countsOf);
  return after.errors <= before.errors && after.comments >= before.comments;
}
