import { useMemo, useRef, useState } from 'preact/hooks';
import { fromBlocky } from '../../app/blocky/messages';
import type { NamedText } from '../../app/common/messages';
import type { Game, GameEdit, Move, ParsedGame } from '../../engine/blocky';
import { editGame, isHuman, leadsTo, movesToRedo, parseGame, undoToHumanTurn } from '../../engine/blocky';
import { isError, withLineNumber } from '../../engine/common/problem';
import { isSameText, type Span } from '../../engine/common/text';
import { useEditedText } from '../common/edited-text';
import { useRemembered } from '../common/host';

/** A game's file, and all that the panel may do to it. Each action is for `text`, and does nothing to another. */
export interface GameFile extends NamedText {
  readonly parsed: ParsedGame;
  readonly error: { readonly message: string; readonly span: Span } | null;
  /** Whether computers may move: the last thing that happened to the text was an action in the panel. */
  readonly isRunning: boolean;
  readonly setRunning: (isRunning: boolean) => void;
  readonly play: (move: Move) => void;
  /** Null when there is nothing to undo or redo. */
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

export function useGameFile(file: NamedText): GameFile {
  const document = useEditedText(file, fromBlocky.edit, editGame);
  const { text } = document;
  const parsed = useMemo(() => parseGame(text), [text]);
  const game = parsed.isValid ? parsed.game : null;
  const [undone, setUndone] = useRemembered<Game | null>(`undone ${file.uri}`, null);

  // Forgotten at any other text, so that the editor's undo and redo can't start the computers again.
  const runningFor = useRef<string | null>(null);
  const [, setRenders] = useState(0);
  if (runningFor.current !== null && !isSameText(runningFor.current, text)) runningFor.current = null;
  const setRunning = (isRunning: boolean): void => {
    runningFor.current = isRunning ? document.now() : null;
    setRenders((renders) => renders + 1);
  };

  const change = (made: GameEdit['change'], isRunning: boolean): void => {
    if (!game || !isSameText(document.now(), text)) return;
    document.edit({ basis: text, change: made });
    setRunning(isRunning);
  };
  const undo = (): void => {
    if (game && !(undone && leadsTo(game, undone))) setUndone(game);
    change('undo', false);
  };
  const canUndo = useMemo(() => undoToHumanTurn(text, parsed) !== null, [text]);
  const toRedo = useMemo(() => (game && undone ? movesToRedo(game, undone) : []), [game, undone]);

  const problem = parsed.problems.find(isError);
  return {
    ...file,
    text,
    parsed,
    error: problem ? { span: problem.span, message: withLineNumber(text, problem) } : null,
    isRunning: runningFor.current !== null,
    setRunning,
    play: (move) => change([move], true),
    undo: canUndo ? undo : null,
    redo: game && toRedo.length > 0 ? () => change(toRedo, game.players.some(isHuman)) : null,
  };
}
