import { useLayoutEffect, useState } from 'preact/hooks';
import { COMPUTER_MOVE, HINT } from '../../app/blocky/jobs';
import type { JobType } from '../../app/common/jobs';
import type { Game, Move, MoveKind, PlacedBlock, Pointer, Position } from '../../engine/blocky';
import {
  AT_ROOT,
  isFinished,
  isHuman,
  PASS,
  pickedBy,
  pointerTo,
  refusalOf,
  seatToMove,
  squareOf,
} from '../../engine/blocky';
import { messageOf } from '../../engine/common/words';
import { usesScreenReader } from '../common/appearance';
import { jobs, useLatest, useRemembered } from '../common/host';
import type { GameFile } from './game-file';
import type { Timeline } from './timeline';

type Phase = 'broken' | 'replay' | 'over' | 'human' | 'computer' | 'paused';

/** The turn that is being taken, by a person or a computer. */
export interface Turn {
  readonly phase: Phase;
  readonly position: Position;
  readonly pointer: Pointer;
  readonly picked: PlacedBlock;
  readonly point: (pointer: Pointer | null) => void;
  readonly moveOf: (kind: MoveKind) => Move;
  /** Makes a person's move on the picked block, or says why not. */
  readonly attempt: (kind: MoveKind) => void;
  readonly refusal: string | null;
  readonly askForHint: () => void;
  /** Null unless one is asked for. */
  readonly hint: Thought | null;
  readonly computer: Thought;
}

function phaseOf(file: GameFile, position: Position, isReplaying: boolean): Phase {
  if (file.error) return 'broken';
  if (isReplaying) return 'replay';
  if (isFinished(position)) return 'over';
  if (isHuman(position.players[seatToMove(position)])) return 'human';
  return file.isRunning ? 'computer' : 'paused';
}

export function useTurn(file: GameFile, game: Game, { positions, shown, isReplaying }: Timeline): Turn {
  const position = positions[game.moves.length];
  const phase = phaseOf(file, position, isReplaying);
  const [pointer, setPointer] = useRemembered(`pointer ${file.uri}`, AT_ROOT);
  const picked = pickedBy(position, pointer);
  const [refused, setRefused] = useState<{ game: Game; message: string } | null>(null);

  const [hintFor, setHintFor] = useState<Game | null>(null);
  const isHintWanted = phase === 'human' && hintFor === game;
  const hint = useThought(HINT, isHintWanted ? game : null);
  useLayoutEffect(() => {
    if (!hint.move || hint.move.kind === 'pass') return;
    setPointer(pointerTo(squareOf(hint.move.path, game.depth), hint.move.path.length));
  }, [hint.move]);

  // The computer thinks while the last move is still being shown, and waits for it to end.
  const thought = useThought(COMPUTER_MOVE, phase === 'computer' ? game : null);
  const computer = shown === position ? thought : {};
  usePlayAfterShowing(computer.move ?? null, file.play);

  const moveOf = (kind: MoveKind): Move => (kind === 'pass' ? PASS : { kind, path: picked.path });
  const forgetAdvice = (): void => {
    setRefused(null);
    setHintFor(null);
  };
  return {
    phase,
    position,
    pointer,
    picked,
    moveOf,
    computer,
    hint: isHintWanted ? hint : null,
    refusal: refused?.game === game ? refused.message : null,
    point(next) {
      if (!next || phase !== 'human') return;
      forgetAdvice();
      setPointer(next);
    },
    attempt(kind) {
      if (phase !== 'human') return;
      forgetAdvice();
      const refusal = refusalOf(position, moveOf(kind));
      if (refusal) setRefused({ game, message: refusal.message });
      else file.play(moveOf(kind));
    },
    askForHint() {
      setRefused(null);
      setHintFor(isHintWanted || phase !== 'human' ? null : game);
    },
  };
}

interface Thought {
  readonly move?: Move | null;
  readonly failure?: string;
}

/** A worker's answer for this very game, once it has come. With no game, nothing is asked. */
function useThought(job: JobType<Game, never, Move | null>, game: Game | null): Thought {
  const [answer, setAnswer] = useState<(Thought & { readonly game: Game }) | null>(null);
  useLayoutEffect(() => {
    if (!game) return;
    const wanted = new AbortController();
    jobs.run(job, game, { signal: wanted.signal }).then(
      (move) => setAnswer({ game, move }),
      (error: unknown) => wanted.signal.aborted || setAnswer({ game, failure: messageOf(error) }),
    );
    return () => {
      wanted.abort();
      setAnswer(null);
    };
  }, [game]);
  return answer?.game === game ? answer : {};
}

const SHOWN_MS = 1300;
const SPOKEN_MS = 3500;

/** Plays a computer's move once it has been on show for a moment. */
function usePlayAfterShowing(move: Move | null, play: (move: Move) => void): void {
  const latest = useLatest({ move, play });
  useLayoutEffect(() => {
    if (!move) return;
    const timer = setTimeout(
      () => latest.current.move === move && latest.current.play(move),
      usesScreenReader() ? SPOKEN_MS : SHOWN_MS,
    );
    return () => clearTimeout(timer);
  }, [move]);
}
