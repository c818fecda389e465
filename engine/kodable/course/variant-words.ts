import type { Problem } from '../../common/problem';
import { t } from '../../common/translation';
import { leadingComments } from '../program/task';

/** English, and the teacher's own language. Scripts with no capitals join these words to their neighbours. */
function wordsPattern(): RegExp {
  const anyOf = (words: string): string => words.match(/[\p{L}\p{M}]+/gu)?.join('|') ?? '(?!)';
  const directions = `(?:left|right|up|down)(?:wards?)?|north|south|east|west|${anyOf(t('left, right, up, down'))}`;
  const colours = String.raw`pink|orange|yellow|(?<=\{)[poy](?=\})|${anyOf(t('pink, orange, yellow'))}`;
  return new RegExp(String.raw`(?<!\p{Cased})(?:${directions}|(?<colour>${colours}))(?!\p{Cased})`, 'giu');
}

/** Warns of each direction and colour in a lesson's text, since a variant changes them. */
export function variantWordProblems(text: string): Problem[] {
  const words = wordsPattern();
  return leadingComments(text).flatMap(({ text: comment, start }) =>
    [...comment.matchAll(words)].map(({ 0: word, index, groups }): Problem => ({
      code: 'variant-word',
      severity: 'warning',
      message: groups?.colour
        ? t('"{word}" names a colour, which differs between pupils\' variants. Say it another way.', { word })
        : t('"{word}" names a direction, which differs between pupils\' variants. Say it another way.', { word }),
      span: { start: start + index, end: start + index + word.length },
    })),
  );
}
