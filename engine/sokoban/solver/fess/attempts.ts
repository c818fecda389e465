import { Random } from '../../../common/random';
import type { SearchContext, Stepper } from '../context';
import type { Search } from '../search';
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
/** Of the memory, for each end's latest search. The lasting ones share the rest. */
const LATEST_SHARE = 0.2;

/**
 * Looks for any solution, by feature space searches in one style after another. A search with a bad plan seldom
 * recovers, so one that stalls gives way to the next. Some levels just need a long search, so a few go on between
 * the others.
 */
export class Attempts implements Stepper {
  isFull = false;
  /** A search has run out of positions. */
  private isDry = false;
  private readonly steps: Iterator<void>;
  private readonly random = new Random(1);
  // These are by the end that a search starts from.
  private readonly headings: Heading[] = [];
  private readonly clashes: Clashes[] = [];

  constructor(
    private readonly context: SearchContext,
    private readonly bytes: number,
    private readonly exact: Search | null = null,
    private readonly styles: readonly Style[] = STYLES,
  ) {
    this.steps = this.run();
  }

  /** False once a search has run dry, or memory stops every style. */
  advance(): boolean {
    return !this.steps.next().done && !this.isDry;
  }

  private *run(): Generator<void> {
    const { context, styles } = this;
    this.headings.push(new Heading(context, false), new Heading(context, true));
    // Each end's last search is kept, for the next from the other end to meet.
    const latest: (FeatureSearch | null)[] = [null, null];
    const bytes = this.bytes * LATEST_SHARE;
    const lasting = new Map<Style, FeatureSearch>();
    for (let round = 0; !this.isFull; round++) {
      const patience = PATIENCE * Math.max(FEW_BOXES, context.floor.boxes.length) * GROWTH ** round;
      let filled = 0;
      for (const style of styles) {
        const began = context.work;
        const end = Number(style.isPulling);
        latest[end] = null;
        const planning = Math.min(patience / 2, bytes / PLANNER_BYTES_A_POSITION);
        const search = (latest[end] = yield* this.prepare(style, round, planning));
        yield* this.pursue(search, latest[1 - end], bytes, () => search.progressAt + patience);
        if (search.bytes >= bytes) filled++;
        const spent = context.work - began;
        for (const [{ isPulling, lasting: share }, older] of lasting) {
          const until = context.work + spent * share;
          yield* this.pursue(older, latest[Number(!isPulling)], (this.bytes - 2 * bytes) * share, () => until);
        }
        if (round === 0 && style.lasting > 0) lasting.set(style, search);
      }
      this.isFull = filled === styles.length;
    }
  }

  /** Spends up to this much work on a plan, and gives a search that follows it. */
  private *prepare(style: Style, round: number, work: number): Generator<void, FeatureSearch> {
    const { context, random } = this;
    const end = Number(style.isPulling);
    const [heading, back] = [this.headings[end], this.headings[1 - end]];
    const planner = style.plan && new Planner(back, style.plan === 'strict', random, round + style.variant);
    const until = context.work + work;
    do yield;
    while (context.work < until && planner?.advance());
    const packing = planner ? new PlannedOrder(heading.isTarget, planner.steps) : new AnyOrder(heading.isTarget);
    const clashes = (this.clashes[end] ??= new Clashes(heading, back));
    return new FeatureSearch(heading, new Choices(heading, packing, clashes, style.costs, random), style, this.exact);
  }

  private *pursue(
    search: FeatureSearch,
    other: FeatureSearch | null,
    bytes: number,
    until: () => number,
  ): Generator<void> {
    search.other = other;
    for (yield; this.context.work < until() && search.bytes < bytes; yield) this.isDry ||= !search.advance();
    search.other = null;
  }
}
