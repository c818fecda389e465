import assert from 'node:assert/strict';
import type { BrowserContextOptions } from 'playwright-core';
import { toCaves } from '../../../app/caves/messages';
import { controlCaves } from '../../../app/caves/panel';
import { Progress } from '../../../app/caves/progress';
import { Saves } from '../../../app/caves/saves';
import { readPanelFile } from '../../../app/common/files';
import { readSave, writeSave } from '../../../engine/caves';
import { routeOf, saveOf, UNUSABLE_RECORDS, ZOO } from '../../app/caves/games';
import { openPanel, setTheme, THEMES } from '../../support/browser';
import { eventually } from '../../support/eventually';
import { MemoryHost, uriOf } from '../../support/memory-host';
import { MemoryPanel } from '../../support/memory-panel';
import { Player } from './player';

const CORRIDOR = `120 2\nS${'D'.repeat(118)}W\nE${'W'.repeat(119)}\ntime: 900\ndiamonds: 0\ntick: 10`;
const NAME = '<i>Ada</i> & co';
const SAVE = uriOf('mine.cavesave');

/** Its Save and Load dialogs always choose `SAVE`. */
async function open(host: MemoryHost, options: BrowserContextOptions = {}) {
  const saves = new Saves(host.files, async () => SAVE);
  const load = async () => panel.page.line.send(toCaves.resume, { save: await saves.read(SAVE) });
  const panel = new MemoryPanel(host, (page) => controlCaves(page, saves, load));
  const page = await openPanel('caves', panel, options);
  const player = new Player(page.mainFrame());
  await page.clock.install();
  const hurryTo = async (place: number[]) => {
    for (let frame = 0; frame < 100; frame++) {
      await page.clock.fastForward(100);
      if (String(await player.place()) === String(place)) return;
    }
    assert.deepEqual(await player.place(), place);
  };
  /** Time passes only for the steps, so that no boulder can be quicker than the test. */
  const withClockHeld = async (steps: () => Promise<void>) => {
    await page.locator('canvas').waitFor();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await steps();
    await page.clock.resume();
  };
  const walk = (letters: string) => withClockHeld(() => player.walk(letters, hurryTo));
  return { host, panel, page, player, walk, hurryTo, withClockHeld };
}

/** A host with one player, who has won so many levels. */
async function hostWithPlayer(name: string, wins = 0, files = {}) {
  const host = new MemoryHost(files);
  const progress = new Progress(host);
  const profile = await progress.createProfile(name);
  for (let level = 1; level <= wins; level++) await progress.recordWin(profile, saveOf(level));
  return host;
}

async function playZoo(options: BrowserContextOptions = {}) {
  const opened = await open(new MemoryHost({ 'zoo.cave': ZOO }), options);
  const { host, panel, player } = opened;
  panel.turnTo(uriOf('zoo.cave'));
  (await panel.whenReady()).line.send(toCaves.playFile, await readPanelFile(host.files, panel.uri));
  await player.reaches('ready');
  return opened;
}

describe('the Caves panel', () => {
  it('asks for a name, and wins level 1 by keys alone, with a sign when the exit opens', async () => {
    const { page, player, walk } = await open(new MemoryHost());
    await page.locator('input:focus').waitFor();
    await player.addPlayer(' ');
    await player.shows('Type a name.');
    await player.addPlayer(NAME);
    await player.shows(`Dig deep, ${NAME}!`);
    assert.equal(await page.locator('.level-card.locked').count(), 11);
    await page.locator('.level-card:focus').waitFor();
    await player.press('Enter');
    await player.reaches('ready');
    await player.shows('Dig to the diamonds.');
    await walk(routeOf(1).slice(0, -1));
    await page.locator('.exit-open').waitFor();
    assert.deepEqual([await player.chip('diamonds'), await player.chip('score')], ['Diamonds: 6/6', 'Score: 60']);
    await walk('R');
    await player.shows('A new high score!');
    await page.locator('[aria-label="Next level"]:focus').waitFor();
    await player.press('Enter');
    await player.shows('2. Heads Up');
  });

  it('loses level 2 under a boulder, restarts at once and wins it', async () => {
    const { host, page, player, walk } = await open(await hostWithPlayer('Ada', 1));
    await player.button(/Heads Up/).click();
    await walk('RRRRD');
    await page.getByRole('dialog').getByText('A boulder fell on you.').waitFor();
    await player.press('ControlOrMeta+s');
    await player.shows('This game is over, so there is nothing to save.');
    await player.press('r');
    await player.reaches('ready');
    await player.press('ControlOrMeta+s');
    await player.shows('There is nothing to save yet.');
    assert.ok(!host.disk.has(SAVE));
    await walk(routeOf(2));
    await player.button('Next level').click();
    await player.shows('3. Heave Ho');
  });

  it('pauses when it loses the focus, comes back as it was, saves, and loads the same game again', async () => {
    const { host, page, player, walk } = await open(await hostWithPlayer('Ada', 2));
    await player.button(/Heave Ho/).click();
    await walk('DDR');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await player.reaches('paused');
    const state = async () => [await player.place(), await player.chip('time'), await player.chip('diamonds')];
    const before = await state();
    await page.reload();
    await player.reaches('paused');
    assert.deepEqual(await state(), before);

    await player.button('Save').click();
    await player.shows('Saved as mine.cavesave.');
    assert.equal(readSave(host.text(SAVE)).value.game.diamonds, 1);
    await player.button('Restart').click();
    await player.isAt([3, 3]);
    await player.press('ControlOrMeta+o');
    await player.isAt([5, 4]);
    await player.shows('3. Heave Ho');
  });

  it('gives a win to the player who began the game, and a saved game one place', async () => {
    const host = await hostWithPlayer(NAME, 0, { [SAVE]: saveOf(1, 1) });
    const { page, player, walk } = await open(host);
    await player.button('Load a game').click();
    await player.button('Menu').click();
    await player.button('Players').click();
    await player.addPlayer('Bo');
    await player.shows('Dig deep, Bo!');
    await page.reload();
    await player.button('Back to the game').click();
    await player.button('Carry on').click();
    await walk('R');
    await player.shows(`A new high score for ${NAME}!`);
    const timeLeft = await player.chip('time');
    await player.press('ControlOrMeta+o');
    await player.button('Carry on').click();
    // A quicker finish would take the game's one place.
    await eventually(async () => assert.ok((await player.chip('time')) < timeLeft));
    await walk('R');
    await player.shows('This game is in the high scores already.');
    await player.button('Menu').click();
    assert.deepEqual(await player.scores(), [NAME]);
  });

  it("gives each window's win to its own player, and shows the scores of both", async () => {
    const host = await hostWithPlayer(NAME, 1, { [SAVE]: saveOf(1, 1) });
    const first = await open(host);
    await first.player.button('Load a game').click();
    await first.player.reaches('paused');
    const second = await open(host, { reducedMotion: 'reduce' });
    await second.player.button('Players').click();
    await second.player.addPlayer('Bo');
    await second.player.shows('Dig deep, Bo!');
    await host.files.write(SAVE, writeSave({ ...readSave(saveOf(1, 1)).value, run: 'another' }), { overwrite: true });
    await second.player.button('Load a game').click();
    await Promise.all(
      [first, second].map(async ({ player, walk }) => {
        await player.button('Carry on').click();
        await walk('R');
        await player.button('Menu').click();
        await eventually(async () => assert.deepEqual((await player.scores()).sort(), [NAME, NAME, 'Bo']));
      }),
    );
  });

  it('reports records that it cannot use, and deletes a player but not their score', async () => {
    const { player } = await open(await hostWithPlayer('Bo', 1, UNUSABLE_RECORDS));
    await player.button('Players').click();
    await player.button('Delete Bo').click();
    await player.button('Delete').click();
    await player.button('Delete Bo').waitFor({ state: 'detached' });
    await player.shows('1 file is damaged and 1 file needs a newer Kodable');
    assert.deepEqual(await player.scores(), ['Bo']);
  });

  it('plays a file by keys and by touch', async () => {
    const { page, player, walk, hurryTo, withClockHeld } = await playZoo({ hasTouch: true });
    await player.shows('<b>Zoo</b>');
    await walk('RR');
    await page.getByRole('img', { name: '1 red key' }).waitFor();
    await withClockHeld(async () => {
      await player.button('Right').tap();
      await hurryTo([2, 5]);
    });
    await player.press('l');
    await player.shows('Right: red door.');
  });

  it('follows the theme, and fits a narrow panel', async () => {
    const { page, player, walk } = await playZoo();
    await walk('R');
    const looks = new Set();
    for (const theme of THEMES) {
      await setTheme(page, theme);
      await eventually(async () => {
        const corner = await page.evaluate(() =>
          document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data.join(),
        );
        assert.ok(!looks.has(corner));
        looks.add(corner);
      });
    }
    await page.setViewportSize({ width: 300, height: 620 });
    await page.waitForFunction(
      () => document.body.scrollWidth <= innerWidth && document.body.scrollHeight <= innerHeight,
    );
    await player.button('Menu').click();
    await player.button('Back to the game').waitFor();
    assert.ok(await page.evaluate(() => document.body.scrollWidth <= innerWidth));
    await player.button('Back to the game').click();
    await player.reaches('paused');
  });

  it('follows edits of the file, and repeats a held key while the view scrolls', async () => {
    const { host, page, player, hurryTo } = await playZoo();
    host.type('zoo.cave', '2 1\nS ?');
    await player.shows(/zoo\.cave, line 2: /);
    host.type('zoo.cave', CORRIDOR);
    await player.isAt([1, 1]);
    await page.locator('canvas').click();
    await page.keyboard.down('d');
    await hurryTo([1, 119]);
    await page.keyboard.up('d');
    const showsHelmet = () => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff3fd2ff);
    };
    await page.waitForFunction(showsHelmet);
  });
});
