import { type Cell, type Direction, neighbour } from '../../common/grid';
import { type GameMap, isGrass } from '../map/map';
import { type Colour, COLOUR_TILES, Tile } from '../map/tiles';
import { boxesOf, type Program, unroll, type UnrolledMove } from '../program/program';
import { createRoller } from './roller';

export type Outcome = 'won' | 'too-many-boxes' | 'blocked' | 'colour-not-met' | 'bonuses-missed' | 'short';

/** One move of a run. A blocked move has one too, which ends where it starts. */
export interface Segment extends UnrolledMove {
  readonly from: Cell;
  readonly to: Cell;
  /** The bonuses collected on the way, in order. */
  readonly collected: readonly Cell[];
  /** The plain move after this `Cond` that only kept the ball rolling. */
  readonly dropped: UnrolledMove | null;
}

export interface Trace {
  readonly outcome: Outcome;
  readonly segments: readonly Segment[];
  /** Where the ball ends. */
  readonly end: Cell;
  /** How many bonuses it holds there. */
  readonly bonuses: number;
  readonly boxes: number;
  /** The move that was blocked, or the `Cond` whose colour was not met. */
  readonly failure: UnrolledMove | null;
}

/** True if the ball reached the target with every bonus, whatever the box limit. */
export const isWin = (outcome: Outcome): boolean => outcome === 'won' || outcome === 'too-many-boxes';

/** Runs a valid program. All that shows a run reads the trace that this returns. */
export function run(map: GameMap, program: Program): Trace {
  const boxes = boxesOf(program);
  const roller = createRoller(map);
  const segments: Segment[] = [];
  const moves = unroll(program);
  let ball = map.start;
  const end = (outcome: Outcome, failure: UnrolledMove | null = null): Trace => {
    return { outcome, segments, end: ball, bonuses: roller.held(), boxes, failure };
  };

  let next = moves.next().value;
  if (next?.move.colour) return end('colour-not-met', next);
  while (next) {
    const current = next;
    const { move, origin } = current;
    next = moves.next().value;
    const dropped = next && move.colour && !next.move.colour && next.move.direction === move.direction ? next : null;
    if (dropped) next = moves.next().value;

    const from = ball;
    if (isBlocked(map, from, move.direction)) {
      segments.push({ move, origin, from, to: from, collected: [], dropped });
      return end('blocked', current);
    }
    const awaited = next?.move.colour ?? null;
    const { to, collected, wins } = roller.roll(from, move.direction, awaited);
    segments.push({ move, origin, from, to, collected, dropped });
    ball = to;
    if (wins) return end(map.boxLimit !== null && boxes > map.boxLimit ? 'too-many-boxes' : 'won');
    if (awaited && !isOnColour(map, ball, awaited)) return end('colour-not-met', next);
  }
  return end(map.tiles[ball] === Tile.Target ? 'bonuses-missed' : 'short');
}

const isBlocked = (map: GameMap, cell: Cell, direction: Direction): boolean =>
  isGrass(map, neighbour(map, cell, direction));

const isOnColour = (map: GameMap, cell: Cell, colour: Colour): boolean => map.tiles[cell] === COLOUR_TILES[colour];

/** The bonuses that a run left lying, in reading order. */
export function missedBonuses(map: GameMap, trace: Trace): Cell[] {
  const held = new Set(trace.segments.flatMap((segment) => segment.collected));
  return map.bonuses.filter((cell) => !held.has(cell));
}
