import type { Push } from '../context';
import type { Square } from '../floor';
import { type Boxes, keyOf, withMoved } from './boxes';
import { type Cell, Cells } from './cells';
import { type Choice, type Choices, COSTS, type Features } from './choices';
import type { Heading } from './heading';
import type { Style } from './styles';

/** A position, and the move that first led to it. */
export interface Node {
  readonly boxes: Boxes;
  readonly player: Square;
  readonly parent: Node | null;
  readonly choice: Choice | null;
  /** The single steps that can be made here. */
  steps: readonly number[];
}

/** A position with moves still to try. */
interface Open {
  readonly node: Node;
  /** Its own cell, or an ancestor's if that is better: a step back must not get turns of its own. */
  readonly cell: Cell<Open>;
  readonly cellCost: number;
  /** The sum of the weights of the moves since the last progress. */
  readonly weight: number;
  /** The next few, best last. The rest are listed again if it comes to them. */
  choices: Choice[];
  hasMore: boolean;
  rank: number;
}

const CHOICES_KEPT = 10;
const NODE_BYTES = 1500;
const BOX_BYTES = 32;

/**
 * Feature space search (FESS). Each position falls in a cell, by its features. The cells take turns, and each makes
 * the lightest untried move of its positions. No live position is left out, so running dry is a proof.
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
  /** For each number of steps left, the squares that some box could have been taken to. */
  private readonly explored: Uint8Array[] = [];
  private readonly wasPossible: Uint8Array;

  constructor(
    private readonly heading: Heading,
    private readonly choices: Choices,
    private readonly style: Style,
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
    const { node } = open;
    const choice = open.choices.pop();
    if (!choice) return true;
    if (open.choices.length === 0 && open.hasMore) {
      this.heading.enter(node.boxes, node.player);
      this.list(node);
      open.choices = this.choices.after(choice.order, CHOICES_KEPT).reverse();
      open.hasMore = open.choices.length === CHOICES_KEPT;
    }
    this.queue(open);
    const boxes = withMoved(node.boxes, choice.from, choice.to);
    this.visit({ boxes, player: choice.player, parent: node, choice, steps: [] }, open);
    return true;
  }

  private queue(open: Open): void {
    const next = open.choices.at(-1);
    if (!next) return;
    open.rank = (open.weight + next.weight) * COSTS + next.cost;
    this.cells.add(open.cell, open);
  }

  private visit(node: Node, parent: Open | null): void {
    const { heading, choices, style } = this;
    const { boxes, player, choice } = node;
    const key = keyOf(boxes, heading.enter(boxes, player));
    if (this.seen.has(key)) return;
    this.seen.set(key, node);
    if (this.finishes(node, key)) return;
    // The advisors have looked at their own moves already.
    if (parent && choice?.weight && heading.isLost(boxes, choice, parent.node.player)) return;
    const { left, shortage, parts, [style.detail]: detail } = this.list(node);
    const { costs } = style;
    const cost = left * costs.left + shortage * costs.shortage + parts * costs.parts + detail * costs[style.detail];
    if (cost < this.leastCost) [this.leastCost, this.progressAt] = [cost, heading.context.work];
    const better = parent && parent.cellCost <= cost ? parent : null;
    const isNovel = this.explores(left);
    const others = choices.after(-1, CHOICES_KEPT);
    this.queue({
      node,
      cell: better?.cell ?? this.cells.at([left, shortage, parts, detail]),
      cellCost: better?.cellCost ?? cost,
      weight: better && choice && !isNovel ? better.weight + choice.weight : 0,
      choices: [...choices.advised(boxes, player), ...others].reverse(),
      hasMore: others.length === CHOICES_KEPT,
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

  /** Whether the listed moves take a box somewhere new, for this many steps left. */
  private explores(left: number): boolean {
    const { tos, count } = this.choices;
    const explored = (this.explored[left] ??= new Uint8Array(this.heading.context.floor.size));
    let isNovel = false;
    for (let choice = 0; choice < count; choice++) {
      isNovel ||= explored[tos[choice]] === 0;
      explored[tos[choice]] = 1;
    }
    return isNovel;
  }

  /** Hands in a solution, if the entered position is the other end or is known from there. */
  private finishes(node: Node, key: string): boolean {
    const { heading, other } = this;
    const { context, isPulling, isTarget } = heading;
    const isEnd =
      node.boxes.every((box) => isTarget[box]) && (!isPulling || context.room.reached[context.floor.player]);
    const met = isEnd ? undefined : other?.seen.get(key);
    if (!isEnd && !met) return false;
    const halves = [this.pushesOf(node), met && other ? other.pushesOf(met) : []];
    context.offer((isPulling ? halves.reverse() : halves).flat());
    return true;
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
