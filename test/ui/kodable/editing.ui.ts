import assert from 'node:assert/strict';
import { caseText } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { useWorkbench } from '../../support/workbench';

const THEMES = ['light', 'dark', 'high-contrast'] as const;

describe('Kodable in VS Code: editing', () => {
  const map = `// title: Classic\n${caseText('maps', 'classic.map').replace('-yy-', '-oy-')}`;
  const editor = useWorkbench({
    files: { 'a.map': map, 'a.kdbl': '// My first try\nRight Down Right Up Right Down Right Up Left\n' },
    open: 'a.kdbl',
    settings: { 'editor.fontSize': 16 },
    context: { viewport: { width: 1400, height: 560 } },
  });
  const wordIn = (word: string) => editor.editor('a.kdbl').locator('.view-line span span', { hasText: word });
  const tileColours = () =>
    editor.editor('a.map').evaluate((element) => {
      const tints = [...element.querySelectorAll('.view-overlays .cdr[class*="TextEditorDecorationType"]')];
      return new Set(tints.map((tint) => getComputedStyle(tint).backgroundColor)).size;
    });

  before(async () => {
    await editor.palette('View: Close Primary Side Bar');
    await editor.palette('View: New Editor Group to the Right');
    await editor.openFile('a.map');
  });

  for (const theme of THEMES) {
    it(`tints the map, and shows lenses, a hover and fixes, in the ${theme} theme`, async () => {
      const { page } = editor;
      await editor.setTheme(theme);
      await eventually(async () => assert.equal(await tileColours(), 8));
      await editor.lens('a.map', /3\sstars\s·\spar\s10/);
      await editor.lens('a.kdbl', /9\sboxes\s·\spar\s10/);

      await wordIn('Up').last().click();
      await editor.palette('Show or Focus Hover');
      await page.locator('.monaco-hover', { hasText: 'In this run' }).waitFor();
      await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
      await editor.screenshot(`editing hover ${theme}`);
      await page.keyboard.press('Escape');

      await wordIn('Left').click();
      await eventually(async () => {
        await page.keyboard.press('ControlOrMeta+.');
        await page
          .locator('.action-widget .monaco-list-row', { hasText: 'Finish from here' })
          .waitFor({ timeout: 5000 });
      });
      await editor.screenshot(`editing fixes ${theme}`);
      await page.keyboard.press('Escape');
    });
  }

  it('takes a quick fix from the keyboard, and completes a Cond', async () => {
    const { page } = editor;
    await editor.setText('a.kdbl', 'Rigth');
    await editor.editor('a.kdbl').locator('.squiggly-error').waitFor();
    await eventually(async () => {
      await page.keyboard.press('ControlOrMeta+.');
      await page.locator('.action-widget .monaco-list-row', { hasText: 'Change to Right' }).waitFor({ timeout: 5000 });
    });
    await page.keyboard.press('Enter');
    await editor.expectText('a.kdbl', 'Right');
    await page.keyboard.press('End');
    await page.keyboard.type(' Co');
    await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: 'Cond' }).waitFor();
    await page.keyboard.press('Tab');
    await editor.expectText('a.kdbl', 'Right Cond{p}{Right}');
    await editor.screenshot('editing completion');
  });
});
