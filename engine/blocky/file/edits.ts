import { insert, isLineBreak, isSameText, lineEndingOf, remove, type TextEdit } from '../../common/text';
import { type Game, isHuman, type Move } from '../game';
import { type ParsedGame, parseGame } from './parse';
import { printGame, printMove } from './print';

/** Adds moves as the file's last lines. The caller has checked them with `refusalOf`. */
function appendMoves(text: string, moves: readonly Move[]): TextEdit[] {
  const lineEnd = lineEndingOf(text);
  const gap = text === '' || isLineBreak(text[text.length - 1]) ? '' : lineEnd;
  return [insert(text.length, gap + moves.map((move) => printMove(move) + lineEnd).join(''))];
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
  const { moves } = game;
  const from = moves.findLastIndex((_, index) => isStop(game, index));
  if (from < 0) return null;
  return { edits: moveSpans.slice(from).map((span) => remove(text, span)), moves: moves.slice(from) };
}

/** Undo and redo stop before each human's move or, among computers alone, before every move. */
const isStop = ({ players }: Game, played: number): boolean =>
  !players.some(isHuman) || isHuman(players[played % players.length]);

/** True if `later` is the same game, with these moves and perhaps more. */
export const leadsTo = (game: Game, later: Game): boolean => printGame(later).startsWith(printGame(game));

/** The moves of `undone` that lead to the next human's turn. None if the game has gone another way since. */
export function movesToRedo(game: Game, undone: Game): Move[] {
  if (!leadsTo(game, undone)) return [];
  const from = game.moves.length;
  const stop = undone.moves.findIndex((_, index) => index > from && isStop(game, index));
  return undone.moves.slice(from, stop < 0 ? undefined : stop);
}

export interface GameEdit {
  /** The text for which the change was chosen. */
  readonly basis: string;
  /** Moves to add, or an undo. */
  readonly change: readonly Move[] | 'undo';
}

/** Does nothing to any text but the edit's basis, so that a move never lands in a game that has changed. */
export function editGame(text: string, { basis, change }: GameEdit): readonly TextEdit[] {
  if (!isSameText(text, basis)) return [];
  return change === 'undo' ? (undoToHumanTurn(text, parseGame(text))?.edits ?? []) : appendMoves(text, change);
}
