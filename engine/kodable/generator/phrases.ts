import { type Direction, DIRECTIONS, turn } from '../../common/grid';
import type { Random } from '../../common/random';
import { type Colour, COLOURS } from '../map/tiles';
import { DEFINITION_MOVES, LOOP_MOVES, MAX_LOOP_COUNT, type Move, move, sameMove } from '../program/program';
import type { Idea } from './request';
import { isAcross, type Leg, type Trail } from './trail';

export interface Phrase {
  readonly legs: readonly Leg[];
  /** What it adds to a program, without the definition. */
  readonly boxes: number;
  /** It counts towards `fewestShowings`. */
  readonly showsIdea: boolean;
}

/** Makes up the legs of one route, a few at a time, in the shapes that call for an idea. */
export interface Composer {
  /** Legs to try next, or null for a miss. */
  readonly propose: () => Phrase | null;
  readonly fewestShowings: number;
}

/** True if the last moves repeat earlier ones, so that a loop or the function would save a box. */
function endsInRepeat(moves: readonly Move[]): boolean {
  const recurs = (at: number, length: number): boolean =>
    at >= 0 && moves.slice(-length).every((last, offset) => sameMove(last, moves[at + offset]));
  const lastPlace = moves.length - 2 * DEFINITION_MOVES;
  return recurs(moves.length - 4, 2) || moves.some((_, at) => at <= lastPlace && recurs(at, DEFINITION_MOVES));
}

/** `stretch` makes every leg longer or shorter. */
export function createComposer(idea: Idea, trail: Trail, random: Random, stretch = 1): Composer {
  const { lattice } = trail;
  const isRoomy = lattice.width * lattice.height >= 30;
  const chance = (odds: number): boolean => random.fraction() < odds;
  const colourIf = (isWanted: boolean): Colour | null => (isWanted ? random.pick(COLOURS) : null);

  /** A turn from `heading`, no longer than this share of the map. */
  function legAfter(heading: Direction | null, share: number, colour: Colour | null = null): Leg {
    const direction = heading ? turn(heading, random.pick([-1, 1])) : random.pick(DIRECTIONS);
    const side = isAcross(direction) ? lattice.width : lattice.height;
    const longest = Math.max(1, Math.round(side * share * stretch));
    const shortest = Math.ceil(longest / 5);
    return { move: move(direction, colour), length: shortest + random.below(longest - shortest + 1) };
  }

  function freshLeg(colour: Colour | null): Phrase | null {
    const leg = legAfter(trail.heading, 0.65, colour);
    if (endsInRepeat([...trail.legs, leg].map(({ move }) => move))) return null;
    return { legs: [leg], boxes: 1, showsIdea: idea === 'sequence' || colour !== null };
  }

  /** Leads from one pattern to the next. */
  const link = (): Leg[] => (chance(0.6) ? [legAfter(trail.heading, 0.5)] : []);
  const headingAfter = (legs: readonly Leg[]): Direction | null => legs.at(-1)?.move.direction ?? trail.heading;

  switch (idea) {
    case 'sequence':
      return { fewestShowings: 3, propose: () => freshLeg(null) };
    case 'conditional':
      return { fewestShowings: isRoomy ? 2 : 1, propose: () => freshLeg(colourIf(chance(0.5))) };
    case 'loop': {
      const colour = colourIf(isRoomy && chance(0.4));
      const mostRounds = Math.min(MAX_LOOP_COUNT, lattice.width - 1, lattice.height - 1);
      const fewestRounds = Math.min(mostRounds, isRoomy ? 3 : 2);
      const staircase = (): Phrase => {
        const lead = link();
        const rounds = fewestRounds + random.below(mostRounds - fewestRounds + 1);
        const share = 0.7 / rounds;
        const first = legAfter(headingAfter(lead), share, chance(0.5) ? colour : null);
        const second = legAfter(first.move.direction, share);
        const legs = [...lead, ...Array.from({ length: rounds }, () => [first, second]).flat()];
        return { legs, boxes: lead.length + 1 + LOOP_MOVES, showsIdea: true };
      };
      const ramble = (): Phrase => ({ legs: [legAfter(trail.heading, 0.6)], boxes: 1, showsIdea: false });
      return { fewestShowings: 1, propose: () => (chance(0.06) ? ramble() : staircase()) };
    }
    case 'function': {
      const colouredSlot = isRoomy && chance(0.4) ? 1 + random.below(2) : null;
      // Even on a small map, a leg must be able to span two nodes, or the route is too short for many stars.
      const share = Math.max(
        lattice.width * lattice.height > 100 ? 0.18 : 0.35,
        1.5 / Math.max(lattice.width, lattice.height),
      );
      const motif: Leg[] = [];
      for (let slot = 0; slot < DEFINITION_MOVES; slot++) {
        motif.push(legAfter(motif.at(-1)?.move.direction ?? null, share, colourIf(slot === colouredSlot)));
      }
      const detour = (): Leg[] => {
        const legs = link();
        if (legs.length > 0 && chance(0.3)) {
          for (let count = 1 + random.below(2); count > 0; count--) legs.push(legAfter(headingAfter(legs), 0.6));
        }
        return legs;
      };
      const call = (lead: readonly Leg[]): Phrase => ({
        legs: [...lead, ...motif],
        boxes: lead.length + 1,
        showsIdea: true,
      });
      return { fewestShowings: 2, propose: () => call(detour()) };
    }
  }
}
