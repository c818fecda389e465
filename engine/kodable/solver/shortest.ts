import {
  boxesOf,
  DEFINITION_MOVES,
  EMPTY_PROGRAM,
  type Instruction,
  type Move,
  type Program,
} from '../program/program';
import { PLAIN_MOVES } from './codes';
import type { Pattern, Query } from './distances';
import { Estimator, FEWEST_STARS, type Guides, NARROW_DEPTH } from './estimator';
import { Trait, type Traits } from './graph';
import { OrderedSearch } from './in-order';
import type { Meter } from './meter';
import type { Network } from './network';
import { bodiesIn, type Body, bodyOf, type Habits, habitsOf, isLeaf, keyOf, patternOf, split } from './patterns';
import { type Estimates, Search, type Way } from './search';
import type { Allowed } from './solution';
import type { Star } from './stars';

/** What the instructions that are searched for may use. */
export interface SearchRules extends Allowed {
  /** A definition that the program calls already, and so has paid for. */
  readonly fixed?: readonly Move[] | null;
  /** A definition to use if no other is better. */
  readonly favourite?: readonly Move[] | null;
}

/** Runs what a search finds as part of the whole program. A `rest` lacks the beginning, and a definition that is fixed. */
export interface Judge {
  /** The whole program's traits, and its stars in the order in which it takes them. */
  examine(rest: Program): { readonly traits: Traits; readonly stars: readonly Star[] };
  offer(rest: Program): void;
  /** No rest has fewer boxes. */
  bound(boxes: number): void;
}

/** What has been learnt of one pattern, in boxes. */
interface Notes {
  readonly pattern: Pattern | null;
  /** No body under it does with fewer. */
  atLeast: number;
  /** A way was found with this many. */
  found: number;
  /** Less effort than this did not settle it. */
  effort: number;
}

const NO_PROGRAM = 1 << 20;

const HABITS_TO_TRY = 4;
const MOST_LEADS = 16;
const FEWEST_LEADS = 3;

/** A body that comes this near the best may yet beat it, with more effort. */
const NEAR = 1.1;

/** A body that cannot be settled has its bound raised in this many steps at most. */
const BOUND_STEPS = 8;

const widthAt = (effort: number): number => 32 * 4 ** effort;

const isSettled = ({ pattern, atLeast, found }: Notes): boolean => isLeaf(pattern) && atLeast >= found;

/** Branch and bound on the function's body, in passes of growing effort. Nothing in it depends on the clock. */
export class BodySearch {
  private readonly estimator: Estimator;
  private readonly search: Search;
  private readonly ordered: OrderedSearch;
  private readonly notes = new Map<number, Notes>();
  /** Every body at once, or null if there is to be no new function. */
  private readonly root: Pattern | null;
  /** The best program's size and habits. */
  private boxes = NO_PROGRAM;
  private habits: Habits = [];
  /** No program has fewer boxes. */
  private floor = 0;
  /** What this pass sets out to prove of all other programs. It drops to the bound of any body that is too hard for it. */
  private ceiling = 0;
  private effort = 0;

  constructor(
    private readonly network: Network,
    stars: readonly Star[],
    private readonly rules: SearchRules,
    private readonly judge: Judge,
    private best: Program | null,
    meter: Meter,
  ) {
    const any = network.usefulMoves;
    this.root = rules.fixed || rules.function === false || any === 0 ? null : [any, any, any];
    this.estimator = new Estimator(network, stars, meter);
    this.search = new Search(network, meter);
    this.ordered = new OrderedSearch(network, meter);
    if (best) [this.boxes, this.habits] = [boxesOf(best), habitsOf(best)];
  }

  /** The minimal program that the rules prefer. */
  run(): Program | null {
    const { estimator, root } = this;
    const own = patternOf(this.rules.fixed);
    const plain = this.network.usefulMoves & PLAIN_MOVES;
    const guesses = root && !estimator.isExact ? [own, ...bodiesIn([plain, plain, plain])] : [own];
    if (!estimator.isExact) this.judge.bound(Math.min(this.roughBound(own), this.roughBound(root ?? own)));
    for (; ; this.effort++) {
      const leads = estimator.stars.length > FEWEST_STARS ? this.improve(guesses) : [];
      // One more than the best, so that every body that ties with it is found.
      this.ceiling = this.boxes + 1;
      for (const body of [...leads, own]) this.visit(body, NARROW_DEPTH, []);
      // The root's own table would rule out next to nothing.
      if (root) for (const part of isLeaf(root) ? [root] : split(root, this.habits)) this.visit(part, 1, []);
      if (this.ceiling > this.boxes) return this.best && this.plainest(this.best);
      this.floor = Math.max(this.floor, this.ceiling);
      this.judge.bound(this.floor);
    }
  }

  private roughBound(pattern: Pattern | null): number {
    return this.estimator.narrow(this.queryFor(pattern, this.boxes), 0, []).bound + this.priceOf(pattern);
  }

  /** Looks for shorter programs, proving nothing. Returns the bodies that are most likely to be best. */
  private improve(guesses: readonly Body[]): Body[] {
    const bodies = (): Notes[] => {
      const habits = this.root ? this.habits.slice(0, HABITS_TO_TRY).map(({ body }) => body) : [];
      const all = new Set([...habits, ...guesses].map((body) => this.notesOn(body)));
      return [...all]
        .filter((notes) => !isSettled(notes) && notes.atLeast <= this.boxes)
        .sort((a, b) => a.found - b.found);
    };
    const tryInOrder = (): void => {
      const essential = new Set(this.estimator.stars);
      const order = this.best ? this.judge.examine(this.best).stars.filter((star) => essential.has(star)) : [];
      if (order.length < essential.size) return;
      for (const { pattern } of bodies()) this.take(pattern, this.ordered.run(order, pattern));
    };

    if (this.effort === 0) tryInOrder();
    const before = this.boxes;
    const count = Math.max(FEWEST_LEADS, MOST_LEADS >> this.effort);
    for (const [index, { pattern }] of bodies().slice(0, count).entries()) {
      const query = this.queryFor(pattern, Math.ceil(this.boxes * NEAR) + 1);
      // If the best body gets nowhere near, the map is too large for this width.
      if (!this.attempt(query, this.estimate(query, this.effort, []), widthAt(this.effort)) && index === 0) break;
    }
    if (this.boxes < before) tryInOrder();
    return this.estimator.isExact
      ? []
      : bodies()
          .slice(0, FEWEST_LEADS)
          .map(({ pattern }) => pattern);
  }

  private isOpen(notes: Notes): boolean {
    return Math.max(notes.atLeast, this.floor) < this.ceiling && !isSettled(notes);
  }

  /** Brings the pattern's bound up to the ceiling, or the ceiling down to its bound. */
  private visit(pattern: Pattern | null, depth: number, inherited: Guides): void {
    const { estimator } = this;
    const notes = this.notesOn(pattern);
    if (!this.isOpen(notes)) return;
    const { bound, guides } = estimator.narrow(
      this.queryFor(pattern, this.ceiling),
      isLeaf(pattern) ? Infinity : depth,
      inherited,
    );
    this.learn(pattern, bound);
    if (!pattern || isLeaf(pattern)) return this.settle(notes, guides);

    const isWorthSearching = !estimator.isExact && depth >= NARROW_DEPTH;
    while (isWorthSearching && this.isOpen(notes) && notes.found >= this.ceiling && notes.effort <= this.effort) {
      const query = this.queryFor(pattern, this.ceiling);
      this.attempt(query, this.estimate(query, notes.effort, guides), widthAt(notes.effort));
      if (this.isOpen(notes) && notes.found >= this.ceiling) notes.effort++;
    }
    if (this.isOpen(notes)) for (const child of split(pattern, this.habits)) this.visit(child, depth + 1, guides);
  }

  private settle(notes: Notes, guides: Guides): void {
    const { pattern } = notes;
    for (let effort = Math.min(notes.effort, this.effort); this.isOpen(notes); effort++) {
      // With exact estimates and no box to spare, any way that goes on is a shortest one.
      const isSure = this.estimator.isExact && effort === 0;
      const width = isSure ? 1 : widthAt(effort);
      const query = this.queryFor(pattern, isSure ? notes.atLeast + 1 : Math.min(this.ceiling, notes.found));
      const estimates = this.estimate(query, effort, guides);
      this.attempt(query, estimates, width);
      if (!this.isOpen(notes)) return;
      notes.effort = effort + 1;
      if (effort < this.effort) continue;

      const step = Math.ceil((this.ceiling - notes.atLeast) / BOUND_STEPS);
      const top = (): number => Math.min(this.ceiling, notes.found);
      for (let boxes = Math.max(notes.atLeast, this.floor) + step; boxes < top(); boxes += step) {
        this.attempt(this.queryFor(pattern, boxes), estimates, width);
        if (notes.atLeast < boxes) break;
      }
      if (this.isOpen(notes)) this.ceiling = Math.max(notes.atLeast, this.floor);
    }
  }

  /** Among the bodies that reach par, does without each trait in turn if it can. */
  private plainest(minimal: Program): Program {
    const { judge, boxes } = this;
    judge.bound(boxes);
    const bodies = [...this.notes.values()]
      .filter((notes) => isSettled(notes) && notes.found === boxes)
      .map(({ pattern }) => pattern);
    const fixedTraits = judge.examine(EMPTY_PROGRAM).traits;
    let [best, forbidden] = [minimal, 0];
    for (const trait of Object.values(Trait).filter((one) => !(one & fixedTraits))) {
      const plainer = judge.examine(best).traits & trait ? this.tie(bodies, forbidden | trait) : best;
      if (plainer) [best, forbidden] = [plainer, forbidden | trait];
    }
    const favourite = keyOf(patternOf(this.rules.favourite));
    return (
      this.tie(
        bodies.filter((body) => body && !this.rules.fixed && keyOf(body) === favourite),
        forbidden,
      ) ?? best
    );
  }

  /** A program of par with one of the bodies and none of the traits, if there is one. */
  private tie(bodies: readonly Body[], forbidden: Traits): Program | null {
    for (const body of bodies) {
      const hasCond = body?.some((moves) => moves > PLAIN_MOVES);
      if (body && forbidden & (Trait.Function | (hasCond ? Trait.Cond : 0))) continue;
      const query = { ...this.queryFor(body, this.boxes + 1), forbidden };
      const accepts = (way: Instruction[]): boolean =>
        !(this.judge.examine(this.programOf(way, body)).traits & forbidden);
      const { bound, guides } = this.estimator.narrow(query, Infinity, []);
      for (let effort = 0; bound < query.limit; effort++) {
        const estimates = this.estimator.estimate(query, effort, guides);
        if (estimates.bound >= query.limit) break;
        const { found, isExact } = this.search.run(query, estimates, widthAt(effort), accepts);
        if (found) return this.programOf(found.instructions, body);
        if (isExact) break;
      }
    }
    return null;
  }

  private estimate(query: Query, effort: number, guides: Guides): Estimates {
    const estimates = this.estimator.estimate(query, effort, guides);
    this.learn(query.pattern, estimates.bound);
    return estimates;
  }

  /** False if it neither found a way nor proved that there is none. */
  private attempt(query: Query, estimates: Estimates, width: number): boolean {
    const { pattern, limit } = query;
    if (this.notesOn(pattern).atLeast >= limit + this.priceOf(pattern)) return true;
    const { found, isExact } = this.search.run(query, estimates, width);
    if (isExact) this.learn(pattern, found?.cost ?? limit);
    this.take(pattern, found);
    return isExact || found !== null;
  }

  private take(pattern: Pattern | null, way: Way | null): void {
    if (!way) return;
    const notes = this.notesOn(pattern);
    notes.found = Math.min(notes.found, way.cost + this.priceOf(pattern));
    const program = this.programOf(way.instructions, pattern);
    if (!isLeaf(pattern) || boxesOf(program) >= this.boxes) return;
    [this.best, this.boxes, this.habits] = [program, boxesOf(program), habitsOf(program)];
    this.ceiling = Math.min(this.ceiling, this.boxes + 1);
    this.judge.offer(program);
  }

  private programOf(instructions: Instruction[], body: Body): Program {
    const isDefined = !this.rules.fixed && instructions.some(({ kind }) => kind === 'call');
    return { instructions, definition: isDefined ? bodyOf(body) : null };
  }

  /** What turns the cost of a way into boxes: the definition, less the edge from the start. */
  private priceOf(pattern: Pattern | null): number {
    return (pattern && !this.rules.fixed ? DEFINITION_MOVES : 0) - 1;
  }

  private queryFor(pattern: Pattern | null, boxes: number): Query {
    return { pattern, forbidden: 0, limit: boxes - this.priceOf(pattern) };
  }

  private learn(pattern: Pattern | null, leastCost: number): void {
    const notes = this.notesOn(pattern);
    notes.atLeast = Math.max(notes.atLeast, leastCost + this.priceOf(pattern));
  }

  private notesOn(pattern: Pattern | null): Notes {
    let notes = this.notes.get(keyOf(pattern));
    if (!notes) this.notes.set(keyOf(pattern), (notes = { pattern, atLeast: 0, found: NO_PROGRAM, effort: 0 }));
    return notes;
  }
}
