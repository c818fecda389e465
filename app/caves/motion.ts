import { between, type Point } from '../../art/common/geometry';
import type { GameEvent, TickReport } from '../../engine/caves';
import { type Cell, type Size, xOf, yOf } from '../../engine/common/grid';

/** How long an event may leave a trace in the picture. */
export const TRACE_TICKS = 7;

/** Where things are between two tiles, and what has lately happened. Times are in ticks, with fractions. */
export class Motion {
  // The latest step into each cell. An avalanche makes thousands in a tick, so they are not objects.
  private readonly fromX: Float32Array;
  private readonly fromY: Float32Array;
  private readonly began: Uint32Array;
  /** Zero where nothing has stepped in. */
  private readonly lengths: Uint8Array;
  traces: { readonly event: GameEvent; readonly began: number }[] = [];

  constructor(private readonly size: Size) {
    const cells = size.width * size.height;
    this.fromX = new Float32Array(cells);
    this.fromY = new Float32Array(cells);
    this.began = new Uint32Array(cells);
    this.lengths = new Uint8Array(cells);
  }

  add({ moves, events }: TickReport, now: number): void {
    for (const { from, to, ticks } of moves) {
      // A pushed boulder may start to fall before it has arrived.
      const { x, y } = this.cornerOf(from, now);
      this.lengths[from] = 0;
      this.fromX[to] = x;
      this.fromY[to] = y;
      this.began[to] = now;
      this.lengths[to] = ticks;
    }
    this.traces = this.traces.filter(({ began }) => began + TRACE_TICKS > now);
    for (const event of events) if (event.kind !== 'landed') this.traces.push({ event, began: now });
  }

  /** From 0 to 1, which is also the answer for what stands still. */
  progressAt(cell: Cell, now: number): number {
    return this.lengths[cell] === 0 ? 1 : Math.min(1, (now - this.began[cell]) / this.lengths[cell]);
  }

  /** The top left corner of what is in a cell, or on its way there. */
  cornerOf(cell: Cell, now: number): Point {
    const to = { x: xOf(this.size, cell), y: yOf(this.size, cell) };
    const progress = this.progressAt(cell, now);
    return progress === 1 ? to : between({ x: this.fromX[cell], y: this.fromY[cell] }, to, progress);
  }
}
