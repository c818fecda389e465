import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assertAccessible } from '../../support/accessibility';
import { newPage } from '../../support/browser';
import { ROOT } from '../../support/cases';
import { kodable } from '../../support/cli';
import { folderWith } from '../../support/folder';

const AWKWARD = {
  'odd/long.map': `// title: ${'A very long title '.repeat(12)}\n// boxes: 500\n@${'-'.repeat(60)}t`,
  'odd/long.kdbl': `// ${'WWW mmm a long sentence. '.repeat(200)}\n${'Left '.repeat(300)}`,
  'odd/arabic.map': `// title: الدرج\n@\n${'-\n'.repeat(40)}t`,
  'odd/arabic.kdbl': `// ${'ساعد الكرة على الوصول إلى العلم. '.repeat(8)}\n${'Loop{2}{Up,??} Left '.repeat(5)}with Up Up Up`,
  'odd/chinese.map': '@*t',
  'odd/chinese.kdbl': `// ${'小球：（上）“下”；'.repeat(30)}\nRigth\n\tLoop{2}{Up`,
  'full/a.map': `// boxes: 60\n@\n${'-\n'.repeat(25)}t`,
  'full/a.kdbl': `// ${'A long task. '.repeat(30)}\nLoop{2}{Up,Left} Function with Up Left Down`,
  'names.txt': `${'Wolfeschlegelstein '.repeat(9)}\nليلى حسن\n`,
};

/** The words and boxes that leave their sheet, or lie over each other or the map. */
const MISPLACED = `[...document.querySelectorAll('.sheet svg')].flatMap((svg) => {
  svg.scrollIntoView();
  const sheet = svg.getBoundingClientRect();
  const parts = [...svg.querySelectorAll('tspan, .box, g[transform^=scale] > g:first-child > rect')];
  const shrunk = (part) => {
    const { left, right, top, bottom, height } = part.getBoundingClientRect();
    const slack = part.tagName === 'tspan' ? height / 4 : 0;
    return { left, right, top: top + slack, bottom: bottom - slack };
  };
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const rects = parts.map(shrunk);
  const isOut = (a) => a.left < sheet.left || a.right > sheet.right || a.top < sheet.top || a.bottom > sheet.bottom;
  return parts
    .filter((_, index) => isOut(rects[index]) || rects.some((other, at) => at < index && meet(rects[index], other)))
    .map((part) => svg.firstChild.textContent + ': ' + part.outerHTML);
})`;

describe('worksheets on paper', () => {
  const cwd = folderWith(AWKWARD);

  it("leave a tall map's tiles 9 pixels, under a long task and over 60 boxes", async () => {
    kodable(cwd, ['worksheet', 'full', '-o', 'full.html']);
    const page = await newPage();
    await page.goto(pathToFileURL(join(cwd, 'full.html')).href);
    await page.emulateMedia({ media: 'print' });
    const { height } = await page.locator('g[transform^=scale] > g:first-child > rect').first().boundingBox();
    assert.ok(height >= 27 * 9, `${height}`);
  });

  for (const [what, pages, ...args] of [
    ['the built-in course', 28, join(ROOT, 'examples', 'lessons')],
    ['awkward lessons and names', 6, 'odd', '--roster', 'names.txt'],
    ['their key', 3, 'odd', '--answers'],
  ] as const) {
    it(`print one lesson a page on A4 and Letter, with everything in its place: ${what}`, async () => {
      assert.equal(kodable(cwd, ['worksheet', ...args, '-o', 'out.html']).status, 0);
      const page = await newPage();
      await page.goto(pathToFileURL(join(cwd, 'out.html')).href);
      for (const format of ['A4', 'Letter'])
        assert.equal((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length, pages, format);
      await page.emulateMedia({ media: 'print' });
      assert.deepEqual(await page.evaluate(MISPLACED), []);
      if (pages > 3) return;
      await page.emulateMedia({ media: 'screen' });
      await assertAccessible(page, 'paper', what);
    });
  }
});
