// Each screen is checked in all four themes. Pages for paper are checked beside their other tests.
import type { Page } from 'playwright-core';
import { controlBlocky } from '../../app/blocky/panel';
import { toCaves } from '../../app/caves/messages';
import { controlCaves } from '../../app/caves/panel';
import { Saves } from '../../app/caves/saves';
import { toPanel } from '../../app/common/messages';
import { Lineup } from '../../app/droids/lineup';
import { controlArena } from '../../app/droids/panel';
import { controlSokoban } from '../../app/sokoban/panel';
import { marksPage } from '../../client/kodable/marking/page';
import { saveOf } from '../app/caves/games';
import { BLUE, RED } from '../app/droids/support';
import { MEADOW } from '../app/kodable/memory-preview';
import { YARD } from '../app/sokoban/levels';
import { DUEL, withReply } from '../engine/blocky/support';
import { assertAccessible } from '../support/accessibility';
import { markWork } from '../support/class-work';
import { newPage, openPanel } from '../support/browser';
import { MemoryHost, uriOf } from '../support/memory-host';
import { MemoryPanel } from '../support/memory-panel';
import { published } from '../support/player';
import { openPreview } from './kodable/open-preview';
import { addressOf, FILES, openPlayer } from './player/open-player';

const STILL = { reducedMotion: 'reduce' } as const;

function tourOf(page: Page, kind: 'player' | 'webview') {
  return {
    async click(...names: (string | RegExp)[]) {
      for (const name of names) await page.getByRole('button', { name, exact: true }).last().click();
    },
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Checks the screen once it shows these words. */
    async check(words: string | RegExp) {
      await page.getByText(words).filter({ visible: true }).first().waitFor();
      await assertAccessible(page, kind, `The screen with "${words}"`);
    },
  };
}

describe('WCAG 2.2 AA, by axe-core, in each theme', () => {
  it("Kodable's preview", async () => {
    const task = 'This task is too long to show whole. '.repeat(20);
    const program = `// ${task}\nRight Loop{2}{Down,Cond{p}{Right}} Function Up Left with Up Down Right`;
    const { host, panel, page } = await openPreview({ 'a.kdbl': program, 'b.kdbl': 'Right' }, { hasTouch: false });
    const { click, press, check } = tourOf(page, 'webview');
    await click('More tools', 'Step forward', '1: Right');
    await press('e');
    await check('Move 1: Right');
    await click('Hint', 'Show the next step');
    await check('Do it for me');
    host.type('a.kdbl', 'Rigth');
    await check('Did you mean');
    host.type('a.map', '@-b-t');
    host.type('a.kdbl', 'Right');
    await click('Play');
    await check('You won');
    panel.turnTo(uriOf('b.kdbl'));
    panel.page.line.send(toPanel.notice, 'Saved.');
    await check(/b\.map/);
  });

  it('the map painter', async () => {
    const { host, page } = await openPreview({ 'a.map': MEADOW }, { hasTouch: false });
    const { check } = tourOf(page, 'webview');
    await check(/par \d|can't be won/i);
    host.type('a.map', '@-*\n*--');
    await check(/no flag|needs a flag/);
  });

  it('Sokoban', async () => {
    const panel = new MemoryPanel(new MemoryHost({ 'yard.sok': YARD }), controlSokoban, 'yard.sok');
    const { click, press, check } = tourOf(await openPanel('sokoban', panel, STILL), 'webview');
    await click(/^1\. Corner/, 'Hint');
    await check('Push the box');
    await press('ArrowRight', 'ArrowRight');
    await check('You win!');
    await click('Watch');
    await check('Play from here');
    await click('Levels');
    await check('1 of 3 solved');
    await click(/^2\. Broken/);
    await check('This level has 2 boxes');
  });

  it('DroidCo', async () => {
    const host = new MemoryHost({ 'red.droid': RED, 'blue.droid': 'BEGIN\nmvoe\nEND\n' });
    const lineup = new Lineup(host);
    for (const team of ['red', 'blue'] as const) lineup.choose(team, { file: uriOf(`${team}.droid`) });
    const panel = new MemoryPanel(host, (session) => controlArena(session, lineup, async () => undefined));
    const page = await openPanel('droids', panel, STILL);
    const { click, press, check } = tourOf(page, 'webview');
    await check('Did you mean move?');
    host.type('blue.droid', BLUE);
    await click('Change keys');
    await check('Done');
    await click('Done', 'Fight!', 'Step forward');
    await press('ArrowDown');
    await check(/(Red|Blue) droid 1 /);
    await press('End');
    await check('Rematch');
  });

  it('Caves', async () => {
    const host = new MemoryHost();
    const panel = new MemoryPanel(host, (page) => controlCaves(page, new Saves(host.files, async () => null), null));
    const page = await openPanel('caves', panel, STILL);
    const { click, press, check } = tourOf(page, 'webview');
    await page.getByRole('textbox').fill(' ');
    await press('Enter');
    await check('Type a name.');
    await page.getByRole('textbox').fill('Ada');
    await press('Enter');
    await check('Dig deep, Ada!');
    await click(/^1\./);
    await check('Dig to the diamonds.');
    panel.page.line.send(toCaves.resume, { save: saveOf(1, 1) });
    await check('Carry on');
    await click('Carry on');
    await press('ArrowRight');
    await check('A new high score');
    await click('Menu', 'High scores');
    await check('Ada');
    await click('Players', 'Delete Ada');
    await check(/^Delete$/);
  });

  it('Blocky', async () => {
    const first = withReply(`${DUEL}rotate-cw 2\n`);
    const host = new MemoryHost({ 'a.blocky': first });
    const panel = new MemoryPanel(host, (session) => controlBlocky(session, async () => undefined), 'a.blocky');
    const page = await openPanel('blocky', panel, STILL);
    const { click, check } = tourOf(page, 'webview');
    await click('Hint');
    await check('You could');
    host.type('a.blocky', `${first}smash root`);
    await check("can't be smashed");
    host.type('a.blocky', withReply(`${withReply(`${first}pass\n`)}pass\n`));
    await check('Watch again');
    await click('Watch again');
    await page.getByRole('slider').waitFor();
    await assertAccessible(page, 'webview', 'The replay');
  });

  it('the player', async () => {
    const { page } = await openPlayer(
      addressOf({ ...FILES, 'a.map': '@bbbbbbbt', 'course.json': '{"variants":true}' }),
    );
    const { click, press, check } = tourOf(page, 'player');
    await click('Start');
    await check('Type a number');
    await page.getByRole('textbox').fill('1');
    await click('Start', /^Play\b/, 'Text');
    await page.getByRole('textbox').fill('Rigth');
    await check('Change to Right');
    await click('Change to Right', 'Python');
    await check('roll("Right")');
    await click('Lessons');
    await check('1 of 2 lessons won');
    await click('Hand in', 'Save my work');
    await check('Type your name first');
    await click(/change who/);
    await check('Someone new');
    await click('Lessons', 'Paint a map');
    await press('ArrowRight');
    await check('6 rows');
    await click('Share my map', 'Throw it away');
    await check('Yes, throw it away');
  });

  it('the player on a phone, with a chapter of each colour', async () => {
    const files = Object.fromEntries([...'ABCDE'].map((chapter) => [`${chapter}/a.map`, '@-t']));
    const { page } = await openPlayer(addressOf(files), { viewport: { width: 360, height: 640 } });
    const { click, check } = tourOf(page, 'player');
    await check('0 of 5 lessons won');
    await click(/^Play\b/, 'Hint', 'Text');
    await check('One move will win.');
  });

  it('the marks view', async () => {
    const work = {
      'Ana/hill.kdbl': 'Right',
      'Ana/stairs.kdbl': 'Right Up',
      'Ben/hill.kdbl': 'Rigth',
      'Ben/stairs.kdbl': 'Right Left Right Down',
    };
    const request = { folder: uriOf('work'), maps: { kind: 'own' }, seconds: 10 } as const;
    const page = await newPage();
    await page.setContent(marksPage(request, await markWork(work)));
    await assertAccessible(page, 'webview', 'The marks');
  });

  it('the Sokoban page', async () => {
    const { page } = await openPlayer(published({ kind: 'sokoban', id: 'a', title: 'A', files: { 'a.sok': YARD } }));
    const { click, check } = tourOf(page, 'player');
    await check('0 of 3 solved');
    await click(/^1\. Corner/, 'Hint');
    await check('Push the box');
  });
});
