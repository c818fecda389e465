import { AWAY, type Boxes } from './boxes';
import type { Square } from '../floor';
import type { Step } from './packing';

/** Zones are the bits of a number. */
const MOST_ZONES = 30;

/**
 * Counts the boxes that are out of plan. Filling storage closes ways, so some steps can take their box only from one
 * zone of the floor. If that zone holds fewer boxes than those steps need, the rest must be brought in first.
 */
export class Supply {
  /** The zones that each square is in. */
  private readonly zonesOf: Int32Array;
  /** For each zone, the boxes that it must hold after each number of steps. */
  private readonly needs: Int32Array[] = [];
  private readonly held = new Int32Array(MOST_ZONES);
  private lifted = 0;
  // The worst shortage after `done` steps with the lifted box gone, and the zones that have it.
  private done = -1;
  private worst = 0;
  private worstZones = 0;

  constructor(isTarget: Uint8Array, steps: readonly Step[]) {
    this.zonesOf = new Int32Array(isTarget.length);
    const basins = steps.map(({ basin }) => basin?.filter((square) => !isTarget[square]));
    const known = new Set<string>();
    const addZone = (squares: Iterable<Square>): void => {
      if (this.needs.length === MOST_ZONES) return;
      const isIn = new Uint8Array(isTarget.length);
      for (const square of squares) isIn[square] = 1;
      const key = isIn.join('');
      if (known.has(key)) return;
      known.add(key);
      const isServed = basins.map((basin) => basin?.every((square) => isIn[square]) ?? false);
      steps.forEach(({ basin }, index) => isServed[index] && basin?.forEach((square) => (isIn[square] = 1)));
      const needs = new Int32Array(steps.length + 1).fill(isServed.filter(Boolean).length, 0, 1);
      steps.forEach(({ from, to }, index) => {
        needs[index + 1] = needs[index] - Number(isServed[index]) + isIn[to] - (from === AWAY ? 0 : isIn[from]);
      });
      isIn.forEach((bit, square) => (this.zonesOf[square] |= bit << this.needs.length));
      this.needs.push(needs);
    };
    const ofLater = new Set<Square>();
    for (const basin of basins.toReversed()) {
      if (!basin || this.needs.length === MOST_ZONES) continue;
      for (const square of basin) ofLater.add(square);
      addZone(basin);
      addZone(ofLater);
    }
  }

  load(boxes: Boxes): void {
    const { held, zonesOf } = this;
    for (let zone = 0; zone < this.needs.length; zone++) {
      held[zone] = 0;
      for (const box of boxes) held[zone] += (zonesOf[box] >> zone) & 1;
    }
  }

  lift(box: Square): void {
    this.lifted = box === AWAY ? 0 : this.zonesOf[box];
    this.done = -1;
  }

  /** With the lifted box put down here, and that many steps done. */
  shortage(to: Square, done: number): number {
    if (done !== this.done) {
      this.done = done;
      this.worst = this.worstZones = 0;
      for (let zone = 0; zone < this.needs.length; zone++) {
        const short = this.needs[zone][done] - this.held[zone] + ((this.lifted >> zone) & 1);
        if (short > this.worst) [this.worst, this.worstZones] = [short, 0];
        if (short === this.worst) this.worstZones |= 1 << zone;
      }
    }
    const { worst, worstZones } = this;
    return worst > 0 && to !== AWAY && (this.zonesOf[to] & worstZones) === worstZones ? worst - 1 : worst;
  }
}
