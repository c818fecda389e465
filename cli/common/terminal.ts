import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

type Stream = NodeJS.WriteStream;

export const isTerminal = (stream: Stream = process.stdout): boolean => stream.isTTY && process.env.TERM !== 'dumb';

export const usesColour = (stream: Stream = process.stdout): boolean => isTerminal(stream) && !process.env.NO_COLOR;

/** Colours are numbers in the terminal's palette of 256. */
export interface Style {
  readonly colour?: number;
  readonly background?: number;
  readonly bold?: boolean;
}

export const STYLES = {
  good: { colour: 2, bold: true },
  error: { colour: 1, bold: true },
  warning: { colour: 3, bold: true },
  quiet: { colour: 8 },
  strong: { bold: true },
} as const satisfies Record<string, Style>;

export function paint(text: string, { colour, background, bold }: Style, stream: Stream = process.stdout): string {
  if (!usesColour(stream)) return text;
  const codes = [
    bold && '1',
    colour !== undefined && `38;5;${colour}`,
    background !== undefined && `48;5;${background}`,
  ];
  return `\x1b[${codes.filter(Boolean).join(';')}m${text}\x1b[0m`;
}

export function print(...lines: readonly string[]): void {
  const text = lines.map((line) => `${line}\n`).join('');
  const { fd } = process.stdout;
  // A terminal or a pipe. Asking with `fstat` can fail on Windows.
  if (process.stdout instanceof Socket) return void process.stdout.write(text);
  // Node's own stream says nothing when only a part of the text fits on the disk.
  try {
    writeFileSync(fd, text);
  } catch (error) {
    (process.stdout as Stream).emit('error', error);
  }
}

export function printError(...lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => `${line}\n`).join(''));
}

/** For work that may wait for ever without a pause, in which no listener would hear Ctrl+C. */
export function whileInterruptible<T>(wait: () => T): T {
  const listeners = process.listeners('SIGINT');
  process.removeAllListeners('SIGINT');
  try {
    return wait();
  } finally {
    for (const listener of listeners) process.on('SIGINT', listener);
  }
}

/** Draws each picture over the one before. A picture must fit the terminal, or it scrolls. */
export class Screen {
  private height = 0;

  static fits(columns: number, rows: number): boolean {
    return isTerminal() && columns <= (process.stdout.columns || 80) && rows < (process.stdout.rows || 24);
  }

  draw(lines: readonly string[]): void {
    const back = this.height > 0 ? `\x1b[${this.height}A\r` : '';
    // Wrapping is off meanwhile, so that a long line still takes one row.
    process.stdout.write(`\x1b[?7l${back}${lines.map((line) => `${line}\x1b[K\n`).join('')}\x1b[J\x1b[?7h`);
    this.height = lines.length;
  }

  /** Draws a frame of an animation, and holds it. */
  async show(lines: readonly string[], milliseconds: number): Promise<void> {
    this.draw(lines);
    await sleep(milliseconds);
  }
}
