import { between, type Point } from '../../../../art/common/geometry';
import type { GameEvent, TickReport } from '../../../../engine/caves/game/events';
import { type Cell, type Size, xOf, yOf } from '../../../../engine/common/grid';

interface Glide {
  readonly from: Point;
  readonly began: number;
  readonly ticks: number;
}

/** How long an event may leave a trace in the picture. */
export const TRACE_TICKS = 7;

/** Where things are between two tiles, and what has lately happened. Times are in ticks, with fractions. */
export class Motion {
  /** By the cell that each leads to. */
  private readonly glides = new Map<Cell, Glide>();
  traces: { readonly event: GameEvent; readonly began: number }[] = [];

  constructor(private readonly size: Size) {}

  add({ moves, events }: TickReport, now: number): void {
    for (const [cell, { began, ticks }] of this.glides) if (began + ticks <= now) this.glides.delete(cell);
    for (const { from, to, ticks } of moves) {
      // A pushed boulder may start to fall before it has arrived.
      const start = this.cornerOf(from, now);
      this.glides.delete(from);
      this.glides.set(to, { from: start, began: now, ticks });
    }
    this.traces = this.traces.filter(({ began }) => began + TRACE_TICKS > now);
    for (const event of events) if (event.kind !== 'landed') this.traces.push({ event, began: now });
  }

  /** From 0 to 1, which is also the answer for what stands still. */
  progressAt(cell: Cell, now: number): number {
    const glide = this.glides.get(cell);
    return glide ? Math.min(1, (now - glide.began) / glide.ticks) : 1;
  }

  /** The top left corner of what is in a cell, or on its way there. */
  cornerOf(cell: Cell, now: number): Point {
    const to = { x: xOf(this.size, cell), y: yOf(this.size, cell) };
    const glide = this.glides.get(cell);
    return glide ? between(glide.from, to, this.progressAt(cell, now)) : to;
  }
}
