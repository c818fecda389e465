import type { JSX } from 'preact';
import { t } from '../../engine/common/translation';
import { IconButton } from './controls';
import { useKeys } from './keys';
import { type Playback, SPEEDS, usePlayback } from './playback';

interface TransportProps {
  readonly playback: Playback;
  /** What one step is called, such as `move` or `turn`. */
  readonly unit: string;
  /** Hears of each use that can show more of the run. */
  readonly onUse?: () => void;
  /** Leaves out the scrubber's count, which would give away how the run goes. */
  readonly isLengthHidden?: boolean;
  /** The page has a Play button of its own, with its key. */
  readonly isPlayElsewhere?: boolean;
}

/** Restart, step, play, scrub and speed, each with its key. */
export function Transport({ playback, unit, onUse, isLengthHidden, isPlayElsewhere }: TransportProps): JSX.Element {
  usePlayback(playback, () =>
    [playback.step, playback.length, playback.isPlaying, playback.isAtEnd, playback.speed].join(),
  );
  const { step, length, isPlaying, speed } = playback;
  const using = (action: () => void) => (): void => {
    onUse?.();
    action();
  };
  const progress = unit === 'move' ? t('Move {step} of {length}', { step, length }) : `Turn ${step} of ${length}`;
  // A screen reader can read the slider's end too.
  const most = isLengthHidden ? 100 : length;
  const restart = (): void => playback.seek(0);
  const back = (): void => playback.stepBack();
  const forward = using(() => playback.stepForward());
  const toggle = using(() => playback.toggle());
  useKeys({
    Space: isPlayElsewhere ? undefined : toggle,
    Home: restart,
    End: using(() => playback.seek(playback.length)),
    ArrowLeft: back,
    ArrowRight: forward,
    '[': () => playback.changeSpeed(-1),
    ']': () => playback.changeSpeed(1),
  });

  return (
    <div class="transport" dir="ltr" role="group" aria-label={t('Playback')}>
      <div class="row">
        <IconButton
          icon="debug-restart"
          label={t('Restart')}
          shortcut="Home"
          isDisabled={step === 0}
          onClick={restart}
        />
        <IconButton icon="chevron-left" label={t('Step back')} shortcut="←" isDisabled={step === 0} onClick={back} />
        {!isPlayElsewhere && (
          <IconButton
            isPrimary
            icon={isPlaying ? 'debug-pause' : 'play'}
            label={isPlaying ? t('Pause') : t('Play')}
            shortcut={t('Space')}
            isDisabled={length === 0}
            onClick={toggle}
          />
        )}
        <IconButton
          icon="chevron-right"
          label={t('Step forward')}
          shortcut="→"
          isDisabled={playback.isAtEnd}
          onClick={forward}
        />
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label={unit === 'move' ? t('Move') : 'Turn'}
          aria-valuetext={isLengthHidden ? t('At the start') : progress}
          title={t('Drag to any moment (Home, End)')}
          min={0}
          max={most}
          value={step}
          style={{ '--filled': `${length && (step / length) * 100}%` }}
          onInput={({ currentTarget }) =>
            using(() => playback.seek(Math.round((currentTarget.valueAsNumber * length) / most)))()
          }
        />
        <span class="count" aria-hidden="true">
          {step}/{isLengthHidden ? '?' : length}
        </span>
      </div>
      <select
        aria-label={t('Speed')}
        title={t('Speed ([ and ])')}
        value={speed}
        onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
    </div>
  );
}
