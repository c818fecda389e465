import { isTerminal } from './terminal';

const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;

/** One line on standard error, shown only on a terminal and only once the work has proved slow. */
export class ProgressLine {
  private readonly began = performance.now();
  private drawn = 0;

  get seconds(): number {
    return (performance.now() - this.began) / 1000;
  }

  /** `fraction`, from 0 to 1, adds a bar. */
  update(text: string, fraction?: number): void {
    const now = performance.now();
    if (!isTerminal(process.stderr) || now - this.began < QUIET_MS || now - this.drawn < REDRAW_MS) return;
    this.drawn = now;
    const filled = Math.round(Math.min(1, fraction ?? 0) * BAR_WIDTH);
    const bar = fraction === undefined ? '' : `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] `;
    process.stderr.write(`\r${(bar + text).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.drawn > 0) process.stderr.write('\r\x1b[K');
  }
}
