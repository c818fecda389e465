import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { eventually } from '../../support/eventually';
import { THEMES, useWorkbench } from '../../support/workbench';
import { YARD } from './levels';
import { Player } from './player';

describe('Sokoban in the editor, in Restricted Mode', () => {
  const files = { 'yard.sok': YARD, 'plain.txt': '; Plain\n\n#####\n#@$.#\n#####\n' };
  const settings = { 'kodable.solver.timeLimit': 600 };
  const vscode = useWorkbench({ files, settings, open: 'yard.sok', mode: 'restricted', context: { hasTouch: true } });
  const player = new Player(vscode);
  const lenses = (title: string) => vscode.editor('yard.sok').locator('.codelens-decoration a', { hasText: title });
  const records = () =>
    readdirSync(vscode.home, { recursive: true, encoding: 'utf8' })
      .filter((path) => /sokoban-solutions.[^.]*\.json$/.test(path))
      .map((path) => join(vscode.home, path));

  it('marks the broken level, and lists the levels with their names as text', async () => {
    await vscode.editor('yard.sok').locator('.squiggly-error').waitFor();
    await vscode.lens('yard.sok', 'Play');
    await vscode.palette('Sokoban: Play');
    await player.find('.level-card');
    assert.equal(await player.panel.locator('h1').textContent(), '<b>Yard</b>');
    await player.panel.getByText('by A & B').waitFor();
    await player.card('2. Broken').click();
    await player.panel.getByText('This level has 2 boxes but 1 storage tile.').waitFor();
    await player.press('Escape');
    await player.panel.getByText('0 of 3 solved').waitFor();
  });

  it('plays from a lens by keyboard: turning, counts, a stuck box, undo and redo', async () => {
    // A lens that VS Code shows from its cache can't be clicked until the editor has the focus again.
    await vscode.focusEditor('yard.sok');
    await lenses('Play').first().click();
    await player.standsAt(3, 3);
    await player.press('l', 'l');
    await player.panel.locator('.narration', { hasText: "You can't go Left. You are at row 3, column 2." }).waitFor();
    await player.press('u', 'l');
    await player.panel.locator('.player[data-facing=Left] .bump').waitFor();
    await player.press('r', 'r', 'd');
    await player.says('A box can no longer reach storage.');
    await player.panel.locator('.crates.stuck').waitFor();
    await player.counts('5 moves, 1 push');
    await vscode.screenshot('sokoban-stuck');
    await player.press('z', 'ControlOrMeta+z');
    await player.counts('3 moves, 0 pushes');
    await player.press('y');
    await player.standsAt(2, 4);
  });

  it('walks and pushes by touch, follows a hint and wins', async () => {
    await player.tapBeside(-1, 2);
    await player.standsAt(4, 3);
    await player.button('Up').tap();
    await player.standsAt(3, 3);
    await player.tapBeside(1, 0);
    await player.counts('9 moves, 1 push');
    await player.button('Hint').tap();
    await player.says('Push the box at row 3, column 5 Right. You can win in 1 push.');
    await player.button('Do it').tap();
    await player.panel.getByRole('dialog').getByText('2 pushes and 10 moves').waitFor();
    await player.press('l');
    await player.counts('10 moves, 2 pushes');
  });

  it('copies and pastes LURD, and keeps only a better solution', async () => {
    const paste = async (text: string) => {
      await vscode.page.evaluate((value) => navigator.clipboard.writeText(value), text);
      await player.press('ControlOrMeta+v');
    };
    await player.press('ControlOrMeta+c');
    await player.says('Copied 10 moves');
    assert.equal(await vscode.page.evaluate(() => navigator.clipboard.readText()), 'lurrldduRR');
    await paste('rx');
    await player.says(`"x" isn't a move.`);
    await paste('uu');
    await player.says("The 2nd move can't go Up");
    await paste('Solution: 2R');
    await player.says('The pasted moves win in 2 pushes and 2 moves.');
    await player.standsAt(3, 5);
    await player.button('Keep as my best').click();
    await player.panel.getByText('A new best! It was 2 pushes and 10 moves.').waitFor();
    await player.press('KeyR', 'u', 'd', 'r', 'r');
    await player.panel.getByText('Your best is 2 pushes and 2 moves.').waitFor();
    await eventually(() => assert.equal(records().length, 2));
  });

  it('comes back to the same moment of a replay after it was hidden', async () => {
    await player.button('Watch').click();
    await player.counts('4 moves, 2 pushes');
    await player.button('Step back').click();
    await vscode.palette('File: New Untitled Text File');
    await eventually(() => assert.ok(player.panel.isDetached()));
    await vscode.palette('View: Close Editor');
    await player.find('.transport');
    await player.button('Play from here').click();
    await player.counts('3 moves, 1 push');
  });

  it('solves from a lens, shows progress on a hard level, and stops when asked or out of time', async () => {
    await lenses('Solve').first().click();
    await player.says('Solved in 2 pushes and 2 moves. No solution has fewer pushes.');
    await player.press('Escape');
    await player.card('3. Crowd').click();
    await player.button('Solve').click();
    await player.panel.locator('.searching', { hasText: /\d positions/ }).waitFor();
    await vscode.screenshot('sokoban-solving');
    await player.button('Stop').click();
    await player.says(/No solution was found yet|Not proved the fewest/);
    vscode.configure({ 'kodable.solver.timeLimit': 0.01 });
    await eventually(async () => {
      await lenses('Solve').last().click();
      await player.panel.getByText('before the solver ran out of time').waitFor({ timeout: 3000 });
    });
  });

  it('hides whole solutions from a class, but not hints', async () => {
    await lenses('Watch its solution').click();
    await player.says("The file's solution wins");
    vscode.configure({ 'kodable.solver.timeLimit': 600, 'kodable.teacher.hideAnswers': true });
    await player.button('Hint').click();
    await player.says('Push the box at row 3, column 4 Right.');
    assert.equal(await player.button('Solve').count(), 0);
    await vscode.focusEditor('yard.sok');
    await eventually(async () => assert.equal(await lenses('Solve').count(), 0));
    vscode.configure({ 'kodable.teacher.hideAnswers': false });
    await player.panel.locator('h1').click();
  });

  it('keeps the game and the best after a reload, and reports records that it cannot read', async () => {
    await player.press('u', 'r');
    await player.standsAt(2, 4);
    const newer = join(dirname(records()[0]), 'newer.json');
    const text = '{"format": "kodable-sokoban-solution", "version": 2}';
    writeFileSync(newer, text);
    writeFileSync(join(dirname(newer), 'damaged.json'), '{"form');
    // Unlike leaving the page, this command waits until VS Code has stored the panel's state.
    await vscode.page.evaluate(
      (address) => history.replaceState(null, '', address),
      vscode.server.addressOf(vscode.folder),
    );
    await Promise.all([vscode.page.waitForEvent('load'), vscode.palette('Developer: Reload Window')]);
    await player.find('.board .player');
    await player.standsAt(2, 4);
    await player.button('Undo').click();
    await player.counts('1 move, 0 pushes');
    await player.press('Escape');
    await player.card('1. Corner').getByText('2 pushes and 2 moves').waitFor();
    await player.says('1 saved solution is damaged. 1 saved solution is from a newer Kodable');
    await vscode.screenshot('sokoban-unread');
    assert.equal(readFileSync(newer, 'utf8'), text);
    await player.press('Enter');
    await player.counts('0 moves, 0 pushes');
  });

  it('opens a text file as Sokoban, and follows its edits', async () => {
    await vscode.focusEditor('yard.sok');
    await vscode.openFile('plain.txt');
    await vscode.palette('Sokoban: Open as a Sokoban collection');
    await player.card('1. Plain').waitFor();
    await vscode.lens('plain.txt', 'Play');
    await player.card('1. Plain').click();
    await vscode.setText('plain.txt', '; Longer\n\n######\n# @$.#\n######\n');
    await player.standsAt(2, 3);
    await vscode.page.keyboard.press('ControlOrMeta+Home');
    await vscode.page.evaluate(() => navigator.clipboard.writeText('; Above\n5#|#.$@#|5#\n\n'));
    await vscode.page.keyboard.press('ControlOrMeta+V');
    await player.panel.getByRole('heading', { name: '2. Longer' }).waitFor();
  });

  it('plays the level at the cursor with Ctrl+K V', async () => {
    for (const key of ['ControlOrMeta+Home', 'ControlOrMeta+K', 'V']) await vscode.page.keyboard.press(key);
    await player.panel.getByRole('heading', { name: '1. Above' }).waitFor();
    await player.press('l');
    await player.button('Next level').waitFor();
  });

  it('plays the built-in levels in every theme', async () => {
    await vscode.palette('Sokoban: Play the built-in levels');
    await player.card('Harbour Master').waitFor();
    await vscode.screenshot('sokoban-start');
    await player.card('Customs House').click();
    await player.press('h');
    await player.panel.locator('.hint-marks').waitFor();
    const pictures = new Set();
    for (const theme of Object.keys(THEMES) as (keyof typeof THEMES)[]) {
      await vscode.setTheme(theme, player.panel);
      await eventually(async () => {
        const picture = await player.panel.locator('.scenery').innerHTML();
        assert.ok(!pictures.has(picture));
        pictures.add(picture);
      });
      await vscode.screenshot(`sokoban-${theme}`);
    }
  });
});

describe("Sokoban in the browser's worker", () => {
  const vscode = useWorkbench({ mode: 'web', context: { reducedMotion: 'reduce' } });
  const player = new Player(vscode);

  it('plays from the palette with no file, takes a hint and saves the win', async () => {
    await vscode.page.locator('.activitybar').getByRole('tab', { name: 'Kodable' }).waitFor();
    await vscode.palette('Sokoban: Play the built-in levels');
    await player.find('.level-card:focus');
    await player.press('Enter');
    await player.standsAt(3, 3);
    await player.press('h');
    await player.says('You can win in 3 pushes.');
    await player.press('r', 'r', 'r', 'r');
    await player.button('Next level').waitFor();
    await vscode.screenshot('sokoban-web-won');
    await player.press('Enter');
    await player.panel.getByRole('heading', { name: '2. Round the Corner' }).waitFor();
    await vscode.palette('View: Close All Editors');
    await vscode.palette('Sokoban: Play the built-in levels');
    await player.find('.level-card.solved');
    await player.panel.getByText('1 of 16 solved').waitFor();
  });
});
