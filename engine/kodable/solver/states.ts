import { type Heading, NONE, type Spot } from './board';
import { ALL_MOVES, GRASS, type MoveSet, PLAIN_MOVES, type Signal } from './codes';
import { type State, type StateGraph, UNCLEAN, WON } from './graph';
import type { Meter } from './meter';
import type { SearchGoal } from './position';
import type { StarTracker } from './star-tracker';
import { IntList, PairTable } from './tables';

/**
 * A roll stops where the following move says, so a move leads to one state for each kind of move that could follow.
 * A state's key is its kind, plus four times what is named here. It is paired with the stars held.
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
export const buildStates = (goal: SearchGoal, tracker: StarTracker, meter: Meter): StateGraph =>
  new StateBuilder(goal, tracker, meter).build();

class StateBuilder {
  private readonly states: PairTable;
  private readonly edges: IntList;
  private goals: State[] = [];
  private fewestMissing = Infinity;

  constructor(
    private readonly goal: SearchGoal,
    private readonly tracker: StarTracker,
    private readonly meter: Meter,
  ) {
    this.states = new PairTable(meter);
    this.edges = new IntList(meter);
  }

  build(): StateGraph {
    const { states, edges, meter } = this;
    const { board, from, ending } = this.goal;
    const starts = new IntList(meter);
    states.numberOf(NONE, NONE);
    if (ending === 'win') this.goals.push(WON);

    if (from.heading === NONE) this.link(board.start * 4 + Kind.AtGrass, 0, 0);
    else this.roll(from.heading, from.hasTurned, 0, 0);
    const origins = edges.view().filter((_, index) => index % 2 === 0);
    edges.length = 0;

    starts.push(0);
    edges.push(WON);
    edges.push(ALL_MOVES | UNCLEAN);
    for (let state = WON + 1; state < states.size; state++) {
      meter.work(16);
      starts.push(edges.length);
      this.expand(state, states.firsts.items[state], states.seconds.items[state]);
    }
    starts.push(edges.length);
    const moves = { starts: starts.view(), edges: edges.view() };
    return { size: states.size, moves, origins, goals: Int32Array.from(this.goals) };
  }

  private expand(state: State, key: number, held: number): void {
    const { board } = this.goal;
    const kind = key & 3;
    const subject = key >> 2;
    if (kind === Kind.Finished) this.finish(state, subject, held);
    else if (kind === Kind.Dropping) this.roll(subject, false, held, (1 << board.directionOf(subject)) | UNCLEAN);
    else this.setOff(subject, kind === Kind.AtGrass ? GRASS : board.signalAt[subject], held);
  }

  private setOff(spot: Spot, signal: Signal, held: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const heading = this.goal.board.headingFrom(spot, direction);
      if (heading === NONE || !this.tracker.admits(held, heading)) continue;
      this.roll(heading, signal !== GRASS, held, 1 << (signal * 4 + direction));
    }
  }

  /** Links the move to each way in which its roll can end. */
  private roll(heading: Heading, hasTurned: boolean, held: number, move: MoveSet): void {
    const { tracker } = this;
    const { board, ending } = this.goal;
    const spot = heading >> 1;
    const end = board.endOf(heading);
    const target = board.targetOn(spot, end);
    const missing = target === NONE ? NONE : tracker.missing(tracker.after(held, spot, target));
    const wins = ending === 'win' && missing === 0;

    let leftOver: MoveSet = 0;
    for (let signal = GRASS; signal < 4; signal++) {
      const stop = board.stopOf(heading, signal);
      if (wins && (stop === NONE || board.targetOn(spot, stop) !== NONE)) leftOver |= PLAIN_MOVES << (signal * 4);
      else if (stop !== NONE) {
        const key = Math.min(stop, board.twin[stop]) * 4 + (signal === GRASS ? Kind.AtGrass : Kind.OnColour);
        this.link(key, tracker.after(held, spot, stop), move);
      }
    }
    if (hasTurned) {
      this.link(heading * 4 + Kind.Dropping, held, move);
      leftOver &= ~(1 << board.directionOf(heading));
    }
    if (wins || (ending === 'rest' && target === end)) this.link(leftOver * 4 + Kind.Finished, missing, move);
  }

  /** Only the finishes that miss the fewest stars are goals. */
  private finish(state: State, leftOver: MoveSet, missing: number): void {
    if (missing < this.fewestMissing && this.goal.ending === 'rest') this.goals = [];
    this.fewestMissing = Math.min(this.fewestMissing, missing);
    if (missing === this.fewestMissing) this.goals.push(state);
    if (leftOver === 0) return;
    this.edges.push(WON);
    this.edges.push(leftOver | UNCLEAN);
  }

  private link(key: number, held: number, move: MoveSet): void {
    this.edges.push(this.states.numberOf(key, held));
    this.edges.push(move);
  }
}
