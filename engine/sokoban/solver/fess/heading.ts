import type { SearchContext } from '../context';
import { FAR, pushesFrom, pushesTo } from '../distances';
import { PLACES, type Square } from '../floor';
import type { Boxes, Move } from './boxes';
import { CorralCheck } from './corrals';
import { doorsOf } from './obstacles';
import { Routes } from './routes';

// What these cost, in positions.
const ROUTES_WORK = 5;
const MATCHING_WORK = 4;

/** The level as a search sees it that pushes from the start, or that pulls from the goal. */
export class Heading {
  readonly boxes: Boxes;
  readonly targets: Boxes;
  readonly isTarget: Uint8Array;
  /** Where the player may be at first. At the goal, that is any part of the floor. */
  readonly players: readonly Square[];
  /** The steps from each square to the nearest target, for a lone box. */
  readonly distances: Int32Array;
  readonly dead: Uint8Array;
  readonly doors: Uint8Array;
  readonly routes: Routes;
  private readonly corralCheck: CorralCheck | null;

  constructor(
    readonly context: SearchContext,
    readonly isPulling: boolean,
  ) {
    const { floor, room } = context;
    [this.boxes, this.targets] = isPulling ? [floor.goals, floor.boxes] : [floor.boxes, floor.goals];
    this.isTarget = new Uint8Array(floor.size + 1);
    for (const target of this.targets) this.isTarget[target] = 1;
    room.place(this.boxes);
    this.players = isPulling ? room.homes() : [floor.player];
    this.distances = new Int32Array(floor.size + 1).fill(FAR);
    (isPulling ? pushesFrom : pushesTo)(floor, this.targets).forEach((distance, place) => {
      const square = Math.floor(place / PLACES);
      this.distances[square] = Math.min(this.distances[square], distance);
    });
    this.dead = Uint8Array.from(this.distances, (distance) => Number(distance === FAR));
    this.doors = doorsOf(floor);
    this.routes = new Routes(floor);
    this.corralCheck = isPulling ? null : new CorralCheck(context);
  }

  /** Sets up the context's room, and returns the player's home. */
  enter(boxes: Boxes, player: Square): Square {
    const { context } = this;
    context.count(2);
    context.room.place(boxes);
    this.routes.place(boxes);
    return context.room.survey(player);
  }

  findRoutes(box: Square, reached = this.context.room.reached): void {
    this.routes.find(box, this.isPulling, reached, this.dead);
    if (this.routes.count > 1) this.context.count(ROUTES_WORK);
  }

  /** A quick test of a move from the entered position. */
  freezes(from: Square, to: Square): boolean {
    return !this.isPulling && this.context.room.freezesOffGoal(from, to);
  }

  /** True only with proof, for the entered position, to which this move has led from where the player was. */
  isLost(boxes: Boxes, { from, to: box, player }: Move, wasAt: Square): boolean {
    const { context, corralCheck } = this;
    if (corralCheck) {
      const frozen = context.room.frozenWith(box);
      if (frozen && !frozen.every(context.isGoal)) return true;
      if (corralCheck.isLost(box, player)) return true;
      if (frozen && context.frozenBoxCheck.isLost(frozen, boxes, player, context.work)) return true;
    }
    const { floor, bounds } = context;
    const bound = bounds[Number(this.isPulling)];
    if (bound.prospects(floor.placeOf(box, player)) === bound.prospects(floor.placeOf(from, wasAt))) return false;
    context.count(MATCHING_WORK);
    return bound.load(boxes, player) === FAR;
  }
}
