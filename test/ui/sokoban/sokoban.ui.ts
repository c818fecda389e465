import assert from 'node:assert/strict';
import { YARD } from '../../app/sokoban/levels';
import { Player } from '../../panels/sokoban/player';
import { eventually } from '../../support/eventually';
import { useWorkbench } from '../../support/workbench';

describe('Sokoban in the editor, in Restricted Mode', () => {
  const files = { 'yard.sok': YARD, 'plain.txt': '; Above\n5#|#.$@#|5#\n\n; Plain\n5#|#@$.#|5#\n' };
  const vscode = useWorkbench({ files, open: 'yard.sok', mode: 'restricted' });
  const find = async (selector: string) => new Player(await vscode.panel(selector));
  const click = async (lens: string) => (await vscode.lens('yard.sok', lens)).click();
  let player: Player;

  it('marks the broken level, plays from a lens with the keys in the panel, and uses the clipboard', async () => {
    await vscode.editor('yard.sok').locator('.squiggly-error').waitFor();
    await vscode.lens('yard.sok', 'Play');
    await vscode.palette('Sokoban: Play');
    player = await find('.level-card');
    await player.card('3. Crowd').waitFor();
    await click('Play');
    await player.standsAt(3, 3);
    await player.press('r', 'u', 'ControlOrMeta+z', 'r', 'ControlOrMeta+c');
    await player.says('Copied 2 moves');
    assert.equal(await vscode.page.evaluate(() => navigator.clipboard.readText()), 'RR');
    await player.press('ControlOrMeta+v');
    await player.says('The pasted moves win');
  });

  it('solves and replays from lenses, which go when answers are hidden', async () => {
    await click('Solve');
    await player.says('Solved in 2 pushes and 2 moves.');
    await click('Watch its solution');
    await player.says("The file's solution wins");
    vscode.configure({ 'kodable.teacher.hideAnswers': true });
    await player.button('Hint').waitFor();
    const lenses = vscode.editor('yard.sok').locator('.codelens-decoration a', { hasText: 'Solve' });
    await eventually(async () => assert.equal(await lenses.count(), 0));
  });

  it('keeps the game and the best after a reload', async () => {
    await player.press('KeyR', 'u', 'r');
    await player.standsAt(2, 4);
    await vscode.reload();
    player = await find('.board .player');
    await player.standsAt(2, 4);
    await player.button('Levels').click();
    await player.card('1. Corner').getByText('2 pushes and 2 moves').waitFor();
  });

  it('opens a text file as Sokoban, follows its edits, and plays the level at the cursor with Ctrl+K V', async () => {
    await vscode.focusEditor('yard.sok');
    await vscode.openFile('plain.txt');
    await vscode.palette('Sokoban: Open as a Sokoban collection');
    await player.card('2. Plain').waitFor();
    await vscode.lens('plain.txt', 'Play');
    await vscode.editor('plain.txt').getByText('Above').click();
    await vscode.page.keyboard.press('End');
    await vscode.page.keyboard.type('board');
    await player.card('1. Aboveboard').waitFor();
    for (const key of ['ControlOrMeta+K', 'V']) await vscode.page.keyboard.press(key);
    await player.panel.getByRole('heading', { name: '1. Aboveboard' }).waitFor();
    await player.press('l');
    await player.button('Next level').waitFor();
  });
});

describe("Sokoban in the browser's worker", () => {
  const vscode = useWorkbench({ mode: 'web' });

  it('plays from the palette with no file, takes a hint and saves the win', async () => {
    await vscode.palette('Sokoban: Play the built-in levels');
    const player = new Player(await vscode.panel('.level-card:focus'));
    await player.press('Enter');
    await player.standsAt(3, 3);
    await player.press('h');
    await player.says('You can win in 3 pushes.');
    await player.press('r', 'r', 'r', 'r');
    await player.button('Next level').waitFor();
    await vscode.palette('View: Close All Editors');
    await vscode.palette('Sokoban: Play the built-in levels');
    await (await vscode.panel('.level-card.solved')).getByText('1 of 16 solved').waitFor();
  });
});
