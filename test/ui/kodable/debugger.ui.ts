import { caseText } from '../../support/cases';
import { useWorkbench } from '../../support/workbench';

describe('The Kodable debugger', () => {
  const files = {
    'a.map': caseText('maps', 'classic.map'),
    'a.kdbl': 'Right\nLoop{2}{Down,Up} Left',
    'b.kdbl': 'load "a.map" Loop{9}{Up,Up}',
  };
  const vscode = useWorkbench({ files, open: 'a.kdbl' });
  const press = (key) => vscode.page.keyboard.press(key);
  const stoppedAt = (place) =>
    vscode.page.locator('.debug-call-stack .line-number', { hasText: place }).first().waitFor();
  const variable = (text) => vscode.page.locator('.debug-variables .expression', { hasText: text }).waitFor();

  it('starts with F5 and no launch.json, and stops at a breakpoint', async () => {
    await vscode.editor('a.kdbl').locator('.squiggly-error').waitFor();
    await vscode.focusEditor('a.kdbl');
    await press('F9');
    await vscode.page.locator('.codicon-debug-breakpoint').first().waitFor();
    await press('F5');
    await stoppedAt('2:1');
    await variable(/^column =\s*6/);
  });

  it('steps into a loop, shows its round, steps back, and the panel follows', async () => {
    for (const [key, place] of [
      ['F11', '2:9'],
      ['F10', '2:14'],
      ['F10', '2:9'],
    ]) {
      await press(key);
      await stoppedAt(place);
    }
    await vscode.page.locator('.debug-call-stack', { hasText: 'Loop, 2nd round of 2' }).waitFor();
    await variable(/stars.*1 of 3/);
    const panel = await vscode.panel();
    await panel.locator('.ball[transform^="translate(5.5 0.5)"]').waitFor();
    await vscode.page.locator('.debug-toolbar [aria-label^="Step Back"]').click();
    await stoppedAt('2:14');
    await panel.locator('.ball[transform^="translate(5.5 10.5)"]').waitFor();
  });

  it('stops on the failing move with its message', async () => {
    await press('F5');
    await stoppedAt('2:18');
    await vscode.page.locator('.exception-widget', { hasText: "The ball can't roll Left" }).waitFor();
    await press('F5');
    await vscode.page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
  });

  it('starts from the preview, and ends when the program is edited', async () => {
    const panel = await vscode.panel();
    await panel.getByRole('button', { name: 'Restart' }).click();
    await press('F5');
    await stoppedAt('2:1');
    await panel.getByRole('button', { name: 'Add Up' }).click();
    await vscode.page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
    await panel.locator('.notice', { hasText: 'debugging has stopped' }).waitFor();
  });

  it('starts from the map', async () => {
    await vscode.openFile('a.map');
    await press('F5');
    await stoppedAt('2:1');
    await press('Shift+F5');
    await vscode.page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
  });

  it('says what to fix in a program that cannot run', async () => {
    await vscode.openFile('b.kdbl');
    await press('F5');
    await vscode.page.getByText('Fix line 1 of b.kdbl first. A loop can run at most 5 times.').first().waitFor();
  });
});
