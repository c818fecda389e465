import { t } from '../../common/translation';
import type { MistakeCode } from './mistake';

interface MistakeWords {
  /** For the teacher. It may give the answer away. */
  readonly name: string;
  /** For the pupil: the idea to think about again, and never what to write. */
  readonly idea: string;
}

const aboutDirections = (): string =>
  t('A direction means the same as on the map, whichever way the ball was rolling. Follow each move with a finger.');

const aboutCounts = (): string =>
  t('The number in a loop says how many times both of its moves run. Count how often the pattern comes on the map.');

const aboutTracing = (): string => t('Follow your moves one at a time with a finger, and see where the ball stops.');

const WORDS: Readonly<Record<MistakeCode, () => MistakeWords>> = {
  'cond-needed': () => ({
    name: t('A plain turn where a Cond was needed'),
    idea: t('The ball rolls straight over a coloured tile, unless the next move waits for that colour.'),
  }),
  'cond-not-needed': () => ({
    name: t('A Cond where a plain turn was needed'),
    idea: t('A Cond turns on the first tile of its colour. The ball stops at grass by itself.'),
  }),
  'wrong-colour': () => ({
    name: t('A Cond with the wrong colour'),
    idea: t('A Cond turns on the first tile of its colour. Look at the tile where you want to turn.'),
  }),
  'count-too-high': () => ({ name: t('A loop that repeats too many times'), idea: aboutCounts() }),
  'count-too-low': () => ({ name: t('A loop that repeats too few times'), idea: aboutCounts() }),
  'opposite-direction': () => ({ name: t('Left for right, or up for down'), idea: aboutDirections() }),
  'wrong-direction': () => ({ name: t('A move in the wrong direction'), idea: aboutDirections() }),
  'wrong-order': () => ({
    name: t('Two instructions in the wrong order'),
    idea: t('The ball follows your moves in the order that you wrote them.'),
  }),
  'wrong-calls': () => ({
    name: t('The function used too often, or too seldom'),
    idea: t('Each Function does all three moves after "with". Count where the path has that shape.'),
  }),
  'missing-move': () => ({
    name: t('A move left out'),
    idea: t('The ball never turns by itself. Every corner needs a move.'),
  }),
  'last-move-missing': () => ({
    name: t('The last move left out'),
    idea: t('The ball stops when your moves run out. It must get all the way to the flag.'),
  }),
  'extra-move': () => ({ name: t('One move too many'), idea: aboutTracing() }),
  'repeated-move': () => ({
    name: t('A move repeated, as if it rolled one tile'),
    idea: t('One move rolls the ball all the way to the grass, however many tiles that is.'),
  }),
  'star-missed': () => ({
    name: t('Reached the flag, but missed a star'),
    idea: t('The flag only counts once the ball has every star. Plan your way to the stars first.'),
  }),
  'too-many-boxes': () => ({
    name: t('A winning route in too many boxes'),
    idea: t('Your route works! Look for moves that repeat, or for a shorter way.'),
  }),
  syntax: () => ({
    name: t("A program that can't run"),
    idea: t('The ball only starts when every word and bracket is right.'),
  }),
  blocked: () => ({ name: t('Blocked, with no single slip to blame'), idea: aboutTracing() }),
  'colour-not-met': () => ({ name: t('Colour not met, with no single slip to blame'), idea: aboutTracing() }),
  short: () => ({ name: t('Stopped short, with no single slip to blame'), idea: aboutTracing() }),
};

export const wordsFor = (code: MistakeCode): MistakeWords => WORDS[code]();
