import type { Problem } from '../../common/problem';
import { t } from '../../common/translation';
import { leadingComments } from '../program/task';

const WORDS =
  /(?<!\p{L})(?:(left|right|up|down)(?:wards?)?|north|south|east|west|(?<colour>pink|orange|yellow|(?<=\{)[poy](?=\})))(?!\p{L})/giu;

/** Warns of each direction and colour in a lesson's text, since a variant changes them. */
export const variantWordProblems = (text: string): Problem[] =>
  leadingComments(text).flatMap(({ text: comment, start }) =>
    [...comment.matchAll(WORDS)].map(({ 0: word, index, groups }): Problem => ({
      code: 'variant-word',
      severity: 'warning',
      message: groups?.colour
        ? t('"{word}" names a colour, which differs between pupils\' variants. Say it another way.', { word })
        : t('"{word}" names a direction, which differs between pupils\' variants. Say it another way.', { word }),
      span: { start: start + index, end: start + index + word.length },
    })),
  );
