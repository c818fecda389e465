import { describePlace } from '../../common/grid';
import { counted } from '../../common/words';
import type { GameMap } from '../map/map';
import { colourName } from '../map/tiles';
import { describeOrigin } from './explain';
import type { Trace } from './run';

/** One move of a run in words, for a caption or a screen reader. */
export function narrateMove(map: GameMap, trace: Trace, step: number): string {
  const { move, origin, from, to, collected } = trace.segments[step];
  const turn = move.colour ? `on ${colourName(move.colour)}, ` : '';
  const roll = from === to ? `${move.direction} is blocked` : `${move.direction} to ${describePlace(map, to)}`;
  const stars = collected.length > 0 ? `, collecting ${counted(collected.length, 'star')}` : '';
  return `Move ${step + 1}${describeOrigin(origin)}: ${turn}${roll}${stars}.`;
}
