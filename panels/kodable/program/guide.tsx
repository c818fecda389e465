import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Ball, type Mood } from '../../../art/kodable/ball';
import { Cup, Flag, Stars } from '../../../art/kodable/pieces';
import { t } from '../../../engine/common/translation';
import { classes, Icon, unbroken } from '../../common/controls';
import { useKeptFocus } from '../../common/focus';
import { useRemembered } from '../../common/host';
import { speak, stopSpeaking, useHasVoice } from '../../common/speech';
import { usePalette } from '../layers';
import type { Caption } from './caption';

interface Prize {
  readonly stars: number;
  readonly isAtPar: boolean;
}

interface GuideProps {
  readonly task: string;
  readonly caption: Caption;
  readonly isHintOpen: boolean;
  readonly mood: Mood;
  readonly prize: Prize | null;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

/** The ball tells the task, and under it what is happening. A hint or a win takes the task's place. */
export function Guide({ task, caption, isHintOpen, mood, prize, children }: GuideProps): JSX.Element {
  const palette = usePalette();
  const hasVoice = useHasVoice();
  const shownTask = isHintOpen || prize ? '' : task;
  const [isReading, toggleReading] = useReading(shownTask, caption, hasVoice);
  const ball = (
    <svg viewBox="-.5 -.55 1 1" aria-hidden="true">
      <Ball palette={palette} mood={mood} />
    </svg>
  );
  return (
    <section
      class={classes('guide', `tone-${caption.tone}`, prize && 'won', isHintOpen && 'hinting')}
      aria-label={t('Task')}
    >
      {hasVoice ? (
        <button
          type="button"
          class="speaker"
          title={t('Read aloud')}
          aria-label={t('Read aloud')}
          aria-pressed={isReading}
          onClick={toggleReading}
        >
          {ball}
          <Icon name="unmute" />
        </button>
      ) : (
        <span class="speaker">{ball}</span>
      )}
      <div class="words" tabIndex={0}>
        {shownTask && (
          <p class="task" dir="auto">
            {unbroken(shownTask)}
          </p>
        )}
        <p role="status">
          <span key={caption.isPassing ? 'passing' : 'said'} aria-hidden={caption.isPassing}>
            {unbroken(caption.message)}
          </span>
        </p>
      </div>
      {prize && <Prizes {...prize} />}
      <div class="row wrap" ref={useKeptFocus<HTMLDivElement>('button')}>
        {children}
      </div>
    </section>
  );
}

/** Once it is switched on, it reads the task and then each new message, in this lesson and the next. */
function useReading(task: string, { message, isPassing }: Caption, hasVoice: boolean): [boolean, () => void] {
  const [isReading, setReading] = useRemembered('reading', false);
  const lastRead = useRef<string>(null);
  const read = (): void => {
    speak(lastRead.current === null ? `${task} ${message}`.trim() : message);
    lastRead.current = message;
  };
  useEffect(() => {
    if (!isReading || !hasVoice) return;
    if (isPassing) lastRead.current &&= '';
    else if (message !== lastRead.current) read();
  }, [message, isPassing, hasVoice]);
  useEffect(() => stopSpeaking, []);

  // An iPad speaks for the first time only from within a tap.
  const toggle = (): void => {
    lastRead.current = null;
    if (isReading) stopSpeaking();
    else read();
    setReading(!isReading);
  };
  return [isReading, toggle];
}

const MOST_STARS = 3;

/** The stars that were collected, or the flag on a map with none, and a cup for a program at par. */
function Prizes({ stars, isAtPar }: Prize): JSX.Element {
  const palette = usePalette();
  const middle = { x: 0, y: 0 };
  const pieces = Array.from({ length: Math.min(stars, MOST_STARS) }, () => <Stars palette={palette} at={[middle]} />);
  if (stars === 0) pieces.push(<Flag palette={palette} at={middle} />);
  if (isAtPar) pieces.push(<Cup palette={palette} />);
  return (
    <div class="prizes" aria-hidden="true">
      {pieces.map((piece, index) => (
        <svg key={index} viewBox="-.45 -.47 .9 .9" style={{ animationDelay: `${index * 120}ms` }}>
          {piece}
        </svg>
      ))}
    </div>
  );
}
