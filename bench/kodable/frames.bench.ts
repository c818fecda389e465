// The time between the preview's frames while the ball rolls, with its real bundle in headless Chromium.
import type { Browser } from 'playwright-core';
import { timeBudget } from '../../engine/common/budget';
import { printMap } from '../../engine/kodable/map/print';
import { printProgram } from '../../engine/kodable/program/print';
import { solve } from '../../engine/kodable/solver/solve';
import { type PreviewLevel, toPreview } from '../../app/kodable/messages';
import { type NamedText } from '../../app/common/messages';
import { readSettings } from '../../app/common/settings';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { median, percentile, printTable, printTarget, rounded } from '../common/measure';
import { openPanel } from '../common/panel-page';
import { maze } from './maps';

const FRAMES = 600;
const TARGET_MS = 20;

const SCENES = [
  { name: '29 × 13', size: [29, 13], keys: [] },
  { name: '301 × 301, following the ball', size: [301, 301], keys: [] },
  { name: '301 × 301, following at 4× speed', size: [301, 301], keys: [']', ']'] },
  { name: '301 × 301, all in view', size: [301, 301], keys: ['0'] },
];

function levelOf([width, height]: number[]): PreviewLevel {
  const map = maze({ width, height, stars: 3, seed: 1 });
  const solution = solve(map, { budget: timeBudget(1, () => performance.now()) });
  if (solution.kind !== 'solved') throw new Error('The maze has no program to play.');
  const file = (name: string, text: string): NamedText => ({ uri: name, name, text });
  const program = file('a.kdbl', printProgram(solution.program));
  return {
    program,
    map: file('a.map', printMap(map)),
    failure: null,
    settings: readSettings({}),
    offers: [],
    isSoundOn: false,
    hintsAsked: 0,
  };
}

async function frameTimes(browser: Browser, level: PreviewLevel, keys: readonly string[]): Promise<number[]> {
  const page = await openPanel(browser, 'kodable', { width: 800, height: 900 }, toPreview.level, level);
  await page.waitForSelector('.ball');
  for (const key of keys) await page.keyboard.press(key);

  const times = await page.evaluate(async (count) => {
    const gaps: number[] = [];
    let before = await new Promise<number>(requestAnimationFrame);
    while (gaps.length < count) {
      // A short run is played again, so that every frame has a moving ball.
      document.querySelector<HTMLElement>('[aria-label="Play"]')?.click();
      const now = await new Promise<number>(requestAnimationFrame);
      gaps.push(now - before);
      before = now;
    }
    return gaps;
  }, FRAMES);
  await page.close();
  return times;
}

async function main(): Promise<void> {
  const browser = await launchChromium();
  const results = [];
  for (const { name, size, keys } of SCENES) {
    const times = await frameTimes(browser, levelOf(size), keys);
    results.push({
      name,
      times,
      slow: percentile(times, 0.95),
      share: times.filter((time) => time < TARGET_MS).length / FRAMES,
    });
  }
  await browser.close();

  const [small, ...large] = results;
  printTable([
    ['map', 'median ms', '95th percentile ms', 'to the small map', `% under ${TARGET_MS} ms`],
    ...results.map(({ name, times, slow, share }) => [
      name,
      ...[median(times), slow, slow / small.slow, share * 100].map(rounded),
    ]),
  ]);
  for (const { name, share } of large)
    printTarget(`${name}: 95% of frames under ${TARGET_MS} ms`, `${rounded(share * 100)}%`, share >= 0.95);
}

void main();
