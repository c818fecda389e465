// The time between the panel's frames while a busy cave scrolls, with its real bundle in headless Chromium.
import type { Browser } from 'playwright-core';
import { Random } from '../../engine/common/random';
import { toCaves } from '../../app/caves/messages';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { median, percentile, printTable, printTarget, rounded } from '../common/measure';
import { openPanel } from '../common/panel-page';

const FRAMES = 200;
const TARGET_MS = 20;
const GROUND = 'P P P P P P P P P P P P P P P P P P P P D D @ @ @ @ @ @ * * * W Bl'.split(' ');

const SCENES = [
  { width: 60, height: 22, isOverview: false },
  { width: 400, height: 220, isOverview: false },
  { width: 400, height: 220, isOverview: true },
];
type Scene = (typeof SCENES)[number];

/** The player digs along a titanium tunnel, with an avalanche above and below it. */
function caveOf({ width, height }: Scene): string {
  const random = new Random(1);
  const tileAt = (x: number, fromTunnel: number): string => {
    if (fromTunnel > 0) return fromTunnel === 1 ? 'T' : random.pick(GROUND);
    return x === 20 ? 'S' : x === 0 ? 'E' : 'D';
  };
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => tileAt(x, Math.abs(y - height / 2))).join(' '),
  );
  return [`${width} ${height}`, ...rows, 'diamonds: 1'].join('\n');
}

async function frameTimes(browser: Browser, scene: Scene): Promise<number[]> {
  const file = { uri: '', name: 'busy.cave', text: caveOf(scene) };
  const page = await openPanel(browser, 'caves', { width: 1050, height: 770 }, toCaves.playFile, file);
  await page.waitForSelector('canvas');
  if (scene.isOverview) await page.keyboard.press('o');
  await page.keyboard.down('ArrowRight');
  const stamps = await page.evaluate(async (count) => {
    const times: number[] = [];
    while (times.length <= count) times.push(await new Promise<number>(requestAnimationFrame));
    return times;
  }, FRAMES);
  await page.waitForSelector('[data-phase="running"]', { timeout: 1000 });
  await page.close();
  return stamps.slice(1).map((time, index) => time - stamps[index]);
}

async function main(): Promise<void> {
  const browser = await launchChromium();
  const results = [];
  for (const scene of SCENES) {
    const times = await frameTimes(browser, scene);
    const name = `${scene.width} × ${scene.height}${scene.isOverview ? ', overview' : ''}`;
    const percent = (100 * times.filter((time) => time < TARGET_MS).length) / FRAMES;
    results.push({ scene, name, percent, middle: median(times), slow: percentile(times, 0.95) });
  }
  await browser.close();

  printTable([
    ['cave', 'median ms', '95th percentile ms', `% under ${TARGET_MS} ms`],
    ...results.map(({ name, middle, slow, percent }) => [name, ...[middle, slow, percent].map(rounded)]),
  ]);
  for (const { name, percent } of results.filter(({ scene }) => !scene.isOverview)) {
    printTarget(`${name}: 95% of frames under ${TARGET_MS} ms`, `${rounded(percent)}%`, percent >= 95);
  }
}

void main();
