import type { Cell } from '../../../engine/common/grid';
import { t } from '../../../engine/common/translation';
import { explainRun, narrateMove, type Par } from '../../../engine/kodable';
import type { Tone } from '../../common/controls';
import type { Playback } from '../../common/playback';
import type { Level } from './level';

export interface Caption {
  readonly tone: Tone;
  readonly message: string;
  /** The tile that the message names. */
  readonly tile?: Cell;
  /** It changes with each move, too fast to be read aloud. */
  readonly isPassing?: boolean;
}

export const askToPredict = (): Caption => ({
  tone: 'hint',
  message: t('Where will the ball go? Make your guess, then press Play.'),
});

/** Before the first box, the task says all that is needed. */
export const NO_CAPTION: Caption = { tone: 'plain', message: '' };

export const askToFillSlot = (): Caption => ({ tone: 'plain', message: t('Tap an arrow to fill the empty box.') });

/** The move under way, or else how the run ends. */
export function captionOf({ map, trace }: Level, playback: Playback, par: Par | null): Caption {
  const step = Math.min(playback.step, trace.segments.length);
  const move = playback.isPlaying ? Math.max(step, Math.min(1, trace.segments.length)) : step;
  if (move > 0 && !playback.isAtEnd)
    return { tone: 'plain', message: narrateMove(map, trace, move - 1), isPassing: playback.isPlaying };
  const { message, tile } = explainRun(map, trace);
  if (trace.outcome !== 'won') {
    return { tone: trace.failure ? 'bad' : trace.outcome === 'short' ? 'plain' : 'warning', message, tile };
  }
  if (step === 0)
    return {
      tone: 'good',
      message: t('This program wins with {boxes, plural, one {# box} other {# boxes}}. Press Play to watch.', {
        boxes: trace.boxes,
      }),
    };
  const remark =
    par && par.boxes < trace.boxes
      ? t('Can you do it in {par}?', { par: par.boxes })
      : par?.optimal
        ? t('No program is shorter.')
        : '';
  return { tone: 'good', message: `${message} ${remark}`.trim() };
}
