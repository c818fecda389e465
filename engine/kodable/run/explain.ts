import { type Cell, neighbour, OUTSIDE } from '../../common/grid';
import { t } from '../../common/translation';
import type { GameMap } from '../map/map';
import { aColouredTile, colourText, placeText } from '../map/names';
import type { Origin, UnrolledMove } from '../program/program';
import { missedBonuses, type Trace } from './run';

export interface Explanation {
  readonly message: string;
  /** The tile that the message names. */
  readonly tile: Cell;
  /** What that tile is, for a link to it. */
  readonly tileLabel: string;
}

export const boxesText = (count: number): string => t('{boxes, plural, one {# box} other {# boxes}}', { boxes: count });

export const starsText = (stars: number): string => t('{stars, plural, one {# star} other {# stars}}', { stars });

/** How a run ended, in one sentence or two. */
export function explainRun(map: GameMap, trace: Trace): Explanation {
  const place = placeText(map, trace.end);
  const atBall = (message: string): Explanation => ({
    message,
    tile: trace.end,
    tileLabel: t('The ball stops at {place}.', { place }),
  });
  if (trace.failure) return atBall(explainFailure(map, trace, trace.failure));

  if (trace.outcome === 'won')
    return atBall(t('You won with {boxes, plural, one {# box} other {# boxes}}!', { boxes: trace.boxes }));
  const limit = map.boxLimit ?? Infinity;
  if (trace.outcome === 'too-many-boxes') {
    return atBall(
      t('You got there with {boxes, plural, one {# box} other {# boxes}}, but this map allows only {limit}.', {
        boxes: trace.boxes,
        limit,
      }),
    );
  }
  const [got, stars] = [trace.bonuses, map.bonuses.length];
  if (trace.outcome === 'short') {
    if (trace.segments.length === 0)
      return atBall(t('The ball is waiting at {place}. Give it a direction to roll in.', { place }));
    const stop =
      stars > 0
        ? t('The ball stops at {place} with {got} of {stars, plural, one {# star} other {# stars}}.', {
            place,
            got,
            stars,
          })
        : t('The ball stops at {place}.', { place });
    const advice =
      trace.boxes >= limit
        ? t('There are no boxes left, so change what you have.')
        : t('Add more moves to reach the flag.');
    return atBall(`${stop} ${advice}`);
  }
  const missed = missedBonuses(map, trace);
  const star = { place: placeText(map, missed[0]) };
  const arrival = t('You reached the flag with {got} of {stars, plural, one {# star} other {# stars}}.', {
    got,
    stars,
  });
  const which =
    missed.length > 1
      ? t('One that you missed is at {place}.', star)
      : stars > 1
        ? t('The last one is at {place}.', star)
        : t('The star is at {place}.', star);
  return { message: `${arrival} ${which}`, tile: missed[0], tileLabel: t('The missed star at {place}.', star) };
}

function explainFailure(map: GameMap, trace: Trace, { move, origin }: UnrolledMove): string {
  const place = withOrigin(placeText(map, trace.end), origin);
  if (trace.outcome === 'blocked' || !move.colour) {
    return neighbour(map, trace.end, move.direction) === OUTSIDE
      ? t("The ball can't roll {direction}: it is at the edge of the map at {place}.", {
          direction: move.direction,
          place,
        })
      : t("The ball can't roll {direction}: there is grass next to it at {place}.", {
          direction: move.direction,
          place,
        });
  }
  const [last, colouredTile] = [trace.segments.at(-1), aColouredTile(move.colour)];
  return last
    ? t('The ball rolled {direction} to {place} without meeting {colouredTile}.', {
        direction: last.move.direction,
        place,
        colouredTile,
      })
    : t("A program can't begin with Cond: the ball must be rolling to meet a colour. Put a direction first.");
}

/** Adds which round of a loop or which call a move belongs to. */
function withOrigin(text: string, origin: Origin): string {
  if (origin.within === 'loop')
    return t('{text} ({nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} time round the loop)', {
      text,
      nth: origin.round,
    });
  if (origin.within === 'top') return text;
  return t(
    '{text} (in the function, called by the {nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} instruction)',
    { text, nth: origin.instruction + 1 },
  );
}

/** One move of a run in words, for a caption or a screen reader. */
export function narrateMove(map: GameMap, trace: Trace, step: number): string {
  const { move, origin, from, to, collected } = trace.segments[step];
  const values = {
    move: withOrigin(t('Move {number}', { number: step + 1 }), origin),
    direction: move.colour
      ? t('on {colour}, {direction}', { colour: colourText(move.colour), direction: move.direction })
      : move.direction,
    place: placeText(map, to),
    stars: collected.length,
  };
  if (from === to) return t('{move}: {direction} is blocked.', values);
  return collected.length === 0
    ? t('{move}: {direction} to {place}.', values)
    : t('{move}: {direction} to {place}, collecting {stars, plural, one {# star} other {# stars}}.', values);
}
