import type { LevelText } from './messages';
import { type Cave, isSameCave, parseCave, type Save, tipOf } from '../../engine/caves';
import type { Origin } from './session';

/** The files in examples/caves, in order. On the web that folder cannot be listed. */
export const LEVEL_IDS = [
  '01-first-sparkle',
  '02-heads-up',
  '03-heave-ho',
  '04-rockslide',
  '05-four-keys',
  '06-night-lights',
  '07-blasting-day',
  '08-butterfly-wells',
  '09-the-diamond-mill',
  '10-leapfrog',
  '11-put-a-lid-on-it',
  '12-the-long-way-home',
];

export interface Level extends Origin {
  readonly level: string;
  readonly cave: Cave;
}

export const levelsOf = (texts: readonly LevelText[]): Level[] =>
  texts.flatMap(({ id, text }, index) => {
    const { cave } = parseCave(text);
    return cave ? { level: id, title: `${index + 1}. ${cave.settings.title}`, tip: tipOf(text), cave } : [];
  });

/** A save counts for a level's table only if it holds that very cave. */
export const originOfSave = ({ game: { cave }, level }: Save, levels: readonly Level[]): Origin =>
  levels.find((known) => known.level === level && isSameCave(known.cave, cave)) ?? {
    title: cave.settings.title || 'Saved game',
    tip: null,
    level: null,
  };

/** A save that does not name its game is known by the moment at which it was made. */
export const runOfSave = ({ run, game }: Save): string =>
  run ?? [game.ticks, game.player, game.diamonds, game.snapshot().chance].join('-');
