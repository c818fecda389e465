import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { exitOnSignals } from './write-file';

export interface CommandLimits {
  readonly seconds: number;
  readonly outputBytes: number;
  readonly signal: AbortSignal;
}

export interface CommandRun {
  readonly output: Buffer;
  /** Only the end of standard error. */
  readonly errors: Buffer;
  /** The limit that ended it, if one did. */
  readonly passed: keyof CommandLimits | null;
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly seconds: number;
}

const KEPT_ERROR_BYTES = 16_384;
/** How long to read on, if a process that got away holds the pipes open. */
const DRAIN_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const IS_WINDOWS = process.platform === 'win32';

/** Runs another's program with no shell, then ends all that it started. Rejects if it can't be started. */
export async function runCommand(
  [file, ...args]: readonly string[],
  input: string,
  limits: CommandLimits,
): Promise<CommandRun> {
  // In a group of its own, it can be ended as one. But then no signal for us reaches it, so we pass on our own end.
  exitOnSignals();
  const began = performance.now();
  const child = spawn(file, args, { detached: !IS_WINDOWS, windowsHide: true });
  await once(child, 'spawn');

  let passed: CommandRun['passed'] = null;
  const end = (): void => endTree(child);
  const stopFor = (limit: keyof CommandLimits) => (): void => {
    if (passed) return;
    passed = limit;
    end();
  };
  const interrupt = stopFor('signal');
  const timer = setTimeout(stopFor('seconds'), Math.min(limits.seconds * 1000, LONGEST_TIMER_MS));
  limits.signal.addEventListener('abort', interrupt);
  if (limits.signal.aborted) interrupt();
  process.on('exit', end);

  const chunks: Buffer[] = [];
  let [bytes, errors] = [0, Buffer.alloc(0)];
  child.stdout.on('data', (chunk: Buffer) => {
    if ((bytes += chunk.length) <= limits.outputBytes) chunks.push(chunk);
    else stopFor('outputBytes')();
  });
  child.stderr.on('data', (chunk: Buffer) => (errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES)));
  // It need not read its input.
  child.stdin.on('error', () => undefined).end(input);

  const closed = once(child, 'close');
  await once(child, 'exit');
  const seconds = (performance.now() - began) / 1000;
  clearTimeout(timer);
  limits.signal.removeEventListener('abort', interrupt);
  process.off('exit', end);
  end();
  const drain = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), DRAIN_MS);
  await closed;
  clearTimeout(drain);
  return { output: Buffer.concat(chunks), errors, passed, status: child.exitCode, signal: child.signalCode, seconds };
}

function endTree(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined) return;
  // Once it has ended, its id may be another's, and its children can no longer be traced to it.
  const isRunning = child.exitCode === null && child.signalCode === null;
  if (IS_WINDOWS) {
    if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true, stdio: 'ignore' });
    return void child.kill();
  }
  for (const id of isRunning ? familyOf(pid) : [pid]) {
    try {
      process.kill(-id, 'SIGKILL');
    } catch {
      // It leads no group, or the group is gone.
    }
  }
}

/** A process and its descendants, any of which may have made a group of its own. */
function familyOf(pid: number): Set<number> {
  const listing = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const pairs = [...listing.matchAll(/(\d+) +(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
  const family = new Set([pid]);
  for (const member of family) for (const [child, parent] of pairs) if (parent === member) family.add(child);
  return family;
}
