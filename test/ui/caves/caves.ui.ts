import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSave } from '../../../engine/caves/stored/save';
import { eventually } from '../../support/eventually';
import { writeFiles } from '../../support/folder';
import { THEMES, useWorkbench } from '../../support/workbench';
import { CavePanel, routeOf } from './support';

const ZOO = `// Everything in one cave.
16 9
T T  T  T  T  T  T T T T T T T T  T T
T S  Kr Kg *  Lr D D @ D W P P Bl P T
T D  D  D  D  W  D * @ D W P P P  P T
T Ky Kb D  D  Lg D D D D W W W W  W T
T D  D  D  D  Ly D M M D W P P Fr P T
T D  A  A  D  Lb D P P D W W W W  W T
T D  A  D  D  W  D D D D W P G P  P T
T D  D  D  D  W  D D D E W P P P  P T
T T  T  T  T  T  T T T T T T T T  T T
title: <b>Zoo</b>
time: 900
diamonds: 1
amoeba-rate: 100000
`;
const CORRIDOR = `120 2\nS${'D'.repeat(118)}W\nE${'W'.repeat(119)}\ntime: 900\ndiamonds: 0\ntick: 10`;
const KEPT = {
  'cut.cavesave': '{"format": "kodable-cave-save", "vers',
  'newer.cavesave': '{"format": "kodable-cave-save", "version": 2}',
};
const NAME = '<i>Ada</i> & co';

const savedGame = (vscode, name) => eventually(() => readSave(vscode.read(name)).value.game);

describe('Caves, in Restricted Mode', () => {
  const vscode = useWorkbench({ files: { 'zoo.cave': ZOO, ...KEPT }, mode: 'restricted', context: { hasTouch: true } });
  const store = () => join(vscode.home, 'data', 'User', 'globalStorage', 'grid-puzzles.kodable', 'caves');
  let panel: CavePanel;

  it('opens from the palette, and asks for a name', async () => {
    panel = await CavePanel.open(vscode);
    await panel.frame.locator('input:focus').waitFor();
    await vscode.screenshot('caves-welcome');
    await panel.addPlayer(' ');
    await panel.shows('Type a name.');
    await panel.addPlayer(NAME);
    await panel.shows(`Dig deep, ${NAME}!`);
    assert.equal(await panel.frame.locator('.level-card.locked').count(), 11);
  });

  it('wins level 1 by keys alone, with a sign when the exit opens', async () => {
    await panel.frame.locator('.level-card:focus').waitFor();
    await panel.press('Enter');
    await panel.reaches('ready');
    await panel.shows('Dig to the diamonds.');
    await panel.walk(routeOf(1).slice(0, -1));
    await panel.frame.locator('.exit-open').waitFor();
    assert.deepEqual([await panel.chip('diamonds'), await panel.chip('score')], ['Diamonds: 6/6', 'Score: 60']);
    await vscode.screenshot('caves-exit-open');
    await panel.walk('R');
    await panel.shows('A new high score!');
    await panel.frame.locator('[aria-label="Next level"]:focus').waitFor();
    await panel.frame.locator('.ending').evaluate((ending) => ending.getAnimations()[0]?.finished.then(() => {}));
    await vscode.screenshot('caves-won');
  });

  it('loses level 2 under a boulder, restarts at once and wins it', async () => {
    await panel.press('Enter');
    await panel.shows('2. Heads Up');
    await panel.walk('RRRRD');
    await panel.frame.getByRole('dialog').getByText('A boulder fell on you.').waitFor();
    await panel.press('r');
    await panel.reaches('ready');
    await panel.walk(routeOf(2));
    await panel.button('Next level').click();
    await panel.shows('3. Heave Ho');
  });

  it('pauses when it loses the focus, and comes back as it was when hidden or reloaded', async () => {
    await panel.walk('DDR');
    await vscode.page.locator('.explorer-folders-view').click();
    await panel.reaches('paused');
    await vscode.screenshot('caves-paused');
    const state = async () => [await panel.place(), await panel.chip('time'), await panel.chip('diamonds')];
    const before = await state();
    await vscode.openFile('cut.cavesave');
    await eventually(() => assert.ok(panel.frame.isDetached()));
    await vscode.page.getByRole('tab', { name: 'Glimmer Caves' }).click();
    panel = await CavePanel.of(vscode, '[data-phase="paused"]');
    assert.deepEqual(await state(), before);
    await vscode.reload();
    panel = await CavePanel.of(vscode, '[data-phase="paused"]');
    assert.deepEqual(await state(), before);
  });

  it('saves, and loads the same game again', async () => {
    await panel.button('Save').click();
    await panel.chooseFile('mine.cavesave');
    assert.equal((await savedGame(vscode, 'mine.cavesave')).diamonds, 1);
    await panel.shows('Saved as mine.cavesave.');
    await panel.button('Restart').click();
    await panel.isAt([3, 3]);
    await panel.press('ControlOrMeta+o');
    await panel.chooseFile('mine.cavesave');
    await panel.isAt([5, 4]);
    await panel.shows('3. Heave Ho');
  });

  it('reports and keeps a damaged or newer save', async () => {
    await panel.button('Load').click();
    await panel.chooseFile('cut.cavesave');
    await vscode.notification('cut.cavesave: This save is damaged').waitFor();
    await panel.button('Save').click();
    await panel.chooseFile('newer.cavesave');
    await vscode.page.locator('.quick-input-widget', { hasText: 'already exists' }).waitFor();
    await panel.press('Enter');
    await vscode.notification('newer.cavesave: This save comes from a newer Kodable').waitFor();
    for (const [name, text] of Object.entries(KEPT)) assert.equal(vscode.read(name), text);
    await vscode.palette('Notifications: Clear All Notifications');
  });

  it('keeps the scores of two windows', async () => {
    await panel.button('Menu').click();
    await panel.button(/First Sparkle/).click();
    await panel.walk(routeOf(1).slice(0, -1));
    await panel.press('Space');

    const second = await vscode.newWindow();
    const other = await CavePanel.open(second);
    await other.button('Players').click();
    await other.addPlayer('Bo');
    await other.shows('Dig deep, Bo!');
    await other.button(/First Sparkle/).click();
    await other.walk(routeOf(1).slice(0, -1));

    await panel.button('Carry on').click();
    await Promise.all([panel.walk('R'), other.walk('R')]);
    for (const each of [panel, other]) {
      await each.button('Menu').click();
      await eventually(async () => assert.deepEqual((await each.scores()).sort(), [NAME, NAME, 'Bo']));
    }
    await second.page.close();
    await vscode.screenshot('caves-scores');
  });

  it('reports and keeps damaged and newer records, and deletes a player but not their score', async () => {
    const records = { 'cut.json': '{"format": "kod', 'newer.json': '{"format": "kodable-cave-record", "version": 2}' };
    writeFiles(store(), records);
    await panel.button('Players').click();
    await panel.button('Delete Bo').click();
    await vscode.screenshot('caves-delete');
    await panel.button('Delete').click();
    await panel.button('Delete Bo').waitFor({ state: 'detached' });
    await panel.shows('1 file is damaged and 1 file needs a newer Kodable');
    await vscode.screenshot('caves-players');
    assert.ok((await panel.scores()).includes('Bo'));
    for (const [name, text] of Object.entries(records)) assert.equal(readFileSync(join(store(), name), 'utf8'), text);
    assert.ok(readdirSync(store()).every((name) => name.endsWith('.json')));
    await panel.button('Levels').click();
    await vscode.screenshot('caves-levels');
  });

  it('highlights a file and plays it from its lens, by keys and by touch', async () => {
    await vscode.palette('View: Close All Editors');
    await vscode.openFile('zoo.cave');
    await eventually(async () => {
      const tokens = vscode.editor('zoo.cave').locator('.view-line span span');
      assert.ok(new Set(await tokens.evaluateAll((all) => all.map(({ className }) => className))).size >= 7);
    });
    await (await vscode.lens('zoo.cave', 'Play this cave')).click();
    panel = await CavePanel.of(vscode, '.play');
    await panel.shows('<b>Zoo</b>');
    await panel.walk('RR');
    await panel.frame.getByRole('img', { name: '1 red key' }).waitFor();
    await panel.button('Right').tap();
    await panel.isAt([2, 5]);
    await panel.press('l');
    await panel.shows('Right: red door.');
  });

  it('follows the theme', async () => {
    const looks = new Set();
    for (const theme of Object.keys(THEMES)) {
      await vscode.setTheme(theme as keyof typeof THEMES, panel.frame);
      await eventually(async () => {
        const corner = await panel.frame
          .locator('canvas')
          .evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data.join());
        assert.ok(!looks.has(corner));
        looks.add(corner);
      });
      await vscode.screenshot(`caves-${theme}`);
    }
    await vscode.setTheme('dark', panel.frame);
  });

  it('fits a narrow panel', async () => {
    await vscode.page.setViewportSize({ width: 900, height: 700 });
    await panel.frame.waitForFunction(() => innerWidth < 340);
    await panel.frame.waitForFunction(
      () => document.body.scrollWidth <= innerWidth && document.body.scrollHeight <= innerHeight,
    );
    await vscode.screenshot('caves-narrow');
    await panel.button('Menu').click();
    await vscode.screenshot('caves-narrow-menu');
    await panel.button('Back to the game').click();
    await vscode.page.setViewportSize({ width: 1400, height: 860 });
  });

  it('follows edits of the file, and repeats a held key while the view scrolls', async () => {
    await vscode.setText('zoo.cave', '2 1\nS ?');
    await panel.shows(/zoo\.cave, line 2: /);
    await vscode.screenshot('caves-fault');
    await vscode.setText('zoo.cave', CORRIDOR);
    await panel.isAt([1, 1]);
    await panel.frame.locator('canvas').click();
    await vscode.page.keyboard.down('d');
    await panel.isAt([1, 119]);
    await vscode.page.keyboard.up('d');
    const showsHelmet = () => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff3fd2ff);
    };
    await panel.frame.waitForFunction(showsHelmet);
  });
});

describe("Caves, in the browser's worker, with reduced motion", () => {
  const vscode = useWorkbench({ mode: 'web', context: { reducedMotion: 'reduce' } });

  it('saves a level half way, loads it and wins', async () => {
    const panel = await CavePanel.open(vscode);
    await panel.addPlayer('Cy');
    await panel.button(/First Sparkle/).click();
    await panel.walk(routeOf(1).slice(0, 3));
    await panel.press('ControlOrMeta+s');
    await panel.chooseFile('web.cavesave');
    assert.equal((await savedGame(vscode, 'web.cavesave')).diamonds, 1);
    await panel.button('Restart').click();
    await vscode.palette('Caves: Load a saved game');
    await panel.chooseFile('web.cavesave');
    await panel.reaches('paused');
    await panel.button('Carry on').click();
    await panel.walk(routeOf(1).slice(3));
    await panel.shows('A new high score!');
  });

  it('starts a new cave that can be played', async () => {
    await vscode.palette('Caves: New cave');
    await vscode.page.locator('.codelens-decoration a', { hasText: 'Play this cave' }).click();
    await (await CavePanel.of(vscode, '[data-phase="ready"]')).shows('My Cave');
  });
});
