import { Random } from '../../../common/random';
import type { SearchContext, Stepper } from '../context';
import { Choices } from './choices';
import { FeatureSearch } from './feature-search';
import { Heading } from './heading';
import { Clashes } from './obstacles';
import { AnyOrder, PlannedOrder } from './packing';
import { Planner } from './planner';
import { type Style, STYLES } from './styles';

/** The work that an attempt may do without progress, for each box, and how that grows with each round of styles. */
const PATIENCE = 2000;
const GROWTH = 2;
/** A level with fewer boxes gets as much patience as one with this many. */
const FEW_BOXES = 16;
const PLANNER_BYTES_A_POSITION = 100;

/**
 * Looks for any solution, by feature space searches in one style after another. A search that has gone wrong seldom
 * recovers, so one that stalls gives way to the next, with a new plan.
 */
export class Attempts implements Stepper {
  isFull = false;
  private readonly steps: Iterator<void>;

  constructor(
    private readonly context: SearchContext,
    private readonly bytes: number,
    private readonly styles: readonly Style[] = STYLES,
  ) {
    this.steps = this.run();
  }

  /** False once a search has run dry, or memory stops every style. */
  advance(): boolean {
    return !this.steps.next().done;
  }

  private *run(): Generator<void> {
    const { context, styles } = this;
    // Each end's last search is kept, for the next from the other end to meet.
    const bytes = this.bytes / 2;
    const searches: (FeatureSearch | null)[] = [null, null];
    const headings = [new Heading(context, false), new Heading(context, true)];
    const clashes: Clashes[] = [];
    const random = new Random(1);
    for (let round = 0; !this.isFull; round++) {
      const patience = PATIENCE * Math.max(FEW_BOXES, context.floor.boxes.length) * GROWTH ** round;
      let filled = 0;
      for (const style of styles) {
        const end = Number(style.isPulling);
        const [heading, back] = [headings[end], headings[1 - end]];
        searches[end] = null;
        const planner = style.plan && new Planner(back, style.plan === 'strict', random, round + style.variant);
        const until = context.work + Math.min(patience / 2, bytes / PLANNER_BYTES_A_POSITION);
        do yield;
        while (context.work < until && planner?.advance());
        const packing = planner ? new PlannedOrder(heading.isTarget, planner.steps) : new AnyOrder(heading.isTarget);
        clashes[end] ??= new Clashes(heading, back);
        const choices = new Choices(heading, packing, clashes[end], style.costs, random);
        const search = (searches[end] = new FeatureSearch(heading, choices, style));
        search.other = searches[1 - end];
        for (yield; context.work < search.progressAt + patience && search.bytes < bytes; yield) {
          if (!search.advance()) return;
        }
        search.other = null;
        if (search.bytes >= bytes) filled++;
      }
      this.isFull = filled === styles.length;
    }
  }
}
