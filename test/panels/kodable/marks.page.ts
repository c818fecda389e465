import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assertAccessible } from '../../support/accessibility';
import { newPage } from '../../support/browser';
import { kodable } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('the class report and feedback in a browser', () => {
  const cwd = folderWith({
    'maps/fork.map': '@-p-o-\n**b*-*\n**-*-*\n**---t',
    'maps/line.map': '@-t',
    'class/Ana/fork.kdbl': 'Loop{1}{Right,Down} Right',
    'class/Ana/line.kdbl': 'Right',
    'class/Ben/fork.kdbl': 'Function with Right Down Right',
    'class/Ben/line.kdbl': '<img src=x>',
    'class/Cy/fork.kdbl': 'Right',
  });

  it('draws the runs, passes WCAG 2.2 AA, and fits a phone', async () => {
    kodable(cwd, ['grade', 'class', '--maps', 'maps', '--report', 'report.html', '--feedback', '.']);
    const page = await newPage({ viewport: { width: 320, height: 700 } });
    for (const file of ['report.html', 'Ana.html', 'Ben.html']) {
      await page.goto(pathToFileURL(join(cwd, file)).href);
      assert.equal(await page.locator('svg.run').count(), 2);
      assert.equal(await page.locator('.faulty').count(), 1);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
      await assertAccessible(page, 'paper', file);
    }
  });
});
