import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { openPreview } from './kodable/open-preview';

describe('keys and zoom, in any panel', () => {
  it('gives Space and Enter to the panel after a click, and to a button that Tab reached', async () => {
    const { page, button, press, expectText, expectCount } = await openPreview({ 'a.kdbl': '' });
    await page.getByLabel('Speed').selectOption('16');
    await button('Add Right').click();
    await expectText('Right');
    await expectCount('0/1');
    await press('Enter', 'Space');
    await expectCount('1/1');
    await press('Shift+Tab', 'Enter', 'Tab', 'Space');
    await expectText('Right Down Right');
  });

  it("reads another alphabet's letters by their place, and Latin ones as they are typed", async () => {
    const { page, button, expectText } = await openPreview({ 'a.kdbl': '' });
    await button('Add Right').waitFor();
    const typed = {
      Russian: 'к KeyR',
      Greek: 'Δ KeyD',
      Hindi: 'ु KeyG',
      Thai: 'ี KeyU',
      Dvorak: 'l KeyP',
      AZERTY: 'é KeyR',
    };
    for (const [key, code] of Object.values(typed).map((pair) => pair.split(' ')))
      await page.locator('body').dispatchEvent('keydown', { key, code });
    await expectText('Right Down Up Left');
  });

  it('leaves the second key of a chord to the editor', async () => {
    const { page, button, press, expectText } = await openPreview({ 'a.kdbl': '' });
    await button('Add Right').waitFor();
    await page.evaluate(`heard = []; addEventListener('keydown', ({ key }) => key.length === 1 && heard.push(key))`);
    await press('Control+k', 'h', 'Control+k', 'r', 'd', 'Control+k', 'Control+z', 'u');
    await expectText('Down Up');
    assert.deepEqual(await page.evaluate('heard'), [...'khkrkz']);
  });

  for (const [system, titles] of [
    ['Windows NT 10.0', ['Undo (Ctrl+Z)', 'Redo (Ctrl+Y)']],
    ['Macintosh; Intel Mac OS X 10_15_7', ['Undo (⌘Z)', 'Redo (⇧⌘Z)']],
    ['iPad; CPU OS 17_0 like Mac OS X', ['Undo (⌘Z)', 'Redo (⇧⌘Z)']],
  ] as const) {
    it(`names the keys of ${system}`, async () => {
      const { page, button } = await openPreview({ 'a.kdbl': 'Right' });
      await page.addInitScript(`Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (${system})' })`);
      await page.reload();
      assert.deepEqual(await Promise.all(['Undo', 'Redo'].map((name) => button(name).getAttribute('title'))), titles);
    });
  }

  it('keeps the zoom and the pan while the panel is hidden', async () => {
    const { page, press, tile, focusBoard } = await openPreview({ 'a.kdbl': '' });
    await focusBoard();
    const fitted = await tile(1, 1);
    await press('+', '+', 'Shift+ArrowRight');
    await page.getByRole('button', { name: 'Follow' }).waitFor();
    const zoomed = await tile(1, 1);
    assert.notDeepEqual(zoomed, fitted);
    await page.reload();
    await eventually(async () => assert.deepEqual(await tile(1, 1), zoomed));
  });
});
