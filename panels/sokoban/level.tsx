import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { toHost } from '../../app/common/messages';
import type { Settings } from '../../app/common/settings';
import type { LevelAction } from '../../app/sokoban/language';
import { recordingOfWin } from '../../app/sokoban/recording';
import { Session } from '../../app/sokoban/session';
import type { Level, LevelEntry } from '../../engine/sokoban';
import { host, jobs, useLatest } from '../common/host';
import { PlayScreen } from './play';
import { ReplayScreen } from './replay';
import type { Scores } from './scores';
import { recallVisit, rememberVisit } from './visit';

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
  const latest = useLatest({ settings, scores });
  const [, setChanges] = useState(0);
  const session = useMemo(
    () =>
      new Session(level, recallVisit(level), {
        jobs,
        seconds: () => latest.current.settings.timeLimit,
        best: () => latest.current.scores.bestFor(level),
        onWin: (moves) => latest.current.scores.offer(level, moves),
        onChange: (kept, isNewRecording) => {
          rememberVisit(level, isNewRecording ? { ...kept, watched: 0 } : kept);
          setChanges((count) => count + 1);
        },
        copy: (text) => host.request(toHost.copy, text),
        paste: () => host.request(toHost.paste, undefined),
      }),
    [],
  );
  useLayoutEffect(() => () => session.dispose(), []);
  const { recording } = session.state;
  const isAnswerHidden = settings.hideAnswers && (recording?.source === 'solver' || recording?.source === 'file');

  useLayoutEffect(() => {
    const { solution } = entry;
    if (action === 'solve') session.solve();
    else if (action === 'watch' && solution) session.watch(recordingOfWin('file', solution, "The file's solution"));
    else if (action) session.watch(null);
  }, [action]);
  useLayoutEffect(() => {
    if (settings.hideAnswers) session.abandon('solution');
    if (isAnswerHidden) session.watch(null);
  }, [settings.hideAnswers, isAnswerHidden]);

  const shared = { entry, level, session, best: scores.bestFor(level), onLeave };
  if (recording && !isAnswerHidden) return <ReplayScreen {...shared} recording={recording} />;
  return <PlayScreen {...shared} canSolve={!settings.hideAnswers} onNext={onNext} />;
}
