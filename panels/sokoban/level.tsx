import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Settings } from '../../app/common/settings';
import type { LevelAction } from '../../app/sokoban/language';
import { describeScore, type Level, type LevelEntry, scoreOf } from '../../engine/sokoban';
import { PlayScreen } from './play';
import { ReplayScreen } from './replay';
import type { Scores } from './scores';
import { useSession } from './session';

interface LevelProps {
  readonly entry: LevelEntry;
  readonly level: Level;
  readonly settings: Settings;
  readonly scores: Scores;
  /** What a lens or a command has just asked for. */
  readonly action: LevelAction | null;
  readonly onLeave: () => void;
  readonly onNext?: () => void;
}

/** A level, played or watched. */
export function LevelPage({ entry, level, settings, scores, action, onLeave, onNext }: LevelProps): JSX.Element {
  const session = useSession(level, settings.timeLimit, scores);
  const { recording } = session;
  const isAnswerHidden = settings.hideAnswers && (recording?.source === 'solver' || recording?.source === 'file');

  useLayoutEffect(() => {
    const { solution } = entry;
    if (action === 'solve') session.solve();
    else if (action === 'watch' && solution) {
      const message = `The file's solution wins in ${describeScore(scoreOf(solution))}.`;
      session.watch({ source: 'file', moves: solution, note: { tone: 'plain', message } });
    } else if (action) session.watch(null);
  }, [action]);
  useLayoutEffect(() => {
    if (settings.hideAnswers) session.solver.abandon('solution');
    if (isAnswerHidden) session.watch(null);
  }, [settings.hideAnswers, isAnswerHidden]);

  const shared = { entry, level, session, best: scores.bestFor(level), onLeave };
  if (recording && !isAnswerHidden) return <ReplayScreen {...shared} recording={recording} />;
  return <PlayScreen {...shared} canSolve={!settings.hideAnswers} onNext={onNext} />;
}
