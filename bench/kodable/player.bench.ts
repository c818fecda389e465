// The published built-in course, opened from a disk in headless Chromium with the processor slowed.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { median, percentile, printTable, printTarget, ROOT, rounded } from '../common/measure';

const SLOWED = 4;
const OPENINGS = 7;
const FRAMES = 600;
const [MOST_BYTES, MOST_WITH_LANGUAGES, READY_MS, FRAME_MS] = [500_000, 700_000, 1000, 20];

const LESSONS = join(ROOT, 'examples', 'lessons');
const LAST = '28-the-grand-tour';
const PAGE = join(ROOT, 'out', 'bench', 'lessons.html');

/** Where a link may lead, and the button that a child presses first there. */
const STARTS = [
  { name: 'the map of the lessons', fragment: '', first: '.go-on' },
  { name: 'the last lesson', fragment: `#lesson=${LAST}`, first: '[aria-label="Add Right"]' },
];

const kodable = (...args: string[]): string =>
  execFileSync(process.execPath, [join(ROOT, 'dist', 'cli.js'), ...args], { encoding: 'utf8', stdio: 'pipe' });

/** With no cache and no stored work. The time is from the start of navigation until a frame has shown the button. */
async function open(
  browser: Browser,
  rate: number,
  { fragment, first }: (typeof STARTS)[number],
): Promise<{ page: Page; ready: number }> {
  const page = await browser.newPage({ viewport: { width: 1024, height: 700 }, hasTouch: true });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  await page.addInitScript(`window.ready = new Promise(function look(done) {
    requestAnimationFrame(() =>
      document.querySelector(${JSON.stringify(first)}) ? setTimeout(() => done(performance.now())) : look(done));
  })`);
  await page.goto(pathToFileURL(PAGE).href + fragment);
  return { page, ready: await page.evaluate<number>('ready') };
}

async function readyTime(browser: Browser, rate: number, start: (typeof STARTS)[number]): Promise<number> {
  const times = [];
  while (times.length < OPENINGS) {
    const { page, ready } = await open(browser, rate, start);
    times.push(ready);
    await page.close();
  }
  return median(times);
}

/** The last lesson's answer is played again and again, with its stars, its sounds and its win. */
async function frameTimes(browser: Browser, rate: number): Promise<number[]> {
  const { page } = await open(browser, rate, STARTS[1]);
  const text = page.getByRole('button', { name: 'Text', exact: true });
  await text.tap();
  await page.getByRole('textbox').fill(kodable('solve', join(LESSONS, `${LAST}.map`)));
  await text.tap();
  const { gaps, plays } = await page.evaluate(async (count) => {
    const found = { gaps: [] as number[], plays: 0 };
    let before = await new Promise<number>(requestAnimationFrame);
    while (found.gaps.length < count) {
      const play = document.querySelector<HTMLElement>('#app [aria-label="Play"]');
      play?.click();
      found.plays += Number(play !== null);
      const now = await new Promise<number>(requestAnimationFrame);
      found.gaps.push(now - before);
      before = now;
    }
    return found;
  }, FRAMES);
  await page.close();
  if (plays > FRAMES / 20) throw new Error('The ball did not keep rolling.');
  return gaps;
}

async function main(): Promise<void> {
  kodable('publish', LESSONS, '-o', PAGE);
  const browser = await launchChromium();
  const results = [];
  for (const rate of [1, SLOWED]) {
    const ready = [];
    for (const start of STARTS) ready.push(await readyTime(browser, rate, start));
    const gaps = await frameTimes(browser, rate);
    results.push({
      rate,
      ready,
      slow: percentile(gaps, 0.95),
      share: gaps.filter((gap) => gap < FRAME_MS).length / FRAMES,
    });
  }
  await browser.close();

  printTable([
    ['slowed', ...STARTS.map(({ name }) => `ms to ${name}`), 'frame, 95th percentile ms', `% under ${FRAME_MS} ms`],
    ...results.map(({ rate, ready, slow, share }) => [rate, ...[...ready, slow, share * 100].map(rounded)]),
  ]);
  const [{ size }, { ready, share }] = [statSync(PAGE), results[1]];
  const english = size - statSync(join(ROOT, 'dist', 'player', 'kodable.json')).size;
  printTarget(
    'without its translations, the page is under 500 KB',
    `${rounded(english / 1000)} KB`,
    english < MOST_BYTES,
  );
  printTarget('as published, with them, it is under 700 KB', `${rounded(size / 1000)} KB`, size < MOST_WITH_LANGUAGES);
  for (const [index, { name }] of STARTS.entries())
    printTarget(
      `slowed ${SLOWED} times, ${name} is ready within 1 s`,
      `${rounded(ready[index])} ms`,
      ready[index] <= READY_MS,
    );
  printTarget(
    `slowed ${SLOWED} times, 95% of frames are under ${FRAME_MS} ms`,
    `${rounded(share * 100)}%`,
    share >= 0.95,
  );
}

void main();
