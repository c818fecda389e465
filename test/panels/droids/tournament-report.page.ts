import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertAccessible } from '../../support/accessibility';
import { newPage } from '../../support/browser';
import { ROOT } from '../../support/cases';
import { CLI, kodable } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe("DroidCo: a tournament's report", () => {
  const stock = (name: string) => readFileSync(join(ROOT, 'examples', 'droids', `${name}.droid`), 'utf8');
  const odd = "<img src=x> o'neil $(exit) &amp;";
  const cwd = folderWith({
    [`class/${odd}.droid`]: stock('hunter'),
    'class/ada.droid': stock('scout'),
    'class/idle.droid': 'BEGIN END',
    'class/broken.droid': 'BEGIN',
  });
  const hold = (report: string) =>
    kodable(cwd, ['droids', 'tournament', 'class', '--games', '2', '--seed', '7', '--size', '6', '--report', report]);

  it('gives the command that replays a chosen match, and is accessible', async () => {
    assert.equal(hold('out.html').status, 0);
    const page = await newPage();
    await page.setContent(readFileSync(join(cwd, 'out.html'), 'utf8'));
    const names = await page.locator('#pairs tbody th').allTextContents();
    assert.deepEqual(names.toSorted(), [odd, 'ada', 'idle']);
    const cell = page.locator('#pairs tbody tr').nth(names.indexOf(odd)).locator('td').nth(names.indexOf('ada'));
    await cell.click();

    const labels = await page.locator('#matches label').allTextContents();
    assert.equal(labels.length, 4);
    assert.equal(await cell.textContent(), String(labels.filter((label) => label.includes('won')).length));
    for (const label of labels) {
      await page.getByLabel(label).check();
      const command = (await page.locator('output').textContent()).replace(/^kodable(.*)--watch$/, '$1--json');
      const { winner } = JSON.parse(execSync(`"${process.execPath}" "${CLI}"${command}`, { cwd, encoding: 'utf8' }));
      assert.match(label, winner === 'draw' ? /drew/ : new RegExp(`won as ${winner}|lost as (?!${winner})`));
    }

    await assertAccessible(page, 'paper', 'The report');
  });

  it('replaces an earlier report, and no other file', () => {
    assert.deepEqual([hold('again.html').status, hold('again.html').status, hold('class/ada.droid').status], [0, 0, 2]);
  });
});
