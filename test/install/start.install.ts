import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { serveExamples } from '../../scripts/lib/serve-examples.mjs';
import { folderWith } from '../support/folder';
import { Workbench } from '../support/workbench';

describe('The address that npm start prints', () => {
  it('asks for the password, and keeps the tabs and the preview through a reload', async () => {
    const [{ address, password, stop }, browser] = await Promise.all([serveExamples(folderWith()), launchChromium()]);
    try {
      const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
      page.setDefaultTimeout(120_000);
      const vscode = Object.assign(new Workbench(), { page });
      await page.goto(address);
      await page.locator('input[type="password"]').fill(password);
      await page.keyboard.press('Enter');
      for (const name of ['kodable', 'meadow.kdbl']) await page.getByRole('treeitem', { name, exact: true }).click();
      await (await vscode.lens('meadow.kdbl', 'Preview')).click();
      await vscode.panel('.ball');
      await vscode.reload();
      await vscode.editor('meadow.kdbl').waitFor();
      await vscode.panel('.ball');
    } finally {
      await browser.close();
      stop();
    }
  });
});
