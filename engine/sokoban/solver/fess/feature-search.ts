import type { Push } from '../context';
import type { Square } from '../floor';
import { BACKWARD, FORWARD, type Search } from '../search';
import { type Boxes, keyOf, withMoved } from './boxes';
import { type Cell, Cells } from './cells';
import { type Batch, type Choice, type Choices, COSTS, type Features } from './choices';
import type { Heading } from './heading';
import type { Style } from './styles';
import { Tally } from './tally';

/** A position, and the move that first led to it. */
export interface Node {
  readonly boxes: Boxes;
  readonly player: Square;
  readonly parent: Node | null;
  readonly choice: Choice | null;
  /** The single steps that can be made here. */
  steps: readonly number[];
}

/** A position with moves still to try. It holds the next few, and the rest are listed again if it comes to them. */
interface Open extends Batch {
  readonly node: Node;
  /** Its own cell, or an ancestor's if that is better, so that a setback gets no turns of its own. */
  readonly cell: Cell<Open>;
  readonly cellCost: number;
  /** Of the move here that its cell has seen least. */
  readonly staleness: number;
  rank: number;
}

const CHOICES_KEPT = 20;
const NODE_BYTES = 1950;
const BOX_BYTES = 32;

/**
 * Feature space search (FESS). Each position falls in a cell, by its features. The cells take turns, and each makes
 * the lightest untried move of its positions. A move weighs more the more often its cell has made it, and so does a
 * position that offers nothing new: otherwise a cell would try every mix of a few idle moves. No live position is left
 * out, so running dry is a proof.
 */
export class FeatureSearch {
  /** The work done when the features last got better than ever. */
  progressAt: number;
  /** A search from the other end, which this one may meet. */
  other: FeatureSearch | null = null;
  private leastCost = Infinity;
  private readonly seen = new Map<string, Node>();
  private readonly cells: Cells<Open>;
  private readonly starts: Square[];
  private readonly offered = new Tally();
  private readonly made = new Tally();
  private readonly wasPossible: Uint8Array;

  constructor(
    private readonly heading: Heading,
    private readonly choices: Choices,
    private readonly style: Style,
    /** A search from both ends, which this one may also meet. */
    private readonly exact: Search | null,
  ) {
    this.progressAt = heading.context.work;
    this.cells = new Cells(style.isDetailCompared ? 4 : 3);
    this.starts = [...heading.players];
    this.wasPossible = new Uint8Array(heading.context.floor.size * 4);
  }

  get bytes(): number {
    return this.seen.size * (NODE_BYTES + this.heading.boxes.length * BOX_BYTES);
  }

  /** Makes one move. False when there are none left. */
  advance(): boolean {
    const start = this.starts.pop();
    if (start !== undefined) {
      this.visit({ boxes: this.heading.boxes, player: start, parent: null, choice: null, steps: [] }, null);
      return true;
    }
    if (this.cells.size === 0) return false;
    const open = this.cells.take();
    const { node, cell, rank } = open;
    const choice = this.lightest(open);
    if (open.rank > rank) {
      // The cell has made that move elsewhere since this position was queued.
      this.cells.add(cell, open);
      return true;
    }
    this.made.add(this.ledgerOf(cell), choice.from, choice.to);
    open.choices.splice(open.choices.indexOf(choice), 1);
    if (open.choices.length === 0 && open.listedTo !== null) {
      this.heading.enter(node.boxes, node.player);
      this.list(node);
      Object.assign(open, this.choices.after(open.listedTo, CHOICES_KEPT));
    }
    this.queue(open);
    const boxes = withMoved(node.boxes, choice.from, choice.to);
    this.visit({ boxes, player: choice.player, parent: node, choice, steps: [] }, open);
    return true;
  }

  private queue(open: Open): void {
    if (open.choices.length === 0) return;
    this.lightest(open);
    this.cells.add(open.cell, open);
  }

  /** Finds the position's next move, and ranks the position by it. */
  private lightest(open: Open): Choice {
    const ledger = this.ledgerOf(open.cell);
    let [lightest] = open.choices;
    let least = Infinity;
    for (const choice of open.choices) {
      const weight = choice.weight + this.made.staleness(ledger, choice.from, choice.to);
      const rank = (open.staleness + weight) * COSTS + choice.cost;
      if (rank < least) [lightest, least] = [choice, rank];
    }
    open.rank = least;
    return lightest;
  }

  private ledgerOf(cell: Cell<Open>): number {
    return this.style.countsByCell ? cell.number : 0;
  }

  private visit(node: Node, parent: Open | null): void {
    const { heading, choices, style } = this;
    const { boxes, player, choice } = node;
    const home = heading.enter(boxes, player);
    const key = keyOf(boxes, home);
    if (this.seen.has(key)) return;
    this.seen.set(key, node);
    if (this.finishes(node, key, home)) return;
    // The advisors have looked at their own moves already.
    if (parent && choice?.weight && heading.isLost(boxes, choice, parent.node.player)) return;
    const { left, shortage, parts, [style.detail]: detail } = this.list(node);
    const { costs } = style;
    const cost = left * costs.left + shortage * costs.shortage + parts * costs.parts + detail * costs[style.detail];
    if (cost < this.leastCost) [this.leastCost, this.progressAt] = [cost, heading.context.work];
    const better = parent && parent.cellCost <= cost && !style.hasCellsForSetbacks ? parent : null;
    const cell = better?.cell ?? this.cells.at([left, shortage, parts, detail]);
    const staleness = this.tallyOffers(cell);
    const others = choices.after(-1, CHOICES_KEPT);
    this.queue({
      node,
      cell,
      cellCost: better?.cellCost ?? cost,
      staleness: better || style.hasCellsForSetbacks ? staleness : 0,
      choices: choices.advised(boxes, player).concat(others.choices),
      listedTo: others.listedTo,
      rank: 0,
    });
  }

  /** Lists the moves of the entered position. Those of a box that the last move has freed weigh less. */
  private list(node: Node): Features {
    const { heading, choices, wasPossible } = this;
    const { context } = heading;
    const { moves } = context;
    const features = choices.load(node.boxes);
    if (heading.isPulling) moves.findPulls(node.boxes);
    else moves.findPushes(node.boxes);
    const steps: number[] = [];
    const before = node.parent?.steps ?? [];
    const isFreed = new Map<Square, boolean>();
    for (const step of before) wasPossible[step] = 1;
    for (let index = 0; index < moves.count; index++) {
      const step = moves.list[index];
      const box = step >> 2;
      steps.push(step);
      if (!isFreed.get(box)) isFreed.set(box, !wasPossible[step] && box !== node.choice?.to);
    }
    for (const step of before) wasPossible[step] = 0;
    node.steps = steps;
    for (const [box, freed] of isFreed) if (!context.isLate) choices.add(box, features, isFreed.size, freed ? 1 : 2);
    return features;
  }

  /** Counts the listed moves, and gives the staleness of the freshest. */
  private tallyOffers({ number }: Cell<Open>): number {
    const { froms, tos, count } = this.choices;
    let least = Infinity;
    for (let choice = 0; choice < count; choice++) {
      least = Math.min(least, this.offered.staleness(number, froms[choice], tos[choice]));
      this.offered.add(number, froms[choice], tos[choice]);
    }
    return least;
  }

  /** Hands in a solution, if the entered position is the other end or is known from there. */
  private finishes(node: Node, key: string, home: Square): boolean {
    const rest = this.restFrom(node.boxes, key, home);
    if (!rest) return false;
    const halves = [this.pushesOf(node), rest];
    this.heading.context.offer((this.heading.isPulling ? halves.reverse() : halves).flat());
    return true;
  }

  private restFrom(boxes: Boxes, key: string, home: Square): Push[] | null {
    const { other, exact } = this;
    const { context, isPulling, isTarget } = this.heading;
    if (boxes.every((box) => isTarget[box]) && (!isPulling || context.room.reached[context.floor.player])) return [];
    const met = other?.seen.get(key);
    if (other && met) return other.pushesOf(met);
    return exact?.pushesBetween(isPulling ? FORWARD : BACKWARD, boxes, home) ?? null;
  }

  /** The pushes between this search's end and the node, in the order of play. */
  private pushesOf(last: Node): Push[] {
    const { heading } = this;
    const steps: Push[] = [];
    for (let node = last; node.parent && node.choice; node = node.parent) {
      heading.enter(node.parent.boxes, node.parent.player);
      heading.findRoutes(node.choice.from);
      for (const step of heading.routes.stepsBack(node.choice.route)) steps.push(step);
    }
    return heading.isPulling ? steps.map(({ from, to }) => ({ from: to, to: from })) : steps.reverse();
  }
}
