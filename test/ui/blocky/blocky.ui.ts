import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { DUEL, gameOf, withReply } from '../../engine/blocky/support';
import { eventually } from '../../support/eventually';
import { useWorkbench, type Workbench } from '../../support/workbench';

const movesIn = (text: string) => text.split('\n').filter((line) => /^(rotate|swap|smash|pass)/.test(line));
const says = (panel: Frame, hasText: string) => panel.getByRole('status').filter({ hasText }).waitFor();
const click = (panel: Frame, name: string) => panel.getByRole('button', { name, exact: true }).click();

async function fillForm(vscode: Workbench, answers: Record<string, string>) {
  for (const [question, hasText] of Object.entries(answers)) {
    await vscode.page.getByPlaceholder(question).waitFor();
    await vscode.page.locator('.quick-input-list .monaco-list-row', { hasText }).first().click();
  }
  await vscode.page.getByText('How many turns does each player get?').first().waitFor();
  await vscode.page.locator('.quick-input-box input').fill('1');
  await vscode.page.keyboard.press('Enter');
}

describe('Blocky in Restricted Mode', () => {
  const name = 'game.blocky';
  const vscode = useWorkbench({
    files: { [name]: DUEL },
    open: name,
    mode: 'restricted',
    settings: { 'kodable.blocky.colours.red': '#803', 'workbench.reduceMotion': 'on' },
  });
  const holds = (text: string) =>
    eventually(async () => assert.deepEqual(movesIn(await vscode.editorText(name)), movesIn(text)));
  let panel: Frame;

  it("opens from the lens, writes each move, and waits after the editor's own undo", async () => {
    await (await vscode.lens(name, 'Play')).click();
    panel = await vscode.panel('.blocky .tray');
    await panel.locator('[data-colour="r"] [fill="#880033"]').first().waitFor({ state: 'attached' });
    await panel.locator('.board-view').press('r');
    await holds(withReply(`${DUEL}rotate-cw root\n`));
    await vscode.focusEditor(name);
    await vscode.page.keyboard.press('ControlOrMeta+z');
    await says(panel, 'Expert is waiting to move.');
    await holds(`${DUEL}rotate-cw root\n`);
    await panel.locator('.board-view').press('ControlOrMeta+z');
    await holds(DUEL);
    await vscode.expectKeysIn(panel);
  });

  it('marks an illegal move on its line', async () => {
    await vscode.setText(name, `${DUEL}smash root`);
    await vscode.editor(name).locator('.squiggly-error').waitFor();
    await says(panel, "Line 8: The whole board can't be smashed.");
    await vscode.setText(name, DUEL);
    await says(panel, 'Your turn.');
    await vscode.page.keyboard.press('ControlOrMeta+s');
  });

  it('comes back as it was after a reload', async () => {
    await panel.locator('.board-view').press('i');
    const picked = await panel.locator('.picked[data-square$=",8"]').getAttribute('data-square');
    await vscode.reload();
    panel = await vscode.panel(`.blocky .picked[data-square="${picked}"]`);
  });

  it('asks for a new game, and turns to it', async () => {
    await click(panel, 'New game');
    await fillForm(vscode, {
      'Who is playing?': 'Computer against computer',
      'Who goes first?': 'Random',
      'Who goes second?': 'Smart 5',
      'How small may the blocks get?': 'Depth 3',
    });
    await says(panel, 'Random is waiting to move.');
    const { depth, turns, players } = gameOf(vscode.read('game-2.blocky'));
    assert.deepEqual([depth, turns, players.map(({ kind }) => kind)], [3, 1, ['random', 'smart:5']]);
  });
});

describe("Blocky in the browser's worker", () => {
  const vscode = useWorkbench({ mode: 'web', isEmpty: true });

  it('plays a new game with no folder open', async () => {
    await vscode.palette('Blocky: New Blocky game');
    await fillForm(vscode, {
      'Who is playing?': 'Against the computer',
      'Who do you want to play against?': 'Expert',
      'How small may the blocks get?': 'Depth 2',
    });
    await click(await vscode.panel('.blocky .tray'), 'Swap sides');
    await eventually(async () =>
      assert.match(movesIn(await vscode.editorText('Untitled-1')).join(), /^swap-h root,[^,]+$/),
    );
  });
});
