import { AWAY, type Boxes } from './boxes';
import { Supply } from './supply';
import type { Square } from '../floor';

/** A box comes to a square: from `AWAY`, which is any box not yet in use, or from where it was parked. */
export interface Step {
  readonly from: Square;
  readonly to: Square;
  /** The squares that a box can come from at this step. */
  readonly basin: Uint16Array | null;
}

/** Measures how far a position has got, and how far it would get by moving one box. */
export interface Packing {
  load(boxes: Boxes): void;
  /** Takes up one of the loaded boxes, or none with `AWAY`. */
  lift(box: Square): void;
  /** The steps still to go, with the lifted box put down here. */
  left(to: Square): number;
  /** The boxes that are out of plan, with the lifted box put down here. */
  shortage(to: Square): number;
}

/** Any box on a target counts. It suits targets that lie apart. */
export class AnyOrder implements Packing {
  private off = 0;
  private others = 0;

  constructor(private readonly isTarget: Uint8Array) {}

  load(boxes: Boxes): void {
    this.off = boxes.reduce((sum, box) => sum + 1 - this.isTarget[box], 0);
  }

  lift(box: Square): void {
    this.others = this.off + (box === AWAY ? 0 : this.isTarget[box]);
  }

  left(to: Square): number {
    return this.others - (to === AWAY ? 0 : this.isTarget[to]);
  }

  shortage(): number {
    return 0;
  }
}

/** A position has got to the last step of a plan after which all the squares then in use hold boxes. */
export class PlannedOrder implements Packing {
  private readonly supply: Supply;
  private readonly hasBox: Uint8Array;
  /** The steps done without the lifted box. */
  private done = 0;
  /** The squares where it would add to those, and the steps done with it on each. */
  private readonly gaps: Square[] = [];
  private readonly doneWith: Int32Array;

  constructor(
    isTarget: Uint8Array,
    private readonly steps: readonly Step[],
  ) {
    this.supply = new Supply(isTarget, steps);
    this.hasBox = new Uint8Array(isTarget.length);
    this.doneWith = new Int32Array(isTarget.length);
  }

  load(boxes: Boxes): void {
    this.supply.load(boxes);
    this.hasBox.fill(0);
    for (const box of boxes) this.hasBox[box] = 1;
  }

  lift(box: Square): void {
    const { steps, hasBox, doneWith, gaps } = this;
    this.supply.lift(box);
    for (const gap of gaps) doneWith[gap] = 0;
    gaps.length = this.done = 0;
    // When one square in use is empty, the sum of the empty ones is that square.
    let empty = 0;
    let sum = 0;
    for (let index = 0; index < steps.length; index++) {
      const { from, to } = steps[index];
      if (from !== AWAY && (from === box || !hasBox[from])) {
        empty--;
        sum -= from;
      }
      if (to === box || !hasBox[to]) {
        empty++;
        sum += to;
      }
      if (empty === 0) this.done = index + 1;
      else if (empty === 1) {
        doneWith[sum] = index + 1;
        gaps.push(sum);
      }
    }
  }

  left(to: Square): number {
    return this.steps.length - this.doneAfter(to);
  }

  shortage(to: Square): number {
    return this.supply.shortage(to, this.doneAfter(to));
  }

  private doneAfter(to: Square): number {
    return to === AWAY ? this.done : Math.max(this.done, this.doneWith[to]);
  }
}
