import assert from 'node:assert/strict';
import { describeResult } from '../../../engine/droids';
import { matchOf, RED, stock } from '../../app/droids/support';
import { eventually } from '../../support/eventually';
import { useWorkbench, type Workbench } from '../../support/workbench';

function arenaIn(vscode: Workbench) {
  const arena = {
    panel: undefined,
    find: async (selector = '.side') => void (arena.panel = await vscode.panel(selector)),
    side: (team) => arena.panel.locator(`.side.team-${team}`),
    button: (name, team?) => (team ? arena.side(team) : arena.panel).getByRole('button', { name, exact: true }),
    async choose(team, label) {
      await arena.button('Choose', team).click();
      await vscode.page.locator('.quick-input-title', { hasText: team }).waitFor();
      await vscode.pick(label);
      await arena.side(team).locator('.names', { hasText: label }).waitFor();
    },
  };
  return arena;
}

describe('DroidCo in Restricted Mode', () => {
  const other = process.platform === 'win32' ? 'other.droid' : '<b>other.droid';
  const vscode = useWorkbench({ files: { [other]: 'BEGIN skip END' }, mode: 'restricted' });
  const arena = arenaIn(vscode);
  const { side, button } = arena;

  it('opens from the palette, saves what is typed, and offers files and stock opponents', async () => {
    await vscode.palette('DroidCo: Open the arena');
    await arena.find();
    await arena.panel.locator('h1').click();
    await vscode.page.keyboard.type('dlrkqif;rpsse');
    await eventually(() => assert.equal(vscode.read('red.droid'), RED));
    await arena.choose('blue', other);
    await arena.choose('blue', 'Turret');
  });

  it("lights a droid's line in the editor, and comes back as it was after a reload", async () => {
    await button('Change keys').click();
    await button('skip', 'red').click();
    await vscode.page.keyboard.press('j');
    await button('Done').click();
    await button('Open red.droid').click();
    await vscode.expectText('red.droid', RED.trim());
    await button('Fight!').click();
    await arena.panel.getByRole('slider').fill('3');
    const { droids } = matchOf(RED, stock('turret')).frames[3];
    const index = droids.findLastIndex(({ ran }) => ran.team === 'red' && ran.action === 'move');
    await arena.panel.locator('.droid').nth(index).click();
    const editor = vscode.editor('red.droid');
    await eventually(async () => {
      const light = await editor.locator('.view-overlays [class*="TextEditorDecorationType"]').boundingBox();
      const word = await editor.getByText('move', { exact: true }).boundingBox();
      assert.ok(Math.abs(light.x - word.x) < 4 && Math.abs(light.y - word.y) < 4);
    });
    await vscode.reload();
    await arena.find('.match');
    await arena.panel.locator('h1', { hasText: 'Turn 3' }).waitFor();
    await side('red').locator('.lit', { hasText: 'move' }).waitFor();
  });

  it('keeps the remapped key, whose edit the editor can undo, and shows the compiled code as it changes', async () => {
    await button('Programs').click();
    await vscode.page.keyboard.press('j');
    await vscode.expectText('red.droid', /turn-right\s+skip/);
    await vscode.focusEditor('red.droid');
    await vscode.page.keyboard.press('ControlOrMeta+z');
    await side('red').locator('.line', { hasText: 'skip' }).waitFor({ state: 'detached' });
    await vscode.palette('DroidCo: Show compiled code');
    const code = vscode.page.locator('.monaco-editor[data-uri^="droid-code"]');
    await code.getByText('[-12, 4, -1, 0, -4').waitFor();
    await vscode.setText('red.droid', 'BEGIN hack END');
    await code.getByText('[-4]').waitFor();
    await vscode.page.keyboard.press('ControlOrMeta+s');
    await eventually(() => assert.equal(vscode.read('red.droid'), 'BEGIN hack END'));
  });
});

describe("DroidCo in the browser's worker", () => {
  const vscode = useWorkbench({ files: { 'mine.droid': RED }, open: 'mine.droid', mode: 'web' });
  const arena = arenaIn(vscode);
  const { button } = arena;

  it('sends a program to fight a stock opponent, and builds a new one', async () => {
    await (await vscode.lens('mine.droid', 'Send to the arena')).click();
    await arena.find();
    await button('Fight!').click();
    await arena.panel.locator('.board-view').press('End');
    await arena.panel.getByText(describeResult(matchOf(RED, stock('bumper')).result)).waitFor();
    await button('Programs').click();
    await arena.choose('blue', 'New program');
    await button('hack', 'blue').click();
    await eventually(() => assert.equal(vscode.read('blue.droid'), 'BEGIN\n  hack\nEND\n'));
  });
});
