import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator } from 'playwright-core';
import { newPage } from '../support/browser';
import { ROOT } from '../support/cases';

const SNIPPET = 'Right Down Left Up '.repeat(5).trim();
const FILES = {
  'course/course.json': '{ "title": "Year 3" }',
  'course/01-roll.map': '@-b-t',
  'course/01-roll.kdbl': `// جرّب هذا البرنامج ${SNIPPET} ثم أصلحه.`,
  'course/02-back.map': 't-b-@',
  'class/ليلى/01-roll.kdbl': 'Left',
  'class/عمر/01-roll.kdbl': 'Right',
  'class/عمر/2-other.kdbl': 'Up',
};

/** An element's characters from left to right, as they are drawn on one line. */
const asDrawn = (element: Locator) =>
  element.evaluate((it) => {
    const drawn: [number, string][] = [];
    const [walker, range] = [document.createTreeWalker(it, NodeFilter.SHOW_TEXT), document.createRange()];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: character, index } of node.textContent.matchAll(/[^\p{Cf}\p{M}]/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        drawn.push([range.getBoundingClientRect().x, character]);
      }
    }
    return drawn
      .sort(([a], [b]) => a - b)
      .map(([, character]) => character)
      .join('');
  });

describe('On paper, in Arabic', () => {
  let folder: string;
  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'kodable-'));
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  });
  after(() => rmSync(folder, { recursive: true }));

  async function open(command: string) {
    const args = [join(ROOT, 'dist', 'cli.js'), ...command.split(' '), 'page.html', '--lang', 'ar'];
    rmSync(join(folder, 'page.html'), { force: true });
    execFileSync(process.execPath, args, { cwd: folder, stdio: 'pipe' });
    const page = await newPage({ viewport: { width: 1200, height: 1200 } });
    await page.goto(pathToFileURL(join(folder, 'page.html')).href);
    return page;
  }

  it('the names of lessons and files keep their order in a report', async () => {
    const page = await open('grade class --maps course --report');
    assert.equal(await asDrawn(page.locator('.lesson-mistakes .tag')), '01-roll');
    assert.match(await asDrawn(page.locator('.notes li')), /رمع\/2-other\.kdbl/);
  });

  it("a worksheet's lines start at the right, and a program in them still reads from the left", async () => {
    const sheet = (await open('worksheet course -o')).locator('.sheet').first();
    assert.match(await asDrawn(sheet.locator('text').last()), /^2 .* 1 .* · Year 3$/);
    const lines = await sheet.locator('text', { hasText: 'Right Down' }).locator('tspan').all();
    const drawn = await Promise.all(lines.map(asDrawn));
    assert.ok(drawn.length > 1);
    assert.equal(drawn.flatMap((line) => line.match(/[A-Za-z]+/g) ?? []).join(' '), SNIPPET);
    assert.match(drawn[0], /برج$/);
    assert.match(drawn.at(-1), /^\./);
  });
});
