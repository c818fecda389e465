import type { Ways } from './regions';
import { groupBy, type Groups } from './tables';

type Steps = Pick<Ways, 'end' | 'froms' | 'tos'>;

type Trial = 'holds' | 'fails' | 'too-long';

const GONE = -1;
const FIRST_TRIAL_WORK = 64;

/**
 * Picks one region of each pair (`options[2i]`, `options[2i + 1]`) so that a single way passes through them all.
 * Returns those picked, in order, or null if it cannot be done. Every option must lie on some way.
 *
 * This is 2-SAT: two regions clash unless one leads to the other. The clashes are never listed. A way passes through a
 * region exactly if none of its steps jumps over that region's number, so picking a region removes those steps, and
 * the regions that clash with it are the ones left with no step in or no step out.
 */
export function findChain(ways: Steps, options: Int32Array): number[] | null {
  const chain = new Chain(ways, options);
  for (let index = 0; index < options.length; index += 2) {
    if (!chain.pickEither(options[index], options[index + 1])) return null;
  }
  return chain.picked();
}

class Chain {
  private readonly stepsOut: Groups;
  private readonly stepsIn: Groups;
  private readonly optionsAt: Groups;
  private readonly outCounts: Int32Array;
  private readonly inCounts: Int32Array;
  private readonly isPicked: Uint8Array;
  /** A binary tree with a leaf for each step. A node holds the furthest region that a step under it leads to. */
  private readonly furthest: Int32Array;
  private readonly firstLeaf: number;
  private removedSteps: number[] = [];
  private lostRegions: number[] = [];

  constructor(
    private readonly ways: Steps,
    private readonly options: Int32Array,
  ) {
    const size = ways.end + 1;
    const sizesOf = ({ starts }: Groups): Int32Array => starts.subarray(1).map((next, key) => next - starts[key]);
    this.stepsOut = groupBy(ways.froms, size);
    this.stepsIn = groupBy(ways.tos, size);
    this.optionsAt = groupBy(options, size);
    this.outCounts = sizesOf(this.stepsOut);
    this.inCounts = sizesOf(this.stepsIn);
    this.isPicked = new Uint8Array(size);
    this.firstLeaf = 2 << (31 - Math.clz32(ways.tos.length | 1));
    this.furthest = new Int32Array(this.firstLeaf * 2).fill(GONE);
    this.furthest.set(ways.tos, this.firstLeaf);
    for (let node = this.firstLeaf - 1; node > 0; node--) this.refresh(node);
  }

  picked(): number[] {
    const regions: number[] = [];
    for (let region = 1; region < this.ways.end; region++) if (this.isPicked[region]) regions.push(region);
    return regions;
  }

  /**
   * In 2-SAT, a pick whose consequences hold never needs to be taken back. The two options take turns with doubling
   * allowances, so that the work that is undone stays in proportion to the work that is kept.
   */
  pickEither(first: number, second: number): boolean {
    if (this.isPicked[first] || this.isPicked[second]) return true;
    for (let allowance = FIRST_TRIAL_WORK; ; allowance *= 2) {
      const one = this.attempt(first, allowance);
      if (one === 'holds') return true;
      const other = this.attempt(second, allowance);
      if (other === 'holds') return true;
      if (one === 'fails' && other === 'fails') return false;
    }
  }

  private attempt(region: number, allowance: number): Trial {
    const picks: number[] = [];
    this.removedSteps = [];
    this.lostRegions = [];
    const trial = this.propagate([region], picks, allowance);
    if (trial === 'holds') return trial;
    for (const pick of picks) this.isPicked[pick] = 0;
    for (const step of this.removedSteps) {
      this.outCounts[this.ways.froms[step]]++;
      this.inCounts[this.ways.tos[step]]++;
      this.setLeaf(step, this.ways.tos[step]);
    }
    return trial;
  }

  private propagate(forced: number[], picks: number[], allowance: number): Trial {
    const { stepsOut, stepsIn, optionsAt } = this;
    let work = 0;
    for (let region = forced.pop(); region !== undefined; region = forced.pop()) {
      if (this.isPicked[region]) continue;
      if (this.isLost(region)) return 'fails';
      this.isPicked[region] = 1;
      picks.push(region);
      for (let step = this.stepOver(region); step !== GONE; step = this.stepOver(region)) {
        if (++work > allowance) return 'too-long';
        this.remove(step);
      }
      for (let lost = this.lostRegions.pop(); lost !== undefined; lost = this.lostRegions.pop()) {
        for (const groups of [stepsOut, stepsIn, optionsAt]) {
          for (let index = groups.starts[lost]; index < groups.starts[lost + 1]; index++) {
            if (++work > allowance) return 'too-long';
            if (groups === optionsAt) forced.push(this.options[groups.members[index] ^ 1]);
            else this.remove(groups.members[index]);
          }
        }
      }
    }
    return 'holds';
  }

  private isLost(region: number): boolean {
    return this.outCounts[region] === 0 || this.inCounts[region] === 0;
  }

  /** A step from before the region to after it, or `GONE`. */
  private stepOver(region: number): number {
    if (this.furthest[1] <= region) return GONE;
    let node = 1;
    while (node < this.firstLeaf) node = this.furthest[node * 2] > region ? node * 2 : node * 2 + 1;
    const step = node - this.firstLeaf;
    return this.ways.froms[step] < region ? step : GONE;
  }

  private remove(step: number): void {
    if (this.furthest[this.firstLeaf + step] === GONE) return;
    this.setLeaf(step, GONE);
    this.removedSteps.push(step);
    const from = this.ways.froms[step];
    const to = this.ways.tos[step];
    if (--this.outCounts[from] === 0 && this.inCounts[from] > 0) this.lostRegions.push(from);
    if (--this.inCounts[to] === 0 && this.outCounts[to] > 0) this.lostRegions.push(to);
  }

  private setLeaf(step: number, value: number): void {
    this.furthest[this.firstLeaf + step] = value;
    for (let node = (this.firstLeaf + step) >> 1; node > 0; node >>= 1) this.refresh(node);
  }

  private refresh(node: number): void {
    this.furthest[node] = Math.max(this.furthest[node * 2], this.furthest[node * 2 + 1]);
  }
}
