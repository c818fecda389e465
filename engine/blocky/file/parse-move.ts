import { fix } from '../../common/problem';
import { insert, remove, replace, type Span } from '../../common/text';
import { listed, quoted } from '../../common/words';
import type { Path } from '../board/block';
import { type Game, type Move, MOVE_KINDS, PASS } from '../game';
import { existingPart, refusalOf, startOf, step } from '../position';
import { printMove, printPath } from './print';
import { type Reader, spanOfWords, type Word } from './reader';

export interface WrittenMove {
  readonly move: Move;
  readonly span: Span;
}

export function parseMove(reader: Reader, words: readonly Word[]): WrittenMove | undefined {
  const span = spanOfWords(words);
  const [first, ...rest] = words;
  const joined = MOVE_KINDS.find((kind) => kind === `${first.text}-${rest.at(0)?.text}`.toLowerCase());
  if (joined) {
    const both = spanOfWords(words.slice(0, 2));
    const change = fix(`Change to ${joined}`, replace(both, joined));
    reader.problems.error('unknown-move', both, `${joined} is one word, with a hyphen.`, change);
    return undefined;
  }
  const kind = reader.expect(first, 'move', MOVE_KINDS, 'a move', `${listed(MOVE_KINDS, 'or')}, or // for a note`);
  if (!kind) return undefined;
  if (kind === 'pass') {
    reader.nothingMore(rest, 'A pass names no block.');
    return { move: PASS, span };
  }
  if (rest.length === 0) {
    const fixes = kind === 'smash' ? [] : [fix('Add root', insert(span.end, ' root'))];
    reader.problems.error('missing-path', span, `Say which block, like "${kind} 2" or "${kind} 2.1".`, ...fixes);
    return undefined;
  }
  const path = parsePath(reader, rest[0]);
  reader.nothingMore(rest.slice(1), 'Write one move a line, with dots in its block, like 2.1.');
  return path && rest.length === 1 ? { move: { kind, path }, span } : undefined;
}

function parsePath(reader: Reader, word: Word): Path | undefined {
  if (reader.known(word, 'path', ['root'])) return [];
  const parts = word.text.split('.', 100);
  if (parts.every((part) => /^[0-3]$/.test(part))) {
    reader.mark(word, 'path', word.text);
    return parts.map(Number);
  }
  const dotted = /^[0-3]{2,6}$/.test(word.text) && [...word.text].join('.');
  const fixes = dotted ? [fix(`Change to ${dotted}`, replace(word, dotted))] : [];
  const message = `${quoted(word.text)} doesn't name a block. Use root, or numbers from 0 to 3 with dots, like 2.1.`;
  reader.problems.error('bad-path', spanOfWords([word]), message, ...fixes);
  return undefined;
}

/** Reports each move that is refused. As in play, it costs nothing, so the next line is the same player's. */
export function legalMoves(reader: Reader, start: Omit<Game, 'moves'>, written: readonly WrittenMove[]): WrittenMove[] {
  let position = startOf(start);
  const legal: WrittenMove[] = [];
  for (const { move, span } of written) {
    if (reader.problems.isFull) break;
    const refusal = refusalOf(position, move);
    if (!refusal) {
      position = step(position, move, start.seed);
      legal.push({ move, span });
      continue;
    }
    const fixes = [fix('Remove this move', remove(reader.text, span))];
    if (refusal.code === 'no-such-block' && move.kind !== 'pass') {
      const shorter = { ...move, path: existingPart(position.board, move.path) };
      const change = fix(`Use block ${printPath(shorter.path)}`, replace(span, printMove(shorter)));
      if (!refusalOf(position, shorter)) fixes.unshift(change);
    }
    reader.problems.error(refusal.code, span, refusal.message, ...fixes);
  }
  return legal;
}
