import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame } from 'playwright-core';
import { scoringCells } from '../../../engine/blocky/board/grid';
import { printMove } from '../../../engine/blocky/file/print';
import { computerMove, hintMove } from '../../../engine/blocky/players/computer';
import { currentPosition, scoresOf } from '../../../engine/blocky/position';
import { gameOf } from '../../engine/blocky/support';
import { ROOT } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { THEMES, useWorkbench, type Workbench } from '../../support/workbench';

const DUEL = readFileSync(join(ROOT, 'examples', 'blocky', 'beat-the-expert.blocky'), 'utf8').replace(
  'turns: 5',
  'turns: 3',
);
const withReply = (text: string) => `${text}${printMove(computerMove(gameOf(text)))}\n`;
const movesIn = (text: string) => text.split('\n').filter((line) => /^(rotate|swap|smash|pass)/.test(line));

/** Drives the panel, and reads the file from its editor. */
function driver(vscode: Workbench, name: string) {
  const game = {
    panel: undefined as Frame,
    find: async (selector = '.blocky .tray') => void (game.panel = await vscode.panel(selector)),
    see: (selector: string) => game.panel.locator(selector).first().waitFor({ state: 'attached' }),
    phase: (phase: string) => game.see(`[data-phase="${phase}"]`),
    says: (text: string | RegExp) => game.panel.getByRole('status').filter({ hasText: text }).waitFor(),
    click: (label: string) =>
      game.panel.getByRole('button', { name: label, exact: true }).last().click({ force: true }),
    async keys(...keys: string[]) {
      for (const key of keys) await game.panel.locator('.board-view').press(key);
    },
    holds: (text: string) =>
      eventually(async () => assert.deepEqual(movesIn(await vscode.editorText(name)), movesIn(text))),
    showsScoresOf: (text: string) =>
      eventually(async () =>
        assert.deepEqual(
          (await game.panel.locator('.score').allTextContents()).map(Number),
          scoresOf(currentPosition(gameOf(text))),
        ),
      ),
    /** From now on, notes each plan and animation as it appears, which may be too brief to wait for. */
    watch: () =>
      game.panel.evaluate(`{
        window.seen = [];
        window.watcher?.disconnect();
        window.watcher = new MutationObserver(() => {
          const mark = document.querySelector('.plan, .moving');
          const sight = mark && mark.getAttribute('class') + ' ' + mark.dataset.move;
          if (sight && seen.at(-1) !== sight) seen.push(sight);
        });
        watcher.observe(document.body, { subtree: true, childList: true });
      }`),
    seen: () => game.panel.evaluate('seen'),
  };
  return game;
}

async function answer(vscode: Workbench, ...labels: string[]) {
  for (const label of labels) {
    await vscode.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
  }
}

async function giveTurns(vscode: Workbench, turns: string) {
  await vscode.page.getByText('How many turns does each player get?').first().waitFor();
  await vscode.page.locator('.quick-input-box input').fill(turns);
  await vscode.page.keyboard.press('Enter');
}

describe('Blocky in Restricted Mode', () => {
  const name = 'game.blocky';
  const vscode = useWorkbench({
    files: { [name]: DUEL, 'notes.txt': 'notes' },
    open: name,
    mode: 'restricted',
    context: { hasTouch: true },
  });
  const game = driver(vscode, name);
  const first = withReply(`${DUEL}rotate-cw 2\n`);

  it('opens the board from the lens, and picks blocks by mouse, touch and keys', async () => {
    await (await vscode.lens('game.blocky', 'Play')).click();
    await game.find();
    await game.says('Your turn.');
    await game.showsScoresOf(DUEL);
    await game.see('.picked[data-square="0,0,16"]');
    const { x, y, width } = await game.panel.locator('.tray').boundingBox();
    const corner = [x + width * 0.9, y + width * 0.9] as const;
    await vscode.page.mouse.move(...corner);
    await game.see('.pointed[data-square="8,8,8"]');
    await vscode.page.mouse.click(...corner);
    await game.see('.picked[data-square="8,8,8"]');
    await vscode.page.touchscreen.tap(...corner);
    await game.see('.picked[data-square="12,12,4"]');
    await game.keys('o', 'ArrowLeft');
    await game.panel.getByText('The lower left quarter').waitFor();
  });

  it("animates a move, shows the computer's reply before making it, and appends both", async () => {
    await game.watch();
    await game.keys('r');
    await game.holds(first);
    await game.showsScoresOf(first);
    const reply = gameOf(first).moves[1].kind;
    assert.deepEqual(await game.seen(), ['moving rotate-cw', `plan ${reply}`, `moving ${reply}`]);
  });

  it('undoes to the last human turn, and redoes', async () => {
    await game.keys('ControlOrMeta+z');
    await game.holds(DUEL);
    await game.click('Redo');
    await game.holds(first);
    await game.showsScoresOf(first);
  });

  it("waits after the editor's own undo, until it is told to go on", async () => {
    await game.keys('u');
    await game.holds(DUEL);
    await game.click('Turn right');
    await game.holds(first);
    await vscode.focusEditor(name);
    await vscode.page.keyboard.press('ControlOrMeta+z');
    await game.says('Expert is waiting to move.');
    await game.holds(`${DUEL}rotate-cw 2\n`);
    await game.click('Go on');
    await game.holds(first);
  });

  it('marks an illegal move on its line, and takes no move until it is gone', async () => {
    await vscode.setText(name, `${first}smash root`);
    await vscode.editor(name).locator('.squiggly-error').waitFor();
    await game.says("Line 10: The whole board can't be smashed.");
    await game.keys('p');
    await vscode.screenshot('blocky-error');
    await game.holds(`${first}smash root`);
    await vscode.setText(name, first);
    await game.phase('human');
  });

  it('refuses a smash of the root at no cost, and lights the cells that score', async () => {
    await game.keys('o', 'o', 's');
    await game.says("The whole board can't be smashed.");
    await game.holds(first);
    await game.keys('2');
    const { board, depth, players } = currentPosition(gameOf(first));
    await game.see(`.spotlight[data-cells="${scoringCells(board, depth, players[1]).length}"]`);
    await vscode.screenshot('blocky-lit');
  });

  it('comes back as it was after being hidden, and after a reload', async () => {
    await game.keys('i');
    const picked = await game.panel.locator('.picked').getAttribute('data-square');
    const isAsItWas = async () => {
      await game.find();
      await game.see(`.picked[data-square="${picked}"]`);
      await game.see('.spotlight');
      await game.showsScoresOf(first);
    };
    // VS Code learns late that a panel has the focus, and the file must open in the panel's group.
    await vscode.page.locator('.tab', { hasText: 'Play game.blocky' }).click();
    await vscode.openFile('notes.txt');
    await eventually(() => assert.ok(game.panel.isDetached()));
    await vscode.palette('View: Close Editor');
    await isAsItWas();
    await vscode.palette('File: Save All');
    await eventually(() => assert.equal(vscode.read(name), first));
    await vscode.reload();
    await isAsItWas();
    await game.keys('2');
  });

  it('follows the theme, and takes its colours and patterns from the settings', async () => {
    await game.keys('ArrowRight');
    for (const theme of Object.keys(THEMES).reverse() as (keyof typeof THEMES)[]) {
      await vscode.setTheme(theme, game.panel);
      await vscode.screenshot(`blocky-${theme}`);
    }
    await game.see('.patterned');
    vscode.configure({ 'kodable.blocky.colours.red': '#803', 'kodable.blocky.patterns': false });
    await game.see('[data-colour="r"] [fill="#880033"]');
    assert.equal(await game.panel.locator('.patterned').count(), 0);
    vscode.configure({ 'kodable.blocky.colours.red': undefined, 'kodable.blocky.patterns': true });
    await game.see('.patterned');
  });

  let played: string;

  it('gives a hint that leaves the board alone, and plays it when asked', async () => {
    const board = () => game.panel.locator('.scenery').innerHTML();
    const before = await board();
    const hint = hintMove(gameOf(first));
    await game.keys('?');
    await game.says('You could');
    await game.see(`.move.hinted.${hint.kind}`);
    assert.equal(await board(), before);
    await vscode.screenshot('blocky-hint');
    await game.click('Do it');
    played = withReply(`${first}${printMove(hint)}\n`);
    await game.holds(played);
  });

  it('ends with the result, and replays the game without changing the file', async () => {
    await game.keys('p');
    played = withReply(`${played}pass\n`);
    await game.panel.getByRole('dialog', { name: /wins?!/ }).waitFor();
    await vscode.screenshot('blocky-end');
    await game.click('Watch again');
    await game.keys('Home');
    await game.showsScoresOf(DUEL);
    await game.keys('ArrowRight', 'ArrowRight');
    await game.showsScoresOf(first);
    await vscode.screenshot('blocky-replay');
    await game.holds(played);
    await game.keys('Escape');
    await game.phase('over');
  });

  it('makes a new game under a free name, in which computers wait for Start', async () => {
    await game.click('New game');
    await answer(vscode, 'Computer against computer', 'Random');
    await vscode.page.getByPlaceholder('Who goes second?').waitFor();
    await answer(vscode, 'Smart 5', 'Depth 3');
    await giveTurns(vscode, '1');
    await game.says('Random is waiting to move.');
    const { depth, turns, players, moves } = gameOf(vscode.read('game-2.blocky'));
    assert.deepEqual([depth, turns, players.map(({ kind }) => kind), moves], [3, 1, ['random', 'smart:5'], []]);
    assert.equal(vscode.read(name), first);
    await game.click('Start');
    await game.panel.getByRole('dialog').waitFor();
    await driver(vscode, 'game-2.blocky').holds(withReply(withReply(vscode.read('game-2.blocky'))));
  });

  it('fits a narrow panel', async () => {
    await vscode.page.setViewportSize({ width: 980, height: 860 });
    await eventually(async () => assert.ok(await game.panel.evaluate('innerWidth <= 340')));
    await vscode.screenshot('blocky-narrow');
    assert.ok(await game.panel.evaluate('document.documentElement.scrollWidth <= innerWidth'));
  });
});

describe("Blocky in the browser's worker", () => {
  const vscode = useWorkbench({ mode: 'web', context: { reducedMotion: 'reduce' } });
  const game = driver(vscode, 'Untitled-1');

  it('plays a new game with no folder open, and without motion', async () => {
    await vscode.page.goto(`${new URL(vscode.page.url()).origin}/?ew=true`);
    await vscode.page.locator('.monaco-workbench .part.editor').waitFor();
    await vscode.palette('Blocky: New Blocky game');
    await answer(vscode, 'Against the computer', 'Expert', 'Depth 2');
    await giveTurns(vscode, '1');
    await game.find();
    await game.watch();
    await game.click('Swap sides');
    await game.panel.getByRole('dialog').waitFor();
    await vscode.screenshot('blocky-web');
    await eventually(async () =>
      assert.match(movesIn(await vscode.editorText('Untitled-1')).join(), /^swap-h root,[^,]+$/),
    );
    assert.doesNotMatch(String(await game.seen()), /moving/);
  });
});
