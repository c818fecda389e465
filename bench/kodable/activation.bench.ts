// How long the packaged extension takes to activate, as VS Code itself reports it: loading its entry, and `activate`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { startCodeServer } from '../../scripts/lib/code-server.mjs';
import { median, printTable, printTarget, ROOT } from '../common/measure';

const WINDOWS = 7;
const TARGET_MS = 100;
const TARGET_BYTES = 1_500_000;

/** Each new window has a new extension host, so nothing is warm but the disk. */
async function activationTime(browser: Browser, address: string): Promise<{ ours: number; others: number[] }> {
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(address);
  await page.waitForSelector('.squiggly-warning');
  await page.keyboard.press('F1');
  await page.fill('.quick-input-box input', '>Developer: Show Running Extensions');
  await page.locator('.quick-input-list .monaco-list-row', { hasText: 'Show Running Extensions' }).first().click();
  const rows = page.locator('.runtime-extensions-editor .monaco-list-row');
  const timesOf = async (filter: { hasText?: string; hasNotText?: string }): Promise<number[]> =>
    (await rows.filter(filter).locator('.activation-time').allInnerTexts())
      .flatMap((text) => text.match(/\d+/g) ?? [])
      .map(Number);
  await rows.filter({ hasText: 'Kodable' }).waitFor();
  const [[ours], others] = [await timesOf({ hasText: 'Kodable' }), await timesOf({ hasNotText: 'Kodable' })];
  await page.close();
  return { ours, others };
}

async function main(): Promise<void> {
  execFileSync(process.execPath, [join(ROOT, 'scripts', 'package.mjs')]);
  const { size } = statSync(join(ROOT, 'kodable.vsix'));
  printTarget('the .vsix is under 1.5 MB', `${size} bytes`, size < TARGET_BYTES);
  const home = mkdtempSync(join(tmpdir(), 'kodable-bench-'));
  const server = await startCodeServer({ home, vsix: join(ROOT, 'kodable.vsix') });
  const browser = await launchChromium();
  try {
    const examples = join(ROOT, 'examples');
    const address = server.addressOf(examples, { openFile: join(examples, 'kodable', 'meadow.kdbl') });
    const windows = [];
    while (windows.length < WINDOWS) windows.push(await activationTime(browser, address));
    const times = windows.map(({ ours }) => ours);
    const row = (name: string, all: number[]): (string | number)[] => [
      name,
      Math.min(...all),
      median(all),
      Math.max(...all),
    ];
    printTable([
      [`in ${WINDOWS} windows`, 'fastest ms', 'median ms', 'slowest ms'],
      row('this extension', times),
      row(
        "VS Code's built-in extensions",
        windows.flatMap(({ others }) => others),
      ),
    ]);
    printTarget(`activation within ${TARGET_MS} ms, median`, `${median(times)} ms`, median(times) <= TARGET_MS);
  } finally {
    await browser.close();
    server.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

void main();
