import { insert, isLineBreak, lineEndingOf, remove, type TextEdit } from '../../common/text';
import type { Move } from '../game';
import type { ParsedGame } from './parse';
import { printMove } from './print';

/** Adds a move as the file's last line. The caller has checked it with `refusalOf`. */
export function appendMove(text: string, move: Move): TextEdit[] {
  const lineEnd = lineEndingOf(text);
  const gap = text === '' || isLineBreak(text[text.length - 1]) ? '' : lineEnd;
  return [insert(text.length, gap + printMove(move) + lineEnd)];
}

export interface Undo {
  readonly edits: readonly TextEdit[];
  /** The moves taken back, in the order in which they were made, for a redo. */
  readonly moves: readonly Move[];
}

/**
 * Takes back the last human's move and the computers' moves after it; among computers alone, the last move. Comments
 * stay. Null if there is nothing to take back, or the file has an error.
 */
export function undoToHumanTurn(text: string, { game, moveSpans, isValid }: ParsedGame): Undo | null {
  if (!game || !isValid) return null;
  const { players, moves } = game;
  const hasHuman = players.some(({ kind }) => kind === 'human');
  const from = moves.findLastIndex((_, index) => !hasHuman || players[index % players.length].kind === 'human');
  if (from < 0) return null;
  return { edits: moveSpans.slice(from).map((span) => remove(text, span)), moves: moves.slice(from) };
}
