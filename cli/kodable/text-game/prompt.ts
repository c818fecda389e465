import { createInterface, type Interface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { visible } from '../../../engine/common/words';
import { isTerminal, print } from '../../common/terminal';

/** Gives the choices for the end of a line, and the part of the line that they complete. */
export type Completer = (line: string) => [choices: string[], typed: string];

const CTRL_C = '\x03';

/** Reads lines from a terminal or a pipe. Ctrl+C ends the input, unless it has slow work to stop. */
export class Prompt {
  private readonly isInteractive = process.stdin.isTTY && isTerminal();
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  /** Keys wait here until a line is asked for, so that typing ahead cannot spoil an animation. */
  private typedAhead = '';
  private readonly keys = Object.assign(new PassThrough(), {
    setRawMode: (isRaw: boolean) => process.stdin.setRawMode(isRaw),
  });
  private complete: Completer | null = null;
  private work: AbortController | null = null;
  private isInterrupted = false;

  constructor() {
    const completer: Completer = (line) => this.complete?.(line) ?? [[], line];
    this.reader = this.isInteractive
      ? createInterface({ input: this.keys, output: process.stdout, terminal: true, completer, historySize: 500 })
      : createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
    this.lines = this.reader[Symbol.asyncIterator]();
    process.on('SIGINT', this.interrupt);
    if (!this.isInteractive) return;
    this.reader.on('SIGINT', this.interrupt).on('SIGCONT', () => this.reader.prompt(true));
    process.stdin.setEncoding('utf8').on('data', this.onKeys);
    for (const ending of ['end', 'error']) process.stdin.on(ending, () => this.reader.close());
  }

  /** The next line, trimmed. Null once the input has ended. */
  async ask(question: string, complete: Completer): Promise<string | null> {
    if (this.isInterrupted) return null;
    if (this.isInteractive) {
      this.complete = complete;
      this.reader.setPrompt(question);
      this.reader.prompt();
      this.passKeysOn();
    } else process.stdout.write(question);

    const next = await this.lines.next();
    const line = next.done || this.isInterrupted ? null : next.value.trim();
    // A pipe does not echo, and a transcript should read as the terminal would.
    if (line === null || !process.stdin.isTTY) print(visible(line?.replaceAll('\t', ' ') ?? ''));
    return line;
  }

  /** Runs work that Ctrl+C stops. */
  async whileBusy<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.work = new AbortController();
    try {
      return await work(this.work.signal);
    } finally {
      this.work = null;
    }
  }

  close(): void {
    process.off('SIGINT', this.interrupt);
    this.reader.close();
    process.stdin.destroy();
  }

  private readonly interrupt = (): void => {
    this.work?.abort();
    if (this.work && process.stdin.isTTY) return;
    this.isInterrupted = true;
    this.reader.close();
  };

  private readonly onKeys = (keys: string): void => {
    if (this.work && keys.includes(CTRL_C)) {
      this.typedAhead = '';
      return this.interrupt();
    }
    this.typedAhead += keys.replace(/\r?\n/g, '\r');
    this.passKeysOn();
  };

  /** Passes on one line at most, so that each pasted line meets its own prompt. */
  private passKeysOn(): void {
    if (!this.complete || this.typedAhead === '') return;
    const lineEnd = this.typedAhead.indexOf('\r') + 1;
    const keys = this.typedAhead.slice(0, lineEnd || undefined);
    this.typedAhead = this.typedAhead.slice(keys.length);
    if (lineEnd > 0) this.complete = null;
    this.keys.write(keys);
  }
}
