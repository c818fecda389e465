import assert from 'node:assert/strict';
import { hintLadder } from '../../../app/kodable/hint-ladder';
import { fromPreview } from '../../../app/kodable/messages';
import { caseText } from '../../support/cases';
import { MemoryHost, uriOf } from '../../support/memory-host';
import { memoryPreview } from './memory-preview';

const START = '// mine\nRight Down Left Up';

async function ask(program: string, settings = {}) {
  const host = new MemoryHost({ 'a.map': caseText('maps', 'classic.map'), 'a.kdbl': program }, settings);
  return { host, rungs: await hintLadder(host, uriOf('a.kdbl')) };
}

const buttonsOf = (rungs) => rungs.map(({ action, moreLabel }) => [action?.label, moreLabel].filter(Boolean));

describe('The ladder of hints', () => {
  it('climbs from the place to the step, which is one undoable edit', async () => {
    const { host, rungs } = await ask(START);
    assert.match(rungs[0].message, /first 2 instructions are good. The ball can't roll Left/);
    assert.match(rungs[1].message, /Take away Left Up at the end/);
    await rungs[1].action.run();
    assert.match(host.text('a.kdbl'), /^\/\/ mine\nRight Down (?!Left Up)\S+/);
    host.step('a.kdbl', 'undo');
    assert.equal(host.text('a.kdbl'), START);
  });

  for (const [file, text, program] of [
    ['a.kdbl', 'Right', 'Right'],
    ['a.map', '@-t', START],
  ]) {
    it(`makes no edit once ${file} has changed`, async () => {
      const { host, rungs } = await ask(START);
      host.type(file, text);
      await assert.rejects(rungs[1].action.run(), /changed since that hint/);
      assert.equal(host.text('a.kdbl'), program);
    });
  }

  it('edits no program that the preview has left', async () => {
    const { host, panel } = memoryPreview({ 'a.kdbl': 'Up', 'b.kdbl': 'Up' });
    const page = panel.loadPage();
    assert.equal((await page.request(fromPreview.hints, undefined))[1].actionLabel, 'Do it for me');
    panel.turnTo(uriOf('b.kdbl'));
    await assert.rejects(page.request(fromPreview.takeHint, 1), /changed since that hint/);
    assert.deepEqual([host.text('a.kdbl'), host.text('b.kdbl')], ['Up', 'Up']);
  });

  it('ends in the whole answer', async () => {
    const { host, rungs } = await ask('Right');
    assert.match(rungs.map(({ message }) => message).join('\n'), /Good so far.*\n.*Next comes.*\n.*This wins in/);
    assert.deepEqual(buttonsOf(rungs), [
      ['Show the next step'],
      ['Do it for me', 'Show the whole answer'],
      ['Write it for me'],
    ]);
    await rungs[2].action.run();
    assert.match(host.text('a.kdbl'), /^Right( \S+){5}/);
  });

  it('stops at the step when answers are hidden', async () => {
    const { rungs } = await ask('Right', { 'teacher.hideAnswers': true });
    assert.match(rungs[1].message, /Next comes/);
    assert.deepEqual(buttonsOf(rungs), [['Show the next step'], ['Do it for me']]);
  });
});
