import assert from 'node:assert/strict';
import { caseText } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { THEMES, useWorkbench } from '../../support/workbench';

const PANEL_COLOURS = ['--colour-background', '--colour-foreground', '--colour-button', '--colour-bad'];
const VSCODE_COLOURS = ['editor-background', 'foreground', 'button-background', 'editorError-foreground'].map(
  (name) => `--vscode-${name}`,
);
const colours = (element: Element, names: string[]) =>
  names.map((name) => getComputedStyle(element).getPropertyValue(name));

describe('Kodable in VS Code: editing', () => {
  const map = `// title: Classic\n${caseText('maps', 'classic.map').replace('-yy-', '-oy-')}`;
  const editor = useWorkbench({
    files: { 'a.map': map, 'a.kdbl': '// My first try\nRight Down Right Up Right Down Right Up Left\n' },
    open: 'a.kdbl',
  });
  const wordIn = (word: string) => editor.editor('a.kdbl').locator('.view-line span span', { hasText: word });
  const tileColours = () =>
    editor.editor('a.map').evaluate((element) => {
      const tints = [...element.querySelectorAll('.view-overlays .cdr[class*="TextEditorDecorationType"]')];
      return new Set(tints.map((tint) => getComputedStyle(tint).backgroundColor)).size;
    });

  const offerFixes = async (title: string) => {
    await editor.editor('a.kdbl').locator('.lightBulbWidget, [class*="codicon-gutter-lightbulb"]').first().waitFor();
    await editor.page.keyboard.press('ControlOrMeta+.');
    await editor.page.locator('.action-widget .monaco-list-row', { hasText: title }).waitFor();
  };

  before(async () => {
    await editor.palette('View: New Editor Group to the Right');
    await editor.openFile('a.map');
  });

  it('shows lenses, a hover and fixes', async () => {
    const { page } = editor;
    await editor.lens('a.map', /3\sstars\s·\spar\s10/);
    await editor.lens('a.kdbl', /9\sboxes\s·\spar\s10/);

    await wordIn('Up').last().click();
    await editor.palette('Show or Focus Hover');
    await page.locator('.monaco-hover', { hasText: 'In this run' }).waitFor();
    await page.keyboard.press('Escape');

    await wordIn('Left').click();
    await offerFixes('Finish from here');
    await page.keyboard.press('Escape');
  });

  it('takes a quick fix from the keyboard, and completes a Cond', async () => {
    const { page } = editor;
    await editor.setText('a.kdbl', 'Rigth');
    await editor.editor('a.kdbl').locator('.squiggly-error').waitFor();
    await offerFixes('Change to Right');
    await page.keyboard.press('Enter');
    await editor.expectText('a.kdbl', 'Right');
    await page.keyboard.press('End');
    await page.keyboard.type(' Co');
    await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: 'Cond' }).waitFor();
    await page.keyboard.press('Tab');
    await editor.expectText('a.kdbl', 'Right Cond{p}{Right}');
  });

  it("tints the map in every theme, and gives a panel that theme's colours", async () => {
    await editor.focusEditor('a.map');
    await editor.page.keyboard.press('ControlOrMeta+K');
    await editor.page.keyboard.press('V');
    const panel = await editor.panel();
    const backgrounds = new Set();
    for (const theme of Object.keys(THEMES) as (keyof typeof THEMES)[]) {
      await editor.setTheme(theme, panel);
      await eventually(async () => assert.equal(await tileColours(), 8));
      const [background, ...others] = await editor.page.locator('.monaco-workbench').evaluate(colours, VSCODE_COLOURS);
      await eventually(async () => {
        assert.equal(await panel.locator('html').getAttribute('data-theme'), theme);
        assert.deepEqual(await panel.locator('body').evaluate(colours, PANEL_COLOURS), [background, ...others]);
      });
      backgrounds.add(background);
    }
    assert.ok(backgrounds.size >= 3);
  });

  it('shows the program as Python, and follows each edit', async () => {
    const view = editor.page.locator('.monaco-editor[data-uri^="kodable-shown-as://python"] .view-lines');
    await editor.setText('a.kdbl', 'Loop{2}{Right,Down} ');
    await editor.palette('Kodable: Show as Python');
    await view.getByText(/range/).waitFor();
    await editor.page.keyboard.type('Rigth ');
    await view.getByText(/"Rigth"\sisn/).waitFor();
  });
});
