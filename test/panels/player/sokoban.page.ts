import assert from 'node:assert/strict';
import { YARD } from '../../app/sokoban/levels';
import { published } from '../../support/player';
import { childAt, openPlayer, tablet } from './open-player';

const addressOf = (text: string) => published({ kind: 'sokoban', id: 'a', title: 'A', files: { 'a.sok': text } });

describe('a published Sokoban collection', () => {
  it('gives hints and solutions from a worker, and keeps a win for the next visit', async () => {
    const address = addressOf('######\n#@$ .#\n######\n');
    const { page, tap, sees } = await openPlayer(address);
    await tap(/^Level 1/, 'Solve');
    await sees(/2 pushes/);
    await tap('Levels', /^Level 1/, 'Hint', 'Do it', /Right$/);
    await sees('You win!');
    const later = childAt(await page.context().newPage());
    await later.page.goto(address);
    await later.sees('1 of 1 solved');
  });

  it('says at once that the browser refuses to keep solutions, and plays on', async () => {
    const page = await tablet();
    await page.addInitScript(`for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });`);
    await page.goto(addressOf(YARD));
    const { sees, tap, button } = childAt(page);
    await sees("This browser won't keep your work");
    await tap('Close the warning', /^1\./);
    await button('Hint').waitFor();
    const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    assert.equal(dialog.type(), 'beforeunload');
    await dialog.dismiss();
  });
});
