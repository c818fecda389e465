import assert from 'node:assert/strict';
import { runCommand } from '../../../cli/common/run-command';

describe("Another's program", () => {
  it('is ended by a stop that came while it was starting', async () => {
    const limits = { seconds: 20, outputBytes: 100, signal: AbortSignal.abort() };
    const { passed } = await runCommand([process.execPath, '-e', 'setInterval(() => {}, 1000)'], '', limits);
    assert.equal(passed, 'signal');
  });
});
