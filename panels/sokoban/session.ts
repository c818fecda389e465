import { useMemo, useRef, useState } from 'preact/hooks';
import { toHost } from '../../app/common/messages';
import { type Cell, OUTSIDE } from '../../engine/common/grid';
import { counted, messageOf } from '../../engine/common/words';
import {
  describeAnswer,
  describeScore,
  type Game,
  type Hint,
  hintFrom,
  hintOnPlan,
  isWon,
  type Level,
  movesTowards,
  replay,
  scoreOf,
  stepAll,
} from '../../engine/sokoban';
import { host, useLatest } from '../common/host';
import type { Scores } from './scores';
import { type Solver, useSolver } from './solver';
import { type Note, recallVisit, type Recording, rememberVisit, type Visit } from './visit';

interface State extends Pick<Visit, 'game' | 'plan' | 'toBeat' | 'recording'> {
  /** The game before its last change. */
  readonly before: Game;
  readonly note: Note | null;
  /** A hint stays until the next push. */
  readonly isHinting: boolean;
}

/** One level in play, and all that can be done with it. */
export interface Session extends State {
  readonly hint: Hint | null;
  readonly solver: Solver;
  readonly change: (how: (level: Level, game: Game) => Game) => void;
  readonly tap: (cell: Cell) => void;
  readonly askHint: () => void;
  readonly solve: () => void;
  readonly watch: (recording: Recording | null) => void;
  readonly copy: (moves: string) => void;
  readonly paste: () => void;
}

export function useSession(level: Level, seconds: number, scores: Scores): Session {
  const [shown, setShown] = useState<State>(() => {
    const { game, plan, toBeat, recording } = recallVisit(level);
    return { game, plan, toBeat, recording, before: game, note: null, isHinting: false };
  });
  // Held outside state too, because several keys may come between two renders.
  const state = useRef(shown);
  const latestScores = useLatest(scores);
  const solver = useSolver(level, seconds);
  const update = (changes: Partial<State>): void => {
    setShown((state.current = { ...state.current, ...changes }));
    const { game, plan, toBeat, recording } = state.current;
    rememberVisit(level, { game, plan, toBeat, recording });
  };
  const say = (tone: Note['tone'], message: string): void => update({ note: { tone, message } });
  const reporting = (work: () => Promise<void>) => (): void =>
    void work().catch((error: unknown) => say('bad', messageOf(error)));

  const change: Session['change'] = (how) => {
    const { game: before, isHinting } = state.current;
    const game = how(level, before);
    if (game === before) return;
    solver.abandon('hint');
    const isWin = isWon(level, game);
    const toBeat = latestScores.current.bestFor(level);
    update({ game, before, toBeat, note: null, isHinting: isHinting && game.boxes === before.boxes });
    if (isWin) latestScores.current.offer(level, game.moves);
  };

  const tap: Session['tap'] = (cell) => {
    const { game } = state.current;
    if (cell === OUTSIDE || cell === game.player) return;
    const moves = movesTowards(level, game, cell);
    if (moves !== null) change(() => stepAll(level, game, moves));
    else if (game.boxes.includes(cell)) say('plain', 'To push a box, stand next to it first.');
    else say('plain', "You can't walk there from here.");
  };

  const watch: Session['watch'] = (recording) => {
    solver.abandon();
    rememberVisit(level, { watched: 0 });
    update({ recording, note: null });
  };

  const askHint = reporting(async () => {
    const { game, plan } = state.current;
    if (hintOnPlan(level, game, plan)) return update({ isHinting: true, note: null });
    const answer = await solver.run('hint', game);
    if (!answer) return;
    if (answer.solution) update({ plan: game.moves + answer.solution, isHinting: true, note: null });
    else say('warning', hintFrom(level, game, answer).message);
  });

  const solve = reporting(async () => {
    watch(null);
    const answer = await solver.run('solution', level.start);
    if (!answer) return;
    const message = describeAnswer(answer);
    if (answer.solution)
      watch({ source: 'solver', moves: answer.solution, note: { tone: answer.optimal ? 'good' : 'plain', message } });
    else
      say(
        'warning',
        answer.stoppedBy === 'time' ? `${message} You can raise the solver's time limit in Settings.` : message,
      );
  });

  const copy: Session['copy'] = (moves) =>
    reporting(async () => {
      if (moves === '') return say('plain', 'There are no moves to copy yet.');
      await host.request(toHost.copy, moves);
      say('good', `Copied ${counted(moves.length, 'move')} as letters: l, u, r and d walk, and capitals push.`);
    })();

  const paste = reporting(async () => {
    const { moves, note } = readPasted(level, await host.request(toHost.paste, undefined));
    if (moves === '') update({ note });
    else watch({ source: 'pasted', moves, note });
  });

  const { game, plan, isHinting } = shown;
  const hint = useMemo(() => (isHinting ? hintOnPlan(level, game, plan) : null), [isHinting, game, plan]);
  return { ...shown, hint, solver, change, tap, askHint, solve, watch, copy, paste };
}

/** The moves that can be made, and what to say of them. */
function readPasted(level: Level, text: string): Omit<Recording, 'source'> {
  const { outcome, game, problems } = replay(level, text.replace(/^\s*(best )?solution[^:\n]*:/i, ''));
  const said = (tone: Note['tone'], message: string): Omit<Recording, 'source'> => ({
    moves: game.moves,
    note: { tone, message },
  });
  const problem = problems.at(-1)?.message ?? '';
  if (outcome === 'invalid') return said('bad', `That can't be pasted. ${problem}`);
  if (outcome === 'blocked') return said('bad', `${problem} Are these moves for another level?`);
  if (game.moves === '') return said('plain', 'There is nothing to paste. Copy some moves first, such as rrUUld.');
  const score = describeScore(scoreOf(game.moves));
  return outcome === 'won'
    ? said('good', `The pasted moves win in ${score}.`)
    : said('plain', `The pasted moves end after ${score}, before every box is on storage.`);
}
