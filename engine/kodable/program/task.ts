import { type Token, tokenReader } from './lexer';

/** The comments before a program's first instruction. */
export function leadingComments(text: string): Token[] {
  const comments: Token[] = [];
  const next = tokenReader(text);
  for (let token = next(); ; token = next()) {
    if (token.kind === 'comment') comments.push(token);
    else if (token.kind !== 'path' && token.text.toLowerCase() !== 'load') return comments;
  }
}

/** A lesson's text: its starter's leading comments, as one paragraph. Empty if there are none. */
export const taskOf = (text: string): string =>
  leadingComments(text)
    .map((comment) => comment.text.replace(/^[/#]+/, ''))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
