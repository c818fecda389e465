import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { recordingOfWin } from '../../app/sokoban/recording';
import { poseAt } from '../../art/sokoban/motion';
import type { Direction } from '../../engine/common/grid';
import { isWon, narrate, redo, restart, step, stuckBoxes, Tape, undo } from '../../engine/sokoban';
import { Button } from '../common/controls';
import { DirectionPad } from '../common/direction-pad';
import { ARROW_KEYS, undoKeys, useKeys } from '../common/keys';
import { useGlide } from './glide';
import { LevelHeader, type ScreenProps } from './header';
import { Stage } from './stage';
import { Status } from './status';
import { WinCard } from './win';

interface PlayProps extends ScreenProps {
  readonly canSolve: boolean;
  readonly onNext?: () => void;
}

export function PlayScreen(props: PlayProps): JSX.Element {
  const { level, session, best, canSolve, onNext, onLeave } = props;
  const { game, before, hint, toBeat } = session.state;
  const isWin = isWon(level, game);
  const stuck = useMemo(() => stuckBoxes(level, game), [game.boxes]);
  const made = game.moves.length;
  const tape = useMemo(() => new Tape(level, game.moves + game.undone), [level, game]);
  const position = useGlide(tape.moves, made);
  const isAtRest = position === made;
  const pose = poseAt(tape, position);

  const go = (direction: Direction): void => session.change((_, now) => step(level, now, direction));
  const [back, forward] = [(): void => session.change(undo), (): void => session.change(redo)];
  const again = (): void => session.change((_, now) => (now.moves === '' ? now : restart(level, now)));
  const watch = (moves: string, whose: string): void => session.watch(recordingOfWin('own', moves, whose));
  const watchBest = (): void => void (best && watch(best, 'Your best solution'));
  useKeys({
    ...Object.fromEntries(Object.entries(ARROW_KEYS).map(([key, direction = 'Up']) => [key, () => go(direction)])),
    ...undoKeys(back, forward),
    z: back,
    Backspace: back,
    y: forward,
    r: again,
    h: isWin ? undefined : session.askHint,
    Enter: isWin ? (onNext ?? onLeave) : session.followHint,
  });

  return (
    <main class="page level">
      <LevelHeader {...props} moment={{ ...game, moves: made }} moves={game.moves} />
      <Stage
        level={level}
        pose={isAtRest ? { ...pose, facing: game.facing } : pose}
        stuck={stuck}
        hint={isAtRest ? hint : null}
        bump={before !== game && before.moves === game.moves ? game : undefined}
        onTap={(cell) => session.tap(cell)}
        overlay={
          isWin &&
          isAtRest && (
            <WinCard
              moves={game.moves}
              toBeat={toBeat}
              onAgain={again}
              onWatch={() => watch(game.moves, 'Your solution')}
              onNext={onNext}
              onLeave={onLeave}
            />
          )
        }
      />
      <p class="screen-reader-only narration" aria-live="polite">
        {narrate(level, before, game)}
      </p>
      <Status {...props} stuckCount={stuck.length} />
      <div class="controls">
        <div class="actions">
          <Button icon="discard" label="Undo" shortcut="Z" isDisabled={made === 0} onClick={back} />
          <Button icon="redo" label="Redo" shortcut="Y" isDisabled={game.undone === ''} onClick={forward} />
          <Button icon="debug-restart" label="Restart" shortcut="R" isDisabled={made === 0} onClick={again} />
          <Button icon="lightbulb" label="Hint" shortcut="H" isDisabled={isWin} onClick={session.askHint} />
          <Button icon="star-full" label="My best" isDisabled={!best} onClick={watchBest} />
          {canSolve && <Button icon="wand" label="Solve" onClick={session.solve} />}
        </div>
        <DirectionPad onPress={go} />
      </div>
    </main>
  );
}
