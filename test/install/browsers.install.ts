import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/cases';
import { kodable } from '../support/cli';
import { folderWith } from '../support/folder';
import { startFirefox, startWebKit } from '../support/other-browsers';

const button = (label: string) => `button[aria-label^="${label}"]`;

describe('The published course, from a disk', () => {
  for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
    it(`is won, gives a hint and keeps the work in ${name}`, async () => {
      const folder = folderWith();
      assert.equal(kodable(folder, ['publish', join(ROOT, 'examples', 'lessons'), '-o', 'a.html']).status, 0);
      const browser = await start();
      try {
        await browser.send('resize', { width: 1024, height: 790 });
        await browser.send('open', { url: pathToFileURL(join(folder, 'a.html')).href });
        await browser.click('.go-on');
        await browser.click(button('Add Right'));
        await browser.click(button('Next lesson'));
        await browser.click(button('Hint'));
        await browser.click(button('Show the next step'));
        await browser.expectText('#app', /Next comes Down/);
        await browser.screenshot(`${name}-lesson`);
        await browser.click(button('Lessons'));
        await browser.send('reload');
        await browser.expectText('.welcome', /1 of 28 lessons won/);
      } finally {
        await browser.screenshot(name).finally(browser.close);
      }
    });
  }
});
