import assert from 'node:assert/strict';
import { readSave } from '../../engine/caves';
import { Player } from '../panels/caves/player';
import { STATIC_BUILDS, useStaticWorkbench } from '../support/static-workbench';
import type { Workbench } from '../support/workbench';

/** A file that the browser has lent. Those from a save dialog stand outside the open folder. */
const lentText = ({ page }: Workbench, path: string) =>
  page.evaluate(async (names) => {
    let folder = await navigator.storage.getDirectory();
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name);
    return (await (await folder.getFileHandle(names.at(-1))).getFile()).text();
  }, path.split('/'));

for (const [name, build] of Object.entries(STATIC_BUILDS))
  describe(`the extension as vscode.dev serves it, on ${name}`, () => {
    const open = useStaticWorkbench(build);

    it('copies the lessons, solves one, publishes them and makes a variant', async () => {
      const vscode = await open();
      await vscode.palette('Kodable: Start the lessons');
      await vscode.pick('In puzzles');
      await vscode.lens('01-first-roll.kdbl', 'Ready');
      await vscode.panel('.board-view');
      await vscode.palette('Kodable: Solve map');
      await vscode.lens('01-first-roll.kdbl', 'Won');

      await vscode.palette('Kodable: Publish as a web page');
      await vscode.pick('The whole course');
      await vscode.pick('Web page');
      await vscode.notification(/puzzles.html holds 28 lessons/).waitFor();
      assert.match(await lentText(vscode, 'puzzles.html'), /"01-first-roll.map"[^]{200000,}<\/html>\n$/);

      await vscode.page.evaluate("chosenFolder = 'classes'");
      await vscode.palette('Kodable: Make a variant');
      await vscode.pick('The whole course');
      await vscode.page.getByText('Which variant?').waitFor();
      await vscode.page.locator('.quick-input-box input').press('Enter');
      await vscode.notification(/holds variant 2 of 28 lessons/).waitFor();
      assert.match(await lentText(vscode, 'classes/puzzles-variant-2/01-first-roll.map'), /First roll/);
    });

    it("has the other games' levels, stores a player and saves a game", async () => {
      const vscode = await open();
      await vscode.palette('Sokoban: Play the built-in levels');
      await vscode.panel('.level-card');

      await vscode.palette('DroidCo: Open the arena');
      const blue = (await vscode.panel('.side')).locator('.side.team-blue');
      await blue.getByRole('button', { name: 'Choose', exact: true }).click();
      await vscode.page.locator('.quick-input-title', { hasText: 'blue' }).waitFor();
      await vscode.pick('Hunter');
      await blue.getByText('IF-next-is-not-empty').waitFor();

      await vscode.palette('Caves: Play Glimmer Caves');
      const player = new Player(await vscode.panel('input:focus'));
      await player.addPlayer('Cy');
      await player.shows('Dig deep, Cy!');
      await player.button(/First Sparkle/).click();
      await player.reaches('ready');
      await player.walk('R');
      await player.press('ControlOrMeta+s');
      await player.shows('Saved as first-sparkle.cavesave.');
      assert.equal(readSave(await lentText(vscode, 'first-sparkle.cavesave')).value.level, '01-first-sparkle');
    });
  });
