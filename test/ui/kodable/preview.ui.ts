import assert from 'node:assert/strict';
import { PALETTES } from '../../../art/kodable/palette';
import { MEADOW } from '../../app/kodable/memory-preview';
import { eventually } from '../../support/eventually';
import { THEMES, useWorkbench } from '../../support/workbench';

describe('The Kodable preview, beside the editor', () => {
  const files = { 'a.map': MEADOW, 'a.kdbl': 'Right Down Right', 'digits.map': '// mine\n6 0 0 1\n1 1 7 1 // low\n' };
  const vscode = useWorkbench({ files, open: 'a.kdbl' });
  let panel;
  const button = (name) => panel.getByRole('button', { name, exact: true });
  const expectStatus = (text) => panel.getByRole('status').filter({ hasText: text }).first().waitFor();

  it("opens from the title bar, and takes each of the editor's themes", async () => {
    await vscode.page.getByRole('button', { name: /^Open preview to the side/ }).click();
    panel = await vscode.panel();
    await panel.getByLabel('Speed').selectOption('4');
    for (const theme of Object.keys(THEMES).reverse() as (keyof typeof THEMES)[]) {
      await vscode.setTheme(theme, panel);
      await panel.locator(`.scenery rect[fill="${PALETTES[theme].grass}"]`).waitFor();
    }
  });

  it('lights the running instruction, follows the cursor, and selects the instruction of a clicked box', async () => {
    await panel.getByRole('slider').fill('2');
    await vscode.editor('a.kdbl').locator('[class*="TextEditorDecorationType"]').first().waitFor();
    await vscode.editor('a.kdbl').getByText('Down', { exact: true }).click();
    await panel.locator('.trail-glow[d="M3.5 1.5L3.5 1.5L3.5 3.5"]').waitFor({ state: 'attached' });
    await button('1: Right').click();
    await vscode.palette('View: Focus First Editor Group');
    await vscode.page.locator('.statusbar-item', { hasText: 'Col 6 (5 selected)' }).waitFor();
  });

  it('loses none of many fast clicks, and undoes one at a time by button and by key', async () => {
    await vscode.setText('a.kdbl', '');
    await panel.locator('.scrubber .count', { hasText: '0/0' }).waitFor();
    await panel.evaluate(() => {
      for (const name of ['Add Loop', 'Add Right', 'Add Down', 'Add Up', 'Add Left'])
        document.querySelector<HTMLElement>(`[aria-label="${name}"]`).click();
    });
    await vscode.expectText('a.kdbl', 'Loop{2}{Right,Down} Up Left');
    await button('Undo').click();
    await vscode.expectText('a.kdbl', 'Loop{2}{Right,Down} Up');
    await vscode.expectKeysIn(panel);
    await button('More rounds').click();
    await vscode.expectText('a.kdbl', 'Loop{3}{Right,Down} Up');
    await vscode.page.keyboard.press('ControlOrMeta+z');
    await vscode.expectText('a.kdbl', 'Loop{2}{Right,Down} Up');
    await vscode.expectKeysIn(panel);
  });

  it('under "predict first" lets the editor show the error once Play is pressed', async () => {
    const error = vscode.editor('a.kdbl').locator('.squiggly-error');
    await vscode.setText('a.kdbl', 'Right Down Left');
    await button('3: Left').waitFor();
    await error.waitFor();
    vscode.configure({ 'kodable.teacher.predictFirst': true });
    await expectStatus('Make your guess');
    await error.waitFor({ state: 'detached' });
    await button('Play').click();
    await expectStatus("can't roll Left");
    await error.waitFor();
  });

  it('stays in view when a file is picked after a click in it, and tells of a solve itself', async () => {
    await button('Restart').click();
    await vscode.openFile('digits.map');
    await button('Solve map').click();
    await vscode.expectText('digits.kdbl', 'Right Down');
    await panel.locator('.notice', { hasText: 'Solved in 2 boxes' }).waitFor();
    assert.equal(await vscode.notification('Solved').count(), 0);
    await vscode.openFile('a.kdbl');
    await button('3: Left').waitFor();
  });

  it('exports a run through a list that stays open when the panel takes the focus, and the save dialog', async () => {
    await button('Export picture').click();
    await vscode.page.getByPlaceholder('Which picture?').waitFor();
    await panel.evaluate(() => window.focus());
    await vscode.expectKeysIn(panel);
    await vscode.pick('Animated run');
    await vscode.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await vscode.notification('Saved a.svg').waitFor();
    assert.match(vscode.read('a.svg'), /id="ball"[^]*<animateTransform/);
    vscode.configure({ 'kodable.teacher.predictFirst': false });
  });

  it('comes back on the same file, step and speed after being hidden and after a reload, as does the Python beside it', async () => {
    await button('Restart').click();
    await vscode.page.keyboard.press('ControlOrMeta+s');
    await eventually(() => assert.equal(vscode.read('a.kdbl'), 'Right Down Left'));
    await panel.getByRole('slider').fill('2');
    await expectStatus('Move 2: Down');
    const expectSamePlace = async () => {
      panel = await vscode.panel();
      await expectStatus('Move 2: Down');
      assert.equal(await panel.getByLabel('Speed').inputValue(), '4');
    };
    await vscode.page.locator('.tab', { hasText: 'Preview a.kdbl' }).click();
    await vscode.palette('View: Unlock Editor Group');
    await vscode.palette('File: New Untitled Text File');
    await eventually(() => assert.ok(panel.isDetached()));
    await vscode.palette('View: Close Editor');
    await expectSamePlace();
    await vscode.focusEditor('a.kdbl');
    await vscode.palette('Kodable: Show as Python');
    const python = vscode.page.locator('.monaco-editor[data-uri^="kodable-shown-as://python"] .view-lines');
    await python.getByText(/Left/).first().waitFor();
    await vscode.reload();
    await expectSamePlace();
    await python.getByText(/Left/).first().click();
    await vscode.palette('View: Close Editor');
  });

  it('follows the active editor to a map, and edits that', async () => {
    await vscode.focusEditor('a.kdbl');
    await vscode.openFile('digits.map');
    await expectStatus('This map can be won in 2 boxes.');
    await button('More rows').click();
    await vscode.expectText('digits.map', /low\n1 1 1 1/);
    await button('Undo').click();
    await vscode.expectText('digits.map', files['digits.map'].trim());
  });
});
