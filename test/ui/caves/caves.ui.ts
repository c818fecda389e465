import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readSave, writeRecord } from '../../../engine/caves';
import { routeOf, saveOf, UNUSABLE_SAVES, ZOO } from '../../app/caves/games';
import { Player } from '../../panels/caves/player';
import { eventually } from '../../support/eventually';
import { writeFiles } from '../../support/folder';
import { useWorkbench, type Workbench } from '../../support/workbench';

const find = async (vscode: Workbench, selector: string) => new Player(await vscode.panel(selector));

/** Answers the file dialog that is opening. */
async function chooseFile({ page, folder }: Workbench, name: string) {
  const input = page.locator('.quick-input-box input');
  await page.locator('.quick-input-list .monaco-list-row').first().waitFor();
  await input.fill(`${folder}/${name}`);
  await input.press('Enter');
}

describe('Caves, in Restricted Mode', () => {
  const vscode = useWorkbench({ files: { 'zoo.cave': ZOO, ...UNUSABLE_SAVES }, open: 'zoo.cave', mode: 'restricted' });
  let player: Player;

  it('highlights a file, and plays it from its lens', async () => {
    await eventually(async () => {
      const tokens = vscode.editor('zoo.cave').locator('.view-line span span');
      assert.ok(new Set(await tokens.evaluateAll((all) => all.map(({ className }) => className))).size >= 7);
    });
    await (await vscode.lens('zoo.cave', 'Play this cave')).click();
    player = await find(vscode, '.board-view:focus');
    await player.walk('RR');
  });

  it('pauses when it loses the focus, and comes back as it was when hidden or reloaded', async () => {
    await vscode.focusEditor('zoo.cave');
    await player.reaches('paused');
    const state = async () => [await player.place(), await player.chip('time'), await player.chip('diamonds')];
    const before = await state();
    const tab = vscode.page.getByRole('tab', { name: 'Glimmer Caves' });
    await tab.click();
    await vscode.palette('View: Unlock Editor Group');
    await vscode.openFile('cut.cavesave');
    await eventually(() => assert.ok(player.frame.isDetached()));
    await tab.click();
    player = await find(vscode, '[data-phase="paused"]');
    assert.deepEqual(await state(), before);
    await vscode.reload();
    player = await find(vscode, '[data-phase="paused"]');
    assert.deepEqual(await state(), before);
  });

  it('saves and loads through dialogs, and reports and keeps a damaged or newer save', async () => {
    await player.button('Save').click();
    await chooseFile(vscode, 'mine.cavesave');
    await player.shows('Saved as mine.cavesave.');
    await player.button('Restart').click();
    await player.isAt([2, 2]);
    await player.press('ControlOrMeta+o');
    await chooseFile(vscode, 'mine.cavesave');
    await player.isAt([2, 4]);
    await player.button('Load').click();
    await chooseFile(vscode, 'cut.cavesave');
    await vscode.notification('cut.cavesave: This save is damaged').waitFor();
    await player.button('Save').click();
    await chooseFile(vscode, 'newer.cavesave');
    await vscode.page.locator('.quick-input-widget', { hasText: 'already exists' }).waitFor();
    await player.press('Enter');
    await vscode.notification('newer.cavesave: This save comes from a newer Kodable').waitFor();
    for (const [name, text] of Object.entries(UNUSABLE_SAVES)) assert.equal(vscode.read(name), text);
  });

  it('stores a player, and shows one that another window has stored', async () => {
    await vscode.palette('Caves: Play Glimmer Caves');
    await player.addPlayer('Ada');
    await player.shows('Dig deep, Ada!');
    await player.button('Players').click();
    const store = join(vscode.home, 'data', 'User', 'globalStorage', 'grid-puzzles.kodable', 'caves');
    assert.match(readdirSync(store).join(), /^[\w-]+\.json$/);
    writeFiles(store, { 'bo.json': writeRecord({ kind: 'profile', id: 'bo', at: Date.now(), name: 'Bo' }) });
    await player.button('Delete Bo').waitFor();
  });
});

describe("Caves, in the browser's worker", () => {
  const vscode = useWorkbench({ files: { 'near.cavesave': saveOf(1, 2) }, mode: 'web' });

  it('loads a game, saves it and wins', async () => {
    await vscode.palette('Caves: Play Glimmer Caves');
    const player = await find(vscode, 'input:focus');
    await player.addPlayer('Cy');
    await player.shows('Dig deep, Cy!');
    await vscode.palette('Caves: Load a saved game');
    await chooseFile(vscode, 'near.cavesave');
    await player.button('Carry on').click();
    await player.press('ControlOrMeta+s');
    await chooseFile(vscode, 'web.cavesave');
    await player.shows('Saved as web.cavesave.');
    assert.equal(readSave(vscode.read('web.cavesave')).value.game.diamonds, 6);
    await player.button('Carry on').click();
    await player.walk(routeOf(1).slice(-2));
    await player.shows('A new high score!');
  });

  it('starts a new cave that can be played', async () => {
    await vscode.palette('Caves: New cave');
    await vscode.page.locator('.codelens-decoration a', { hasText: 'Play this cave' }).click();
    await (await find(vscode, '[data-phase="ready"]')).shows('My Cave');
  });
});
