import { counted } from '../../../engine/common/words';
import { boxesText, isWonAtPar, parText } from '../../../engine/kodable';
import type { Progress } from './progress';

/** How a lesson's row looks. The icon's shape and the words both tell its state, never the colour alone. */
export interface Look {
  readonly icon: string;
  readonly colour?: string;
  readonly description: string;
  /** For the tooltip and for screen readers. */
  readonly sentence: string;
}

const MOST_STARS_DRAWN = 5;

/** With `isBuiltIn`, a map that is gone comes back when its lesson is opened. */
export function lookOf(progress: Progress, isBuiltIn = false): Look {
  const { result, par, isMissing } = progress;
  const { outcome, stars, starsOnMap, boxes, boxLimit } = result;
  const warning = { icon: 'warning', colour: 'list.warningForeground' };
  if (isMissing)
    return {
      ...warning,
      description: 'missing',
      sentence: `The map is missing. ${isBuiltIn ? 'Open the lesson to get it back.' : 'Ask your teacher for it.'}`,
    };
  if (outcome === 'broken-map') {
    return {
      ...warning,
      description: 'broken map',
      sentence: `The map has a mistake. ${isBuiltIn ? 'Fix it, or delete it to get it back.' : 'Open the lesson to see it.'}`,
    };
  }

  const drawn =
    starsOnMap > MOST_STARS_DRAWN ? `★ ${stars}/${starsOnMap}` : '★'.repeat(stars) + '☆'.repeat(starsOnMap - stars);
  if (outcome === 'too-many-boxes') {
    const sentence = `You reached the flag in ${boxesText(boxes)}. Now do it in ${boxLimit}.`;
    return { ...warning, description: `${drawn} too long`, sentence };
  }
  if (outcome !== 'won') {
    const sentence =
      stars > 0 ? `You reached the flag with ${stars} of ${counted(starsOnMap, 'star')}.` : 'Not won yet.';
    return { icon: 'circle-large-outline', description: drawn, sentence };
  }
  const won = `Won in ${boxesText(boxes)}.`;
  const colour = 'testing.iconPassed';
  if (isWonAtPar(result, par)) {
    return { icon: 'pass-filled', colour, description: `${drawn} at par`, sentence: `${won} No program is shorter!` };
  }
  if (!par || par.boxes >= boxes) return { icon: 'pass', colour, description: drawn, sentence: won };
  const description = `${drawn} ${boxesText(boxes)}, ${parText(par)}`;
  return { icon: 'pass', colour, description, sentence: `${won} Can you do it in ${par.boxes}?` };
}
