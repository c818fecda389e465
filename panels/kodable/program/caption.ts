import type { Cell } from '../../../engine/common/grid';
import { boxesText, explainRun, narrateMove, type Par } from '../../../engine/kodable';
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

export const PREDICT: Caption = { tone: 'hint', message: 'Where will the ball go? Make your guess, then press Play.' };

/** Before the first box, the task says all that is needed. */
export const NO_CAPTION: Caption = { tone: 'plain', message: '' };

export const FILL_SLOT: Caption = { tone: 'plain', message: 'Tap an arrow to fill the empty box.' };

/** The move under way, or else how the run ends. */
export function captionOf({ map, trace }: Level, playback: Playback, par: Par | null): Caption {
  const step = Math.min(playback.step, trace.segments.length);
  if (step > 0 && !playback.isAtEnd)
    return { tone: 'plain', message: narrateMove(map, trace, step - 1), isPassing: playback.isPlaying };
  const { message, tile } = explainRun(map, trace);
  if (trace.outcome !== 'won') {
    return { tone: trace.failure ? 'bad' : trace.outcome === 'short' ? 'plain' : 'warning', message, tile };
  }
  if (step === 0)
    return { tone: 'good', message: `This program wins with ${boxesText(trace.boxes)}. Press Play to watch.` };
  const remark =
    par && par.boxes < trace.boxes ? ` Can you do it in ${par.boxes}?` : par?.optimal ? ' No program is shorter.' : '';
  return { tone: 'good', message: message + remark };
}
