import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it stops throwing. If time runs out, its last failure is the test's. */
export async function eventually<T>(check: () => T | PromiseLike<T>, milliseconds = 45_000): Promise<T> {
  const deadline = Date.now() + milliseconds;
  for (let pause = 5; ; pause = Math.min(pause * 2, 200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(pause);
    }
  }
}
