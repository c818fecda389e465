import type { Random } from '../../../common/random';
import type { Square } from '../floor';
import { AWAY, type Boxes, keyOf, type Move, withMoved } from './boxes';
import { Cells } from './cells';
import type { Heading } from './heading';
import type { Step } from './packing';

interface Stage {
  readonly boxes: Boxes;
  readonly player: Square;
  /** The targets that a box may still leave by. */
  readonly exits: Boxes;
  /** How many more boxes may leave by a used exit: one for each box that starts on storage. */
  readonly spare: number;
  readonly parkings: number;
  readonly parent: Stage | null;
  /** The move from the parent, backwards. */
  readonly step: Step | null;
}

interface Parking extends Move {
  readonly stage: Stage;
  rank: number;
}

const PARKINGS_A_BOX = 6;
// What speaks for a box to leave next, in steps of its way.
const FOR_EACH_PART_JOINED = 1000;
const FOR_EACH_EXIT_IN_REACH = 20;
const FOR_AN_UNUSED_EXIT = 1e6;

/**
 * Finds the order in which to fill storage, by emptying it. A box that can be pulled to an exit, a square where one
 * starts, leaves the board; when none can, one is parked elsewhere. With pushes, it plans for a search by pulls.
 */
export class Planner {
  private readonly cells = new Cells<Parking>(0);
  private readonly seen = new Set<string>();
  /** The squares that the heading's boxes set out from. */
  private readonly isHome: Uint8Array;
  private readonly luck: Float64Array;
  /** To be looked at before any parking. */
  private readonly pending: Stage[];
  private best: Stage;

  /** Each `variant` gives another plan: odd ones mind only the nearest exit, and later ones leave more to chance. */
  constructor(
    private readonly heading: Heading,
    private readonly isStrict: boolean,
    private readonly random: Random,
    private readonly variant: number,
  ) {
    const { boxes, targets, players } = heading;
    const { size } = heading.context.floor;
    this.isHome = new Uint8Array(size);
    for (const box of boxes) this.isHome[box] = 1;
    this.luck = Float64Array.from({ length: size }, () => random.fraction() * (0.5 + (variant >> 1)));
    const exits = targets.filter((target) => !this.isHome[target]);
    const spare = targets.length - exits.length;
    this.pending = players.map((player) => ({ boxes, player, exits, spare, parkings: 0, parent: null, step: null }));
    this.best = this.pending[0];
  }

  /** The plan so far. Boxes that have not left come first, the furthest from an exit before the others. */
  get steps(): Step[] {
    const { distances } = this.heading;
    const steps = this.best.boxes
      .toSorted((a, b) => distances[b] - distances[a])
      .map((to): Step => ({ from: AWAY, to, basin: null }));
    for (let stage: Stage | null = this.best; stage?.step; stage = stage.parent) steps.push(stage.step);
    return steps;
  }

  /** False once the plan is whole, or nothing is left to try. */
  advance(): boolean {
    const stage = this.pending.pop() ?? this.park();
    if (!stage) return false;
    const key = keyOf(stage.boxes, this.heading.enter(stage.boxes, stage.player));
    if (this.seen.has(key)) return true;
    this.seen.add(key);
    if (this.leftIn(stage) < this.leftIn(this.best)) this.best = stage;
    if (this.leftIn(stage) === 0) return false;
    const removal = this.removal(stage);
    if (removal) this.pending.push(removal);
    else this.offerParkings(stage);
    return true;
  }

  /** A box may stay where one starts on storage. */
  private leftIn({ boxes }: Stage): number {
    return boxes.filter((box) => !(this.heading.isTarget[box] && this.isHome[box])).length;
  }

  private park(): Stage | undefined {
    if (this.cells.size === 0) return undefined;
    const { stage, from, to, player } = this.cells.take();
    const boxes = withMoved(stage.boxes, from, to);
    const step = { from: to, to: from, basin: null };
    return { ...stage, boxes, player, parkings: stage.parkings + 1, parent: stage, step };
  }

  /** Takes away the box that is most in the way and easiest to get out. It uses up the furthest exit that it can. */
  private removal(stage: Stage): Stage | null {
    const { isHome, heading } = this;
    const { routes, context } = heading;
    const unused = new Set(stage.exits);
    let chosen = { box: AWAY, exit: AWAY, merit: -Infinity };
    for (const box of stage.boxes) {
      if (context.isLate) return null;
      heading.findRoutes(box);
      const inReach: Square[] = [];
      let way = 0;
      let nearest = 0;
      for (let route = 1; route < routes.count; route++) {
        const end = routes.ends[route];
        if (!heading.isTarget[end] || isHome[end] || inReach.includes(end)) continue;
        inReach.push(end);
        way += routes.lengths[route];
        nearest ||= way;
      }
      const exit = unused.has(box) ? box : (inReach.findLast((end) => unused.has(end)) ?? AWAY);
      if (exit === AWAY && (inReach.length === 0 || stage.spare === 0)) continue;
      const merit =
        (exit === AWAY ? 0 : FOR_AN_UNUSED_EXIT) +
        (routes.count > 1 ? routes.partsBeside : 0) * FOR_EACH_PART_JOINED +
        (this.variant & 1 ? -nearest : inReach.length * FOR_EACH_EXIT_IN_REACH - way / Math.max(1, inReach.length)) +
        this.luck[box];
      if (merit > chosen.merit) chosen = { box, exit, merit };
    }
    if (chosen.box === AWAY) return null;
    heading.findRoutes(chosen.box);
    const basin = [...new Set([chosen.box, ...routes.ends.subarray(1, routes.count)])];
    return {
      ...stage,
      boxes: withMoved(stage.boxes, chosen.box, AWAY),
      exits: this.isStrict ? withMoved(stage.exits, chosen.exit, AWAY) : stage.exits,
      spare: stage.spare - Number(chosen.exit === AWAY),
      parent: stage,
      step: { from: AWAY, to: chosen.box, basin: Uint16Array.from(basin) },
    };
  }

  /** A good parking joins parts of the floor, takes a box off storage, or clears a door. */
  private offerParkings(stage: Stage): void {
    const { isHome, heading, random } = this;
    const { routes, doors, context } = heading;
    const parts = context.room.homes().length;
    const atHome = stage.boxes.reduce((sum, box) => sum + isHome[box], 0);
    const cell = this.cells.at([stage.boxes.length, atHome, parts]);
    for (const from of stage.boxes) {
      if (context.isLate) return;
      heading.findRoutes(from);
      const parkings: Parking[] = [];
      for (let route = 1; route < routes.count; route++) {
        const to = routes.ends[route];
        const rank =
          4 * routes.partsAdded(route) +
          2 * (stage.parkings + isHome[to] - isHome[from]) +
          (doors[to] - doors[from]) +
          (random.fraction() - routes.areaAfter(route) / context.floor.size);
        parkings.push({ stage, from, to, player: routes.playerAfter(route), rank });
      }
      context.count(parkings.length >> 3);
      let kept = 0;
      for (const parking of parkings.sort((a, b) => a.rank - b.rank)) {
        if (heading.freezes(from, parking.to)) continue;
        this.cells.add(cell, parking);
        if (++kept === PARKINGS_A_BOX) break;
      }
    }
  }
}
