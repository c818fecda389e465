import { type Heading, NONE, type Spot } from './board';
import { ALL_MOVES, GRASS, type MoveSet, PLAIN_MOVES, type Signal } from './codes';
import { EdgeList, START, type State, type StateGraph, Trait, WON } from './graph';
import type { Meter } from './meter';
import type { SearchGoal } from './position';
import { IntList } from './tables';

/**
 * A roll stops where the following move says, so a move leads to one state for each kind of move that could follow.
 * A state's key is its kind, plus four times what is named here.
 */
const Kind = {
  /** A spot across. A plain move must follow. */
  AtGrass: 0,
  /** A spot across. A `Cond` of its colour must follow. */
  OnColour: 1,
  /** The heading that a `Cond` gave. A plain move the same way must follow, and is dropped. */
  Dropping: 2,
  /** The moves that may follow without spoiling the win. The program may end here. */
  Finished: 3,
} as const;

/** Every state that can be reached, and the moves between them. */
export const buildStates = (goal: SearchGoal, meter: Meter): StateGraph => new StateBuilder(goal, meter).build();

class StateBuilder {
  private readonly edges: EdgeList;
  private readonly keys: IntList;
  /** The state for each key that has come up. The few finishes have keys too large for the table. */
  private readonly states: Int32Array;
  private readonly finishes = new Map<number, State>();
  private state: State = WON;

  constructor(
    private readonly goal: SearchGoal,
    private readonly meter: Meter,
  ) {
    this.edges = new EdgeList(meter);
    this.keys = new IntList(meter);
    this.states = meter.ints(goal.board.spotCount * 8);
  }

  build(): StateGraph {
    const { keys, edges, meter } = this;
    const moveStarts = new IntList(meter);
    keys.push(NONE);
    keys.push(NONE);
    for (; this.state < keys.length; this.state++) {
      meter.work(16);
      moveStarts.push(edges.moveCount);
      this.expand();
    }
    moveStarts.push(edges.moveCount);
    return { size: keys.length, edges, moveStarts: moveStarts.view(), goals: [WON, ...this.finishes.values()] };
  }

  private expand(): void {
    const { board, from } = this.goal;
    const key = this.keys.items[this.state];
    const kind = key & 3;
    const subject = key >> 2;
    if (this.state === WON) this.link(WON, ALL_MOVES | Trait.Unclean);
    else if (this.state === START) {
      if (from.heading === NONE) this.link(this.stateOf(board.start, Kind.AtGrass), 0);
      else this.roll(from.heading, from.hasTurned, 0);
    } else if (kind === Kind.Finished) {
      if (subject !== 0) this.link(WON, subject | Trait.Unclean);
    } else if (kind === Kind.Dropping) this.roll(subject, false, (1 << board.directionOf(subject)) | Trait.Unclean);
    else this.setOff(subject, kind === Kind.AtGrass ? GRASS : board.signalAt[subject]);
  }

  private setOff(spot: Spot, signal: Signal): void {
    const isCond = signal !== GRASS;
    for (let direction = 0; direction < 4; direction++) {
      const heading = this.goal.board.headingFrom(spot, direction);
      if (heading !== NONE) this.roll(heading, isCond, (1 << (signal * 4 + direction)) | (isCond ? Trait.Cond : 0));
    }
  }

  /** Links the move to each way in which its roll can end. Over the target, it may finish or roll on. */
  private roll(heading: Heading, hasTurned: boolean, marks: number): void {
    const { board, ending } = this.goal;
    const spot = heading >> 1;
    const end = board.endOf(heading);
    const target = board.targetOn(spot, end);

    let leftOver: MoveSet = 0;
    for (let signal = GRASS; signal < 4; signal++) {
      const stop = board.stopOf(heading, signal);
      if (stop === NONE || board.targetOn(spot, stop) !== NONE) leftOver |= PLAIN_MOVES << (signal * 4);
      if (stop === NONE) continue;
      const kind = signal === GRASS ? Kind.AtGrass : Kind.OnColour;
      this.link(this.stateOf(Math.min(stop, board.twin[stop]), kind), marks, spot, stop);
    }
    if (hasTurned) {
      this.link(this.stateOf(heading, Kind.Dropping), marks);
      leftOver &= ~(1 << board.directionOf(heading));
    }
    if (ending === 'win' ? target === NONE : target !== end) return;
    this.link(this.stateOf(ending === 'win' ? leftOver : 0, Kind.Finished), marks, spot, target);
  }

  private stateOf(subject: number, kind: number): State {
    const key = subject * 4 + kind;
    const known = kind === Kind.Finished ? this.finishes.get(key) : this.states[key];
    if (known) return known;
    const state = this.keys.length;
    this.keys.push(key);
    if (kind === Kind.Finished) this.finishes.set(key, state);
    else this.states[key] = state;
    return state;
  }

  private link(to: State, marks: number, one: Spot = NONE, other: Spot = NONE): void {
    const { starsBefore } = this.goal.board;
    this.edges.add(this.state, to, marks);
    this.edges.starRanges.push(one === NONE ? 0 : starsBefore[Math.min(one, other)]);
    this.edges.starRanges.push(one === NONE ? 0 : starsBefore[Math.max(one, other) + 1]);
  }
}
