import { t } from '../../../engine/common/translation';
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
      description: t('missing'),
      sentence: isBuiltIn
        ? t('The map is missing. Open the lesson to get it back.')
        : t('The map is missing. Ask your teacher for it.'),
    };
  if (outcome === 'broken-map') {
    return {
      ...warning,
      description: t('broken map'),
      sentence: isBuiltIn
        ? t('The map has a mistake. Fix it, or delete it to get it back.')
        : t('The map has a mistake. Open the lesson to see it.'),
    };
  }

  const drawn =
    starsOnMap > MOST_STARS_DRAWN ? `★ ${stars}/${starsOnMap}` : '★'.repeat(stars) + '☆'.repeat(starsOnMap - stars);
  if (outcome === 'too-many-boxes') {
    const limit = boxLimit ?? boxes;
    const sentence = t('You reached the flag in {boxes, plural, one {# box} other {# boxes}}. Now do it in {limit}.', {
      boxes,
      limit,
    });
    return { ...warning, description: `${drawn} ${t('too long')}`, sentence };
  }
  if (outcome !== 'won') {
    const sentence =
      stars > 0
        ? t('You reached the flag with {got} of {stars, plural, one {# star} other {# stars}}.', {
            got: stars,
            stars: starsOnMap,
          })
        : t('Not won yet.');
    return { icon: 'circle-large-outline', description: drawn, sentence };
  }
  const won = t('Won in {boxes, plural, one {# box} other {# boxes}}.', { boxes });
  const colour = 'testing.iconPassed';
  if (isWonAtPar(result, par)) {
    return {
      icon: 'pass-filled',
      colour,
      description: `${drawn} ${t('at par')}`,
      sentence: `${won} ${t('No program is shorter!')}`,
    };
  }
  if (!par || par.boxes >= boxes) return { icon: 'pass', colour, description: drawn, sentence: won };
  const description = `${drawn} ${boxesText(boxes)}, ${parText(par)}`;
  return { icon: 'pass', colour, description, sentence: `${won} ${t('Can you do it in {par}?', { par: par.boxes })}` };
}
