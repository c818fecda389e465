import assert from 'node:assert/strict';
import { controlBlocky } from '../../../app/blocky/panel';
import { hintMove, newGameText, scoresOf, scoringCells } from '../../../engine/blocky';
import { printMove } from '../../../engine/blocky/file/print';
import { DUEL, gameOf, positionOf, withReply } from '../../engine/blocky/support';
import { openPanel, setTheme, THEMES } from '../../support/browser';
import { eventually } from '../../support/eventually';
import { MemoryHost } from '../../support/memory-host';
import { MemoryPanel } from '../../support/memory-panel';

const NAME = 'game.blocky';
const FIRST = withReply(`${DUEL}rotate-cw 2\n`);

async function openGame(text: string, context = {}) {
  const host = new MemoryHost({ [NAME]: text });
  const asked = { newGames: 0 };
  const controller = (session) => controlBlocky(session, async () => void asked.newGames++);
  const page = await openPanel('blocky', new MemoryPanel(host, controller, NAME), context);
  await page.clock.install();
  await page.locator('.tray').waitFor();
  /** Hurries the page's clock until a check passes, in steps that are shorter than any plan or animation. */
  const soon = (check) =>
    eventually(async () => {
      await page.clock.fastForward(240);
      await check();
    });
  return {
    host,
    page,
    asked,
    soon,
    see: (selector: string) => page.locator(selector).first().waitFor({ state: 'attached' }),
    says: (hasText: string) => page.getByRole('status').filter({ hasText }).waitFor(),
    click: (name: string) => page.getByRole('button', { name, exact: true }).last().click({ force: true }),
    async keys(...keys: string[]) {
      for (const key of keys) await page.locator('.board-view').press(key);
    },
    holds: (expected: string) => soon(() => assert.equal(host.text(NAME), expected)),
    showsScoresOf: (expected: string) =>
      soon(async () =>
        assert.deepEqual((await page.locator('.score').allTextContents()).map(Number), scoresOf(positionOf(expected))),
      ),
    ends: () =>
      soon(async () => assert.match(await page.getByRole('dialog').textContent({ timeout: 50 }), /wins?!|tie/)),
    /** From now on, notes in `seen` each plan and animation as it appears, which may be too brief to wait for. */
    watch: () =>
      page.evaluate(`{
        window.seen = [];
        new MutationObserver(() => {
          const mark = document.querySelector('.plan, .moving');
          const sight = mark && mark.getAttribute('class') + ' ' + mark.dataset.move;
          if (sight && seen.at(-1) !== sight) seen.push(sight);
        }).observe(document.body, { subtree: true, childList: true });
      }`),
  };
}

describe("Blocky's board", () => {
  it('picks blocks by mouse, touch and keys', async () => {
    const { page, see, says, keys, showsScoresOf } = await openGame(DUEL, { hasTouch: true });
    await says('Your turn.');
    await showsScoresOf(DUEL);
    await see('.picked[data-square="0,0,16"]');
    const { x, y, width } = await page.locator('.tray').boundingBox();
    const corner = [x + width * 0.9, y + width * 0.9] as const;
    await page.mouse.move(...corner);
    await see('.pointed[data-square="8,8,8"]');
    await page.mouse.click(...corner);
    await see('.picked[data-square="8,8,8"]');
    await page.touchscreen.tap(...corner);
    await see('.picked[data-square="12,12,4"]');
    await keys('o', 'ArrowLeft');
    await page.getByText('The lower left quarter').waitFor();
  });

  it("animates a move, shows the computer's reply before making it, and undoes and redoes both", async () => {
    const { page, soon, click, keys, holds, showsScoresOf, watch } = await openGame(DUEL);
    await watch();
    await keys('i', 'ArrowDown', 'ArrowLeft', 'r');
    await holds(FIRST);
    await showsScoresOf(FIRST);
    const reply = gameOf(FIRST).moves[1].kind;
    const sights = ['moving rotate-cw', `plan ${reply}`, `moving ${reply}`];
    await soon(async () => assert.deepEqual(await page.evaluate('seen'), sights));
    await keys('ControlOrMeta+z');
    await holds(DUEL);
    await click('Redo');
    await holds(FIRST);
    await showsScoresOf(FIRST);
  });

  it("waits after the editor's own undo, until it is told to go on", async () => {
    const { host, page, says, click, keys, holds } = await openGame(FIRST);
    await keys('u');
    await holds(DUEL);
    await keys('i', 'ArrowDown', 'ArrowLeft');
    await click('Turn right');
    await holds(FIRST);
    host.step(NAME, 'undo');
    await says('Expert is waiting to move.');
    await page.clock.fastForward(5000);
    await holds(`${DUEL}rotate-cw 2\n`);
    await click('Go on');
    await holds(FIRST);
  });

  it('names an illegal move by its line, and takes no move until it is gone', async () => {
    const { host, see, says, keys, holds } = await openGame(FIRST);
    host.type(NAME, `${FIRST}smash root`);
    await says("Line 10: The whole board can't be smashed.");
    await keys('p');
    await holds(`${FIRST}smash root`);
    host.type(NAME, FIRST);
    await see('[data-phase="human"]');
  });

  it('refuses a smash of the root at no cost, lights the cells that score, and survives a reload', async () => {
    const { page, see, says, keys, holds, showsScoresOf } = await openGame(FIRST);
    await keys('s');
    await says("The whole board can't be smashed.");
    await holds(FIRST);
    await keys('2', 'i');
    const { board, depth, players } = positionOf(FIRST);
    const spotlight = `.spotlight[data-cells="${scoringCells(board, depth, players[1]).length}"]`;
    await see(spotlight);
    const picked = await page.locator('.picked[data-square$=",8"]').getAttribute('data-square');
    await page.reload();
    await see(`.picked[data-square="${picked}"]`);
    await see(spotlight);
    await showsScoresOf(FIRST);
  });

  it('has patterns in every theme, and takes them and its colours from the settings', async () => {
    const { host, page, see } = await openGame(FIRST);
    for (const theme of THEMES) {
      await setTheme(page, theme);
      await see('.patterned');
    }
    host.configure({ 'blocky.colours.red': '#803', 'blocky.patterns': false });
    await see('[data-colour="r"] [fill="#880033"]');
    assert.equal(await page.locator('.patterned').count(), 0);
    host.configure({ 'blocky.colours.red': undefined, 'blocky.patterns': true });
    await see('.patterned');
  });

  it('gives a hint that leaves the board alone, and plays it when asked', async () => {
    const { page, see, says, click, keys, holds } = await openGame(FIRST);
    const board = () => page.locator('.scenery').innerHTML();
    const [before, hint] = [await board(), hintMove(gameOf(FIRST))];
    await keys('?');
    await says('You could');
    await see(`.move.hinted.${hint.kind}`);
    assert.equal(await board(), before);
    await click('Do it');
    await holds(withReply(`${FIRST}${printMove(hint)}\n`));
  });

  it('ends with the result, replays the game without changing the file, and offers another', async () => {
    const before = withReply(`${FIRST}pass\n`);
    const { asked, see, click, keys, holds, showsScoresOf, ends } = await openGame(before);
    await keys('p');
    await ends();
    await click('Watch again');
    await keys('Home');
    await showsScoresOf(DUEL);
    await keys('ArrowRight', 'ArrowRight');
    await showsScoresOf(FIRST);
    await holds(withReply(`${before}pass\n`));
    await keys('Escape');
    await see('[data-phase="over"]');
    await click('New game');
    await eventually(() => assert.equal(asked.newGames, 1));
  });

  it('lets computers wait for Start, and fits a narrow panel without motion', async () => {
    const text = newGameText({ depth: 3, turns: 1, seed: 1 }, ['random', 'smart:5']);
    const context = { viewport: { width: 300, height: 800 }, reducedMotion: 'reduce' };
    const { page, says, click, holds, ends, watch } = await openGame(text, context);
    await says('Random is waiting to move.');
    await watch();
    await click('Start');
    await ends();
    await holds(withReply(withReply(text)));
    assert.match(String(await page.evaluate('seen')), /^plan [\w-]+(,plan [\w-]+)?$/);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 300);
  });

  it('plays one turn for a double click or a held key, and keeps names clear of scores', async () => {
    const text = newGameText({ depth: 3, turns: 3, seed: 1 }, ['human', 'human', 'human', 'random']);
    const { page, keys, holds } = await openGame(text, { reducedMotion: 'reduce' });
    const pass = page.getByRole('button', { name: 'Pass' });
    await pass.dblclick();
    await page.keyboard.press('Shift+Tab');
    await pass.focus();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await keys('i');
    await holds(`${text}pass\npass\n`);
    await page.locator('.player.to-move', { hasText: 'Player 3' }).waitFor();
    for (const width of [300, 350, 480, 561]) {
      await page.setViewportSize({ width, height: 600 });
      const cut = await page
        .locator('.player :is(.name, .goal, .left)')
        .evaluateAll((parts) =>
          parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
        );
      assert.deepEqual(cut, [], `at ${width} px`);
    }
  });
});
