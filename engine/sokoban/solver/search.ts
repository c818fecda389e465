import type { Push, SearchContext, Stepper } from './context';
import { FAR } from './distances';
import type { Square } from './floor';
import { BOUND, hashOf, NONE, PARENT, PUSHES, States } from './states';

/** A search pushes from the start, or pulls from the goal. */
export const FORWARD = 0;
export const BACKWARD = 1;

/** A search over pushes from both ends, which has a solution wherever the two meet. Subclasses choose the order. */
export abstract class Search implements Stepper {
  protected readonly states: States;
  private readonly child: Uint16Array;
  private readonly boxes: Uint16Array;

  constructor(
    protected readonly context: SearchContext,
    bytes: number,
    private readonly needsBothBounds: boolean,
  ) {
    const { length } = context.floor.boxes;
    this.states = new States(length, bytes);
    this.boxes = new Uint16Array(length);
    this.child = new Uint16Array(length);
  }

  get isFull(): boolean {
    return this.states.isFull;
  }

  /** It may have stopped in the middle of a state, so it must not advance again. */
  private get isHalted(): boolean {
    return this.states.isFull || this.context.isLate;
  }

  /** Expands one state. False when an end has none left. */
  abstract advance(): boolean;

  /** The pushes between an end and a position, in the order of play, if the search has come there from that end. */
  pushesBetween(end: number, boxes: readonly Square[], home: Square): Push[] | null {
    const { states, child } = this;
    child.set(boxes);
    const state = states.find(child, hashOfAll(child), home);
    if (state === NONE || states.get(state, PUSHES + end) === NONE) return null;
    return this.pushesAlong(this.pathOf(end, state));
  }

  /** Queues a state that has been reached for the first time, or in fewer pushes. */
  protected abstract offer(end: number, state: number): void;

  /** Sets out from the start, and from the goal with the player in each part of the floor. */
  protected begin(): void {
    const { states, child } = this;
    const { floor, room, bounds } = this.context;
    for (const end of [FORWARD, BACKWARD]) {
      child.set(end === FORWARD ? floor.boxes : floor.goals);
      room.place(child);
      const hash = hashOfAll(child);
      for (const home of end === FORWARD ? [room.homeOf(floor.player)] : room.homes()) {
        if (this.isHalted) return;
        const state = states.intern(child, hash, home);
        bounds.forEach((bound, index) => states.set(state, BOUND + index, bound.load(child, home)));
        this.arrive(end, state, NONE, 0);
      }
    }
  }

  /** Sets out both ways from every position of a solution. Where it comes back to one, the loop is left out. */
  protected beginAlong(solution: readonly Push[]): void {
    const { states, child, context } = this;
    const { floor, room } = context;
    child.set(floor.boxes);
    const path: number[] = [];
    for (const push of [null, ...solution]) {
      if (this.isHalted) return;
      context.count();
      if (push) copyMoved(child, child, push.from, push.to);
      room.place(child);
      const state = states.intern(child, hashOfAll(child), room.homeOf(push?.from ?? floor.player));
      const known = states.get(state, PUSHES + FORWARD);
      if (known !== NONE) for (const looped of path.splice(known)) states.set(looped, PUSHES + FORWARD, NONE);
      states.set(state, PUSHES + FORWARD, path.push(state) - 1);
    }
    for (const [pushes, state] of path.entries()) {
      states.set(state, PUSHES + BACKWARD, path.length - 1 - pushes);
      states.set(state, PARENT + FORWARD, path[pushes - 1] ?? NONE);
      states.set(state, PARENT + BACKWARD, path[pushes + 1] ?? NONE);
      for (const end of [FORWARD, BACKWARD]) this.offer(end, state);
    }
    if (path.length <= solution.length) context.offer(this.pushesAlong(path));
  }

  protected expand(end: number, parent: number): void {
    const { states, boxes, child, context } = this;
    const { room, moves, bounds, floor } = context;
    const pushes = states.get(parent, PUSHES + end) + 1;
    context.count();
    if (pushes - 1 + states.get(parent, BOUND + end) >= context.pushesToBeat) return;
    const home = states.read(parent, boxes);
    const hash = hashOfAll(boxes);
    room.place(boxes);
    room.survey(home);
    if (end === FORWARD) moves.findPushes(boxes);
    else moves.findPulls(boxes);
    let isLoaded = false;
    for (let index = 0; index < moves.count && !this.isHalted; index++) {
      const move = moves.list[index];
      const from = move >> 2;
      const to = floor.next[move];
      const player = end === FORWARD ? from : floor.next[to * 4 + (move & 3)];
      context.count();
      room.move(from, to);
      const frozen = end === FORWARD ? room.frozenWith(to) : null;
      if (!frozen || frozen.every(context.isGoal)) {
        const box = copyMoved(boxes, child, from, to);
        const state = states.intern(child, (hash - hashOf(from) + hashOf(to)) | 0, room.homeOf(player));
        if (states.get(state, BOUND + end) === NONE) {
          if (!isLoaded) {
            bounds[end].load(boxes, home);
            if (this.needsBothBounds) bounds[1 - end].load(boxes, home);
            isLoaded = true;
          }
          const isLost = frozen && context.frozenBoxCheck.isLost(frozen, child, player, context.work);
          states.set(state, BOUND + end, isLost ? FAR : bounds[end].after(box, to, player));
          if (this.needsBothBounds) states.set(state, BOUND + 1 - end, bounds[1 - end].after(box, to, player));
        }
        this.arrive(end, state, parent, pushes);
      }
      room.move(to, from);
    }
  }

  private arrive(end: number, state: number, parent: number, pushes: number): void {
    const { states, context } = this;
    const known = states.get(state, PUSHES + end);
    if (known !== NONE && known <= pushes) return;
    if (pushes + states.get(state, BOUND + end) >= context.pushesToBeat) return;
    states.set(state, PUSHES + end, pushes);
    states.set(state, PARENT + end, parent);
    const rest = states.get(state, PUSHES + 1 - end);
    if (rest !== NONE && pushes + rest < context.pushesToBeat) context.offer(this.pushesThrough(state));
    this.offer(end, state);
  }

  private pushesThrough(meeting: number): Push[] {
    // Where the two halves share a state, the loop between is left out.
    const [head, tail] = [this.pathOf(FORWARD, meeting), this.pathOf(BACKWARD, meeting)];
    const inTail = new Set(tail);
    const join = head.findIndex((state) => inTail.has(state));
    return this.pushesAlong([...head.slice(0, join), ...tail.slice(tail.indexOf(head[join]))]);
  }

  /** The states between an end and this one, in the order of play. */
  private pathOf(end: number, last: number): number[] {
    const path: number[] = [];
    for (let state = last; state !== NONE; state = this.states.get(state, PARENT + end)) path.push(state);
    return end === FORWARD ? path.reverse() : path;
  }

  private pushesAlong(path: readonly number[]): Push[] {
    const [before, after] = [this.boxes.slice(), this.boxes.slice()];
    const pushes: Push[] = [];
    for (const [index, state] of path.entries()) {
      this.states.read(state, after);
      if (index > 0) pushes.push({ from: onlyIn(before, after), to: onlyIn(after, before) });
      before.set(after);
    }
    return pushes;
  }
}

function hashOfAll(boxes: Uint16Array): number {
  let hash = 0;
  for (let index = 0; index < boxes.length; index++) hash = (hash + hashOf(boxes[index])) | 0;
  return hash;
}

/** Copies rising boxes with one moved, and returns the index that it had. */
function copyMoved(boxes: Uint16Array, copy: Uint16Array, from: Square, to: Square): number {
  let moved = 0;
  for (let index = 0; index < boxes.length; index++) if ((copy[index] = boxes[index]) === from) moved = index;
  let index = moved;
  for (; index > 0 && copy[index - 1] > to; index--) copy[index] = copy[index - 1];
  for (; index + 1 < copy.length && copy[index + 1] < to; index++) copy[index] = copy[index + 1];
  copy[index] = to;
  return moved;
}

function onlyIn(boxes: Uint16Array, others: Uint16Array): Square {
  const known = new Set(others);
  return boxes[boxes.findIndex((box) => !known.has(box))];
}
