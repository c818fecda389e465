import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../../app/sokoban/recording';
import { poseAt } from '../../art/sokoban/motion';
import { isBetter, isPush, isWon, replay, Tape } from '../../engine/sokoban';
import { Banner, Button } from '../common/controls';
import { useNewPlayback, usePlayback } from '../common/playback';
import { Transport } from '../common/transport';
import { LevelHeader, type ScreenProps } from './header';
import { Stage } from './stage';
import { recallVisit, rememberVisit } from './visit';

const WALK_MS = 150;
const PUSH_MS = 240;

/** Watches moves, and lets the player take over at any of them. */
export function ReplayScreen(props: ScreenProps & { readonly recording: Recording }): JSX.Element {
  const { level, session, best, recording } = props;
  const { moves, source } = recording;
  const playback = useNewPlayback();
  const tape = useMemo(() => new Tape(level, moves), [level, moves]);
  useLayoutEffect(() => {
    const { watched, speed } = recallVisit(level);
    playback.setSpeed(speed);
    playback.load(moves.length, (move) => (isPush(moves[move]) ? PUSH_MS : WALK_MS), watched);
    if (watched === 0) playback.play();
  }, [recording]);
  const position = Math.min(
    moves.length,
    usePlayback(playback, () => playback.position),
  );
  const speed = usePlayback(playback, () => playback.speed);
  const pose = poseAt(tape, position);
  useLayoutEffect(() => rememberVisit(level, { watched: playback.step, speed }), [playback.step, speed]);

  const wins = useMemo(() => replay(level, moves).outcome === 'won', [tape]);

  return (
    <main class="page level">
      <LevelHeader {...props} moment={pose.moment} moves={moves} />
      <Stage level={level} pose={pose} />
      <Banner {...(session.state.note ?? recording.note)}>
        {source === 'pasted' && wins && isBetter(moves, best) && (
          <Button icon="star-full" label="Keep as my best" onClick={() => session.takeOver(recording, moves.length)} />
        )}
      </Banner>
      <Transport playback={playback} unit="move" />
      <div class="row wrap leave-replay">
        <Button icon="arrow-left" label="My game" onClick={() => session.watch(null)} />
        <Button
          icon="game"
          label="Play from here"
          isDisabled={isWon(level, pose.moment)}
          onClick={() => session.takeOver(recording, pose.moment.moves)}
        />
      </div>
    </main>
  );
}
