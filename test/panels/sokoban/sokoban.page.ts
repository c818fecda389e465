import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { BrowserContextOptions } from 'playwright-core';
import { WorkerPool } from '../../../app/common/worker-pool';
import { toSokoban } from '../../../app/sokoban/messages';
import { controlSokoban } from '../../../app/sokoban/panel';
import { levelKey, writeSolution } from '../../../engine/sokoban';
import { CORNER, YARD } from '../../app/sokoban/levels';
import { openPanel, setTheme, THEMES } from '../../support/browser';
import { ROOT } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { MemoryHost, uriOf } from '../../support/memory-host';
import { MemoryPanel } from '../../support/memory-panel';
import { Player } from './player';

const RECORDS = 'memory:/storage/sokoban-solutions';
const solvedIn = (moves) => ({ [`${RECORDS}/old.json`]: writeSolution({ level: levelKey(CORNER), moves }) });

async function open(file: string | null, files = {}, options: BrowserContextOptions = {}) {
  const host = new MemoryHost({ 'yard.sok': YARD, ...files }, { 'solver.timeLimit': 600 });
  // Only a search on another thread can be stopped.
  host.jobs = new WorkerPool((onReply) => {
    const worker = new Worker(join(ROOT, 'dist', 'worker.js')).on('message', onReply);
    return { post: (request) => worker.postMessage(request), end: () => void worker.terminate() };
  });
  const panel = new MemoryPanel(host, controlSokoban, file);
  const page = await openPanel('sokoban', panel, options);
  page.on('close', () => host.jobs.dispose());
  /** Does what a lens does. */
  const ask = async (action, number) =>
    (await panel.whenReady()).line.send(toSokoban.open, { uri: uriOf(file), action, number });
  return { host, panel, page, ask, player: new Player(page.mainFrame()) };
}

async function playCorner(files = {}, options: BrowserContextOptions = {}) {
  const opened = await open('yard.sok', files, options);
  await opened.ask('play', 1);
  await opened.player.standsAt(3, 3);
  return opened;
}

describe('the Sokoban panel', () => {
  it('plays a level of a .slc file', async () => {
    const level = '<Level Id="Nuts &amp; bolts"><L>#####</L><L>#@$.#</L><L>#####</L></Level>';
    const xml = `<SokobanLevels><LevelCollection>${level}</LevelCollection></SokobanLevels>`;
    const { page, player } = await open('a.slc', { 'a.slc': xml });
    await page.getByText('Nuts & bolts').click();
    await player.standsAt(2, 2);
  });

  it('lists the levels with their names as text, and says what is wrong with a broken one', async () => {
    const { page, player } = await open('yard.sok');
    assert.equal(await page.locator('h1').textContent(), '<b>Yard</b>');
    await page.getByText('by A & B').waitFor();
    await player.card('2. Broken').click();
    await page.getByText('This level has 2 boxes but 1 storage tile.').waitFor();
    await player.press('Escape');
    await page.getByText('0 of 3 solved').waitFor();
  });

  it('plays by keyboard: turning, counts, a stuck box, undo and redo', async () => {
    const { page, player } = await playCorner();
    await player.press('l', 'l');
    await page.locator('.narration', { hasText: "You can't go Left. You are at row 3, column 2." }).waitFor();
    await player.press('u', 'l');
    await page.locator('.player[data-facing=Left] .bump').waitFor();
    await player.press('r', 'r', 'd');
    await player.says('A box can no longer reach storage.');
    await page.locator('.crates.stuck').waitFor();
    await player.counts('5 moves, 1 push');
    await player.press('z', 'ControlOrMeta+z');
    await player.counts('3 moves, 0 pushes');
    await player.press('y');
    await player.standsAt(2, 4);
  });

  it('walks and pushes by touch, follows a hint, wins and copies the moves', async () => {
    const { page, panel, player } = await playCorner({}, { hasTouch: true });
    await player.press('l', 'u', 'r', 'r');
    await player.standsAt(2, 4);
    await player.tapBeside(-1, 2);
    await player.standsAt(4, 3);
    await player.button('Up').tap();
    await player.standsAt(3, 3);
    await player.tapBeside(1, 0);
    await player.counts('9 moves, 1 push');
    await player.button('Hint').tap();
    await player.says('Push the box at row 3, column 5 Right. You can win in 1 push.');
    await player.button('Do it').tap();
    await page.getByRole('dialog').getByText('2 pushes and 10 moves').waitFor();
    await player.press('l', 'ControlOrMeta+c');
    await player.says('Copied 10 moves');
    await player.counts('10 moves, 2 pushes');
    assert.equal(panel.clipboard, 'lurrldduRR');
  });

  it('pastes moves, and keeps only a better solution', async () => {
    const { host, page, panel, player } = await playCorner(solvedIn('lurrldduRR'));
    for (const [text, answer] of [
      ['rx', `"x" isn't a move.`],
      ['uu', "The 2nd move can't go Up"],
      ['Solution: 2R', 'The pasted moves win in 2 pushes and 2 moves.'],
    ]) {
      panel.clipboard = text;
      await player.press('ControlOrMeta+v');
      await player.says(answer);
    }
    await player.standsAt(3, 5);
    await player.button('Keep as my best').click();
    await page.getByText('A new best! It was 2 pushes and 10 moves.').waitFor();
    await player.press('KeyR', 'u', 'd', 'r', 'r');
    await page.getByText('Your best is 2 pushes and 2 moves.').waitFor();
    assert.equal((await host.files.list(RECORDS)).length, 2);
  });

  it('comes back to the same moment of a replay', async () => {
    const { page, player } = await playCorner();
    await player.press('u', 'd', 'r', 'r');
    await player.button('Watch').click();
    await page.locator('.transport').waitFor();
    await player.standsAt(3, 5);
    await player.counts('4 moves, 2 pushes');
    await player.button('Step back').click();
    await player.standsAt(3, 4);
    await page.reload();
    await player.button('Play from here').click();
    await player.counts('3 moves, 1 push');
  });

  it('solves, shows progress on a hard level, and stops when asked or out of time', async () => {
    const { host, page, ask, player } = await open('yard.sok');
    await ask('solve', 1);
    await player.says('Solved in 2 pushes and 2 moves. No solution has fewer pushes.');
    await player.press('Escape');
    await player.card('3. Crowd').click();
    await player.button('Solve').click();
    await page.locator('.searching', { hasText: /\d positions/ }).waitFor();
    await player.button('Stop').click();
    await player.says(/No solution was found yet|Not proved the fewest/);
    host.configure({ 'solver.timeLimit': 0.01 });
    await page.reload();
    await ask('solve', 3);
    await player.says('before the solver ran out of time');
  });

  it('hides whole solutions from a class, but not hints', async () => {
    const { host, ask, player } = await open('yard.sok');
    await ask('watch', 1);
    await player.says("The file's solution wins");
    host.configure({ 'teacher.hideAnswers': true });
    await player.button('Hint').click();
    await player.says('Push the box at row 3, column 4 Right.');
    assert.equal(await player.button('Solve').count(), 0);
  });

  it('keeps the game and the best after a reload, and reports records that it cannot read', async () => {
    const { host, page, player } = await playCorner(solvedIn('RR'));
    await player.press('u', 'r');
    await player.standsAt(2, 4);
    const newer = '{"format": "kodable-sokoban-solution", "version": 2}';
    host.write({ [`${RECORDS}/newer.json`]: newer, [`${RECORDS}/damaged.json`]: '{"form' });
    await page.reload();
    await player.standsAt(2, 4);
    await player.button('Undo').click();
    await player.counts('1 move, 0 pushes');
    await player.press('Escape');
    await player.card('1. Corner').getByText('2 pushes and 2 moves').waitFor();
    await player.says('1 saved solution is damaged. 1 saved solution is from a newer Kodable');
    assert.equal(host.text(`${RECORDS}/newer.json`), newer);
    await player.press('Enter');
    await player.counts('0 moves, 0 pushes');
  });

  it("follows its file's edits", async () => {
    const { host, page, player } = await open('plain.txt', { 'plain.txt': '; Plain\n\n#####\n#@$.#\n#####\n' });
    await player.card('1. Plain').click();
    const longer = '; Longer\n\n######\n# @$.#\n######\n';
    host.type('plain.txt', longer);
    await player.standsAt(2, 3);
    host.type('plain.txt', `; Above\n5#|#.$@#|5#\n\n${longer}`);
    await page.getByRole('heading', { name: '2. Longer' }).waitFor();
  });

  it('goes through the built-in levels by keys alone, with reduced motion', async () => {
    const { page, player } = await open(null, {}, { reducedMotion: 'reduce' });
    await page.locator('.level-card:focus').waitFor();
    await player.press('Enter');
    await player.standsAt(3, 3);
    await player.press('r', 'r', 'r', 'r');
    await player.button('Next level').waitFor();
    await player.press('Enter');
    await page.getByRole('heading', { name: '2. Round the Corner' }).waitFor();
  });

  it('marks a hint on the board, and draws the board anew for every theme', async () => {
    const { page, player } = await open(null);
    await player.card('Harbour Master').waitFor();
    await player.card('Customs House').click();
    await player.press('h');
    await page.locator('.hint-marks').waitFor();
    const pictures = new Set();
    for (const theme of THEMES) {
      await setTheme(page, theme);
      await eventually(async () => {
        const picture = await page.locator('.scenery').innerHTML();
        assert.ok(!pictures.has(picture));
        pictures.add(picture);
      });
    }
  });

  it('counts a level that starts solved', async () => {
    const { page } = await open('done.sok', { 'done.sok': '####\n#@*#\n####\n\n#####\n#@$.#\n#####\n' });
    await page.getByText('1 of 2 solved').waitFor();
  });
});
