import { type Cell, describePlace, neighbour, OUTSIDE } from '../../common/grid';
import { counted, ordinal } from '../../common/words';
import type { GameMap } from '../map/map';
import { aColouredTile, colourName } from '../map/tiles';
import type { Origin, UnrolledMove } from '../program/program';
import { missedBonuses, type Trace } from './run';

export interface Explanation {
  readonly message: string;
  /** The tile that the message names. */
  readonly tile: Cell;
  /** What that tile is, for a link to it. */
  readonly tileLabel: string;
}

export const boxesText = (count: number): string => counted(count, 'box', 'boxes');

/** How a run ended, in one sentence or two. */
export function explainRun(map: GameMap, trace: Trace): Explanation {
  const here = describePlace(map, trace.end);
  const atBall = (message: string): Explanation => ({
    message,
    tile: trace.end,
    tileLabel: `The ball stops at ${here}.`,
  });
  if (trace.failure) return atBall(explainFailure(map, trace, trace.failure));

  if (trace.outcome === 'won') return atBall(`You won with ${boxesText(trace.boxes)}!`);
  if (trace.outcome === 'too-many-boxes') {
    return atBall(`You got there with ${boxesText(trace.boxes)}, but this map allows only ${map.boxLimit}.`);
  }
  const stars = `${trace.bonuses} of ${counted(map.bonuses.length, 'star')}`;
  if (trace.outcome === 'short') {
    if (trace.segments.length === 0) return atBall(`The ball is waiting at ${here}. Give it a direction to roll in.`);
    const holding = map.bonuses.length > 0 ? ` with ${stars}` : '';
    const isFull = map.boxLimit !== null && trace.boxes >= map.boxLimit;
    const advice = isFull ? 'There are no boxes left, so change what you have.' : 'Add more moves to reach the flag.';
    return atBall(`The ball stops at ${here}${holding}. ${advice}`);
  }
  const missed = missedBonuses(map, trace);
  const place = describePlace(map, missed[0]);
  const which = missed.length > 1 ? 'One that you missed' : map.bonuses.length > 1 ? 'The last one' : 'The star';
  return {
    message: `You reached the flag with ${stars}. ${which} is at ${place}.`,
    tile: missed[0],
    tileLabel: `The missed star at ${place}.`,
  };
}

function explainFailure(map: GameMap, trace: Trace, { move, origin }: UnrolledMove): string {
  const here = describePlace(map, trace.end);
  const context = describeOrigin(origin);
  if (trace.outcome === 'blocked' || !move.colour) {
    const atEdge = neighbour(map, trace.end, move.direction) === OUTSIDE;
    const obstacle = atEdge ? 'it is at the edge of the map' : 'there is grass next to it';
    return `The ball can't roll ${move.direction}: ${obstacle} at ${here}${context}.`;
  }
  const last = trace.segments.at(-1);
  return last
    ? `The ball rolled ${last.move.direction} to ${here} without meeting ${aColouredTile(move.colour)}${context}.`
    : `A program can't begin with Cond: the ball must be rolling to meet a colour. Put a direction first.`;
}

/** ` (2nd time round the loop)`, or nothing at the top level. */
function describeOrigin(origin: Origin): string {
  if (origin.within === 'loop') return ` (${ordinal(origin.round)} time round the loop)`;
  return origin.within === 'function'
    ? ` (in the function, called by the ${ordinal(origin.instruction + 1)} instruction)`
    : '';
}

/** One move of a run in words, for a caption or a screen reader. */
export function narrateMove(map: GameMap, trace: Trace, step: number): string {
  const { move, origin, from, to, collected } = trace.segments[step];
  const turn = move.colour ? `on ${colourName(move.colour)}, ` : '';
  const roll = from === to ? `${move.direction} is blocked` : `${move.direction} to ${describePlace(map, to)}`;
  const stars = collected.length > 0 ? `, collecting ${counted(collected.length, 'star')}` : '';
  return `Move ${step + 1}${describeOrigin(origin)}: ${turn}${roll}${stars}.`;
}
