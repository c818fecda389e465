import assert from 'node:assert/strict';
import { controlBlocky } from '../../app/blocky/panel';
import { controlCaves } from '../../app/caves/panel';
import { Saves } from '../../app/caves/saves';
import { Lineup } from '../../app/droids/lineup';
import { controlArena } from '../../app/droids/panel';
import { controlPreview } from '../../app/kodable/panel';
import { Predictions } from '../../app/kodable/predictions';
import { controlSokoban } from '../../app/sokoban/panel';
import { openPanel, setTheme, THEMES } from '../support/browser';
import { MemoryHost } from '../support/memory-host';
import { MemoryPanel } from '../support/memory-panel';

const FILES = { 'a.kdbl': 'Right', 'a.map': '@-b-t', 'a.blocky': 'seed: 1\nplayer: human blob r\n' };
const nothing = async () => undefined;

const PANELS = {
  kodable: [
    'a.kdbl',
    '.ball',
    (page) => controlPreview(page, { par: nothing, predictions: new Predictions(), command: nothing }),
  ],
  sokoban: [null, '.level-card', controlSokoban],
  droids: [null, '.side', (page) => controlArena(page, new Lineup(page.host), nothing)],
  caves: [null, '.marquee', (page) => controlCaves(page, new Saves(page.host.files, nothing), nothing)],
  blocky: ['a.blocky', '.player', (page) => controlBlocky(page, nothing)],
} as const;

describe('every panel, in a plain page', () => {
  for (const [game, [file, part, controller]] of Object.entries(PANELS)) {
    it(`shows ${game} in the colours of each theme, and again after a reload`, async () => {
      const host = new MemoryHost(FILES);
      const page = await openPanel(game, new MemoryPanel(host, controller, file));
      await page.locator(part).first().waitFor();
      const looks = new Set();
      for (const theme of THEMES) {
        await setTheme(page, theme);
        looks.add(
          await page.evaluate('(({ color, background }) => color + background)(getComputedStyle(document.body))'),
        );
      }
      assert.equal(looks.size, THEMES.length);
      await page.reload();
      await page.locator(part).first().waitFor();
      assert.deepEqual(host.failures, []);
    });
  }
});
