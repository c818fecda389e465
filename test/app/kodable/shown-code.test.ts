import assert from 'node:assert/strict';
import { codeIn, shownCodeOf } from '../../../app/kodable/shown-code';
import { MemoryHost, uriOf } from '../../support/memory-host';

describe('A program shown in another language', () => {
  it('is left to a worker only if it is long', async () => {
    const texts = { 'short.kdbl': 'Right Up', 'long.kdbl': 'Right Up '.repeat(1000) };
    const host = new MemoryHost(texts);
    const asked: string[] = [];
    const run = (type, input) => (asked.push(input.text), host.jobs.run(type, input));
    const watched = Object.create(host, { jobs: { value: { run } } });
    for (const [name, text] of Object.entries(texts))
      assert.equal(await shownCodeOf(watched, uriOf(name), 'python'), codeIn('python', text));
    assert.deepEqual(asked, [texts['long.kdbl']]);
  });

  it('says in a comment that its file is gone', async () => {
    assert.match(await shownCodeOf(new MemoryHost({}), uriOf('a.kdbl'), 'javascript'), /^\/\/ .* moved or deleted/);
  });
});
