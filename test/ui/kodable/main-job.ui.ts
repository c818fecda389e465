import assert from 'node:assert/strict';
import { boxesOf } from '../../../engine/kodable/program/program';
import { caseText, programOf } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { slowMap } from '../../support/slow-map';
import { useWorkbench } from '../../support/workbench';

for (const mode of ['restricted', 'web'] as const) {
  describe(`The packaged extension's main job, ${mode === 'web' ? "in the browser's worker" : 'in Restricted Mode'}`, () => {
    const files = {
      'classic.map': caseText('maps', 'classic.map'),
      'classic.kdbl': 'Right Down Left',
      'slow.map': slowMap(),
      'slow.kdbl': '',
    };
    const vscode = useWorkbench({ files, open: 'classic.kdbl', mode, settings: { 'kodable.solver.timeLimit': 600 } });
    const error = () => vscode.editor('classic.kdbl').locator('.squiggly-error');

    it('shows an error on Left', async () => {
      await error().waitFor();
      const [squiggle, word] = await Promise.all(
        [error(), vscode.editor('classic.kdbl').getByText('Left', { exact: true })].map((part) => part.boundingBox()),
      );
      assert.ok(Math.abs(squiggle.x - word.x) < 2 && Math.abs(squiggle.width - word.width) < 2);
    });

    it('runs where it should', async () => {
      if (mode === 'restricted')
        return vscode.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
      const workers = await Promise.all(
        vscode.page.workers().map((worker) => worker.evaluate('`${self.name} ${typeof process}`')),
      );
      assert.ok(
        workers.some((worker) => /kodable-server.* undefined$/.test(worker)),
        workers.join(),
      );
    });

    it('opens the preview with Ctrl+K V, where the ball bumps into the grass', async () => {
      await vscode.focusEditor('classic.kdbl');
      await vscode.page.keyboard.press('ControlOrMeta+K');
      await vscode.page.keyboard.press('V');
      const panel = await vscode.panel();
      await panel.getByText("The ball can't roll Left: there is grass next to it at row 11, column 6.").waitFor();
      await panel.getByLabel('Speed').selectOption('16');
      await panel.locator('.ball.dazed').waitFor();
    });

    it('solves the map in 10 boxes; the error goes and the ball rolls to the target', async () => {
      await vscode.palette('Kodable: Solve map');
      await error().waitFor({ state: 'detached' });
      await eventually(async () => assert.equal(boxesOf(programOf(await vscode.editorText('classic.kdbl'))), 10));
      const panel = await vscode.panel();
      await panel.locator('.ball.cheering[transform^="translate(28.5 8.5)"]').waitFor();
      await panel.getByText('You won with 10 boxes! No program is shorter.').waitFor();
    });

    it('shows the progress of a long solve, and after Cancel offers the best so far', async () => {
      await vscode.focusEditor('classic.kdbl');
      await vscode.openFile('slow.kdbl');
      await vscode.palette('Kodable: Solve map');
      const progress = vscode.notification(/Solving slow.map.*boxes so far/);
      await progress.waitFor();
      await progress.getByRole('button', { name: 'Cancel' }).click();
      const offer = vscode.notification('The best program so far');
      await offer.waitFor();
      assert.equal(await vscode.editorText('slow.kdbl'), '');
      await offer.getByRole('button', { name: 'Insert it' }).click();
      await vscode.expectText('slow.kdbl', /Right/);
    });
  });
}
