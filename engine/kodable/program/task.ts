import { tokenReader } from './lexer';

/** A lesson's text: the comments before a program's first instruction, as one paragraph. Empty if there are none. */
export function taskOf(text: string): string {
  const lines: string[] = [];
  const next = tokenReader(text);
  for (let token = next(); ; token = next()) {
    if (token.kind === 'comment') lines.push(token.text.replace(/^[/#]+/, ''));
    else if (token.kind !== 'path' && token.text.toLowerCase() !== 'load') break;
  }
  return lines.join(' ').replace(/\s+/g, ' ').trim();
}
