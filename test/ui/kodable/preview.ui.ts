import assert from 'node:assert/strict';
import { PALETTES } from '../../../art/kodable/palette';
import { caseText } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { THEMES, useWorkbench } from '../../support/workbench';

const MAP = `// title: <b>Meadow</b> & "co"
// boxes: 9
***********
*@--***b--*
***-***-*-*
***-b-*-*-*
*****p--*t*
*****-*****
*****b*****
***********
`;
const WINNER = 'Loop{2}{Right,Down} Up Cond{p}{Right} Up Right Down';

describe('The Kodable preview', () => {
  const files = {
    'a.map': MAP,
    'a.kdbl': 'Right Down Right',
    'digits.map': '// mine\n6 0 0 1\n1 1 7 1 // low\n',
    'big.map': caseText('large', 'maze-301x301.map'),
    'big.kdbl': 'Right Down',
  };
  const vscode = useWorkbench({ files, open: 'a.kdbl', context: { hasTouch: true } });
  let panel;
  const button = (name) => panel.getByRole('button', { name, exact: true });
  const press = (key) => vscode.page.keyboard.press(key);
  const expectStatus = (text) => panel.getByRole('status').filter({ hasText: text }).first().waitFor();
  const expectCount = (text) => panel.locator('.scrubber .count').getByText(text, { exact: true }).waitFor();
  const atRest = () => button('Play').waitFor();
  const focusBoard = () => panel.locator('.board-view').focus();
  const setProgram = async (text) => {
    await vscode.setText('a.kdbl', text);
    await vscode.expectText('a.kdbl', text);
  };
  /** The point on the page at the middle of a tile. */
  const tile = async (row, column) => {
    const { x, y } = await panel.locator('.sprites svg').boundingBox();
    const inside = await panel
      .locator('.sprites svg')
      .evaluate(
        ({ viewBox: { baseVal: box }, clientWidth }, at) =>
          at.map((value, axis) => ((value - [box.x, box.y][axis]) * clientWidth) / box.width),
        [column - 0.5, row - 0.5],
      );
    return [x + inside[0], y + inside[1]] as const;
  };
  const drag = async (from, to) => {
    await vscode.page.mouse.move(...from);
    await vscode.page.mouse.down();
    await vscode.page.mouse.move(to[0], to[1], { steps: 6 });
    await vscode.page.mouse.up();
  };
  const pointIn = async (locator, across = 0.5) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width * across, y + height / 2] as const;
  };

  it('opens from the title bar, and shows the title as text', async () => {
    await vscode.page.getByRole('button', { name: /^Open preview to the side/ }).click();
    panel = await vscode.panel();
    assert.equal(await panel.locator('h1').textContent(), '<b>Meadow</b> & "co"');
    await expectStatus('The ball stops at row 4, column 6 with 1 of 3 stars');
    await vscode.palette('View: Close Primary Side Bar');
  });

  it('steps, scrubs and changes speed by keys, says each move, and lights it in the editor', async () => {
    await focusBoard();
    await press('Home');
    await expectCount('0/3');
    const firstFrame = await panel.locator('.board-view').innerHTML();
    await press('ArrowRight');
    await press('ArrowRight');
    await expectStatus('Move 2: Down to row 4, column 4.');
    await vscode.editor('a.kdbl').locator('[class*="TextEditorDecorationType"]').first().waitFor();
    await press('End');
    await panel.locator('[data-chip=stars]', { hasText: '1/3' }).waitFor();
    await press('ArrowLeft');
    await expectCount('2/3');
    await panel.getByRole('slider').fill('1');
    await expectStatus('Move 1: Right');
    await press(']');
    await press(']');
    assert.equal(await panel.getByLabel('Speed').inputValue(), '4');
    await press('Space');
    await expectCount('3/3');
    await atRest();
    await button('Restart').tap();
    await expectCount('0/3');
    assert.equal(await panel.locator('.board-view').innerHTML(), firstFrame);
  });

  it('shows the whole path as it is typed, and keeps it while the syntax is broken', async () => {
    await setProgram('Right Left Right Up');
    await panel.locator('.trail [data-pass="3"]').waitFor();
    await panel.locator('.failure-mark').waitFor();
    await vscode.page.keyboard.insertText(' Loop{');
    await expectStatus('Line 1:');
    assert.equal(await panel.locator('.trail [data-pass]').count(), 3);
    await vscode.screenshot('preview-broken');
  });

  it('lights the path of the instruction at the cursor, and selects the instruction of a clicked path', async () => {
    await setProgram('Right Down Right');
    await expectCount(/\/3$/);
    await vscode.editor('a.kdbl').getByText('Down', { exact: true }).click();
    await panel.locator('.trail-glow[d="M3.5 1.5L3.5 1.5L3.5 3.5"]').waitFor({ state: 'attached' });
    await vscode.page.mouse.click(...(await tile(2, 3)));
    await vscode.palette('View: Focus First Editor Group');
    await vscode.page.locator('.statusbar-item', { hasText: 'Col 6 (5 selected)' }).waitFor();
  });

  it('builds a program by fast clicks, taps and keys, as undoable edits', async () => {
    await setProgram('');
    await expectCount('0/0');
    await panel.evaluate(() => {
      for (const name of ['Add Loop', 'Add Right', 'Add Down', 'Add Up', 'Add Left'])
        document.querySelector<HTMLElement>(`[aria-label="${name}"]`).click();
    });
    await vscode.expectText('a.kdbl', 'Loop{2}{Right,Down} Up Left');
    await button('Undo').click();
    await vscode.expectText('a.kdbl', 'Loop{2}{Right,Down} Up');
    await button('Turn on pink').tap();
    await button('Add Right on pink').tap();
    for (const key of ['u', 'r', 'd', 'l', 'Backspace']) await press(key);
    await vscode.expectText('a.kdbl', WINNER);
    await button('More rounds').click();
    await vscode.expectText('a.kdbl', /^Loop\{3\}/);
    await press('ControlOrMeta+z');
    await vscode.expectText('a.kdbl', WINNER);
    await expectStatus('You won with 8 boxes!');
  });

  it('looks right in every theme, and at a narrow width', async () => {
    await panel.getByRole('slider').fill('6');
    await expectStatus('Move 6: on pink');
    for (const theme of Object.keys(THEMES).reverse() as (keyof typeof THEMES)[]) {
      await vscode.setTheme(theme, panel);
      await panel.locator(`.scenery rect[fill="${PALETTES[theme].grass}"]`).waitFor();
      await vscode.screenshot(`preview-${theme}`);
    }
    await vscode.page.setViewportSize({ width: 700, height: 860 });
    await eventually(async () =>
      assert.ok(await panel.evaluate(() => innerWidth < 340 && document.documentElement.scrollWidth <= innerWidth)),
    );
    await vscode.screenshot('preview-narrow');
    await vscode.page.setViewportSize({ width: 1400, height: 860 });
    await eventually(async () => assert.ok(await panel.evaluate(() => innerWidth > 600)));
  });

  it('adds, reorders and removes by dragging and by keys', async () => {
    await setProgram('Right Down');
    await button('2: Down').waitFor();
    await button('3: Up').waitFor({ state: 'detached' });
    await drag(await pointIn(button('Add Up')), await pointIn(button('1: Right'), 0.1));
    await vscode.expectText('a.kdbl', 'Up Right Down');
    await drag(await pointIn(button('1: Up')), await pointIn(button('3: Down'), 0.9));
    await vscode.expectText('a.kdbl', 'Right Down Up');
    await drag(await pointIn(button('2: Down')), await tile(1, 1));
    await vscode.expectText('a.kdbl', 'Right Up');
    await button('1: Right').focus();
    for (const key of ['ArrowRight', 'Shift+ArrowLeft']) await press(key);
    await vscode.expectText('a.kdbl', 'Up Right');
    for (const key of ['Escape', 'f', 'l', 'u', 'd']) await press(key);
    await vscode.expectText('a.kdbl', 'Up Right Function\nwith Left Up Down');
  });

  it('gives a hint a rung at a time', async () => {
    await setProgram('Right Up');
    await expectStatus("can't roll Up");
    await button('Hint').click();
    await button('Show the next step').click();
    await button('Show the whole answer').waitFor();
    await vscode.screenshot('preview-hint');
    await button('Do it for me').click();
    await vscode.expectText('a.kdbl', /^Right (?!Up)\S+$/);
    await button('Hint').waitFor();
  });

  it('under "predict first" holds back the path and the error until Play', async () => {
    vscode.configure({ 'kodable.teacher.predictFirst': true, 'kodable.teacher.hideAnswers': true });
    await button('Solve map').waitFor({ state: 'detached' });
    await setProgram('Right Down Left');
    await button('3: Left').waitFor();
    await expectStatus('Make your guess');
    assert.equal(await panel.locator('.trail path, .failure-mark, .box.failed').count(), 0);
    await button('Play').click();
    await expectStatus("can't roll Left");
    await vscode.editor('a.kdbl').locator('.squiggly-error').waitFor();
    vscode.configure({ 'kodable.teacher.predictFirst': false, 'kodable.teacher.hideAnswers': false });
    await button('Solve map').waitFor();
  });

  it('jumps from move to move when motion is reduced', async () => {
    await vscode.page.emulateMedia({ reducedMotion: 'reduce' });
    await eventually(async () => assert.ok(await panel.evaluate(() => matchMedia('(prefers-reduced-motion)').matches)));
    await button('Restart').click();
    const seen = panel.evaluate(async () => {
      const places = new Set();
      while (!document.querySelector('.ball.dazed')) {
        places.add(/\((.*?)\)/.exec(document.querySelector('.ball').getAttribute('transform'))[1]);
        await new Promise(requestAnimationFrame);
      }
      return [...places];
    });
    await button('Play').click();
    assert.deepEqual(
      (await seen).filter((place) => !['1.5 1.5', '3.5 1.5', '3.5 3.5'].includes(place)),
      [],
    );
    await vscode.page.emulateMedia({ reducedMotion: 'no-preference' });
  });

  it('comes back on the same file, step and speed after being hidden and after a reload', async () => {
    await vscode.palette('File: Save All');
    await panel.getByRole('slider').fill('2');
    await expectCount('2/3');
    const expectSamePlace = async () => {
      panel = await vscode.panel();
      await expectStatus('Move 2: Down');
      assert.equal(await panel.getByLabel('Speed').inputValue(), '4');
    };
    await vscode.page.locator('.tab', { hasText: 'Preview a.kdbl' }).click();
    await vscode.palette('File: New Untitled Text File');
    await eventually(() => assert.ok(panel.isDetached()));
    await vscode.palette('View: Close Editor');
    await expectSamePlace();
    await vscode.reload();
    await expectSamePlace();
  });

  it('exports a run that plays by itself', async () => {
    await button('Export picture').click();
    await vscode.pick('Animated run');
    await vscode.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await vscode.notification('Saved a.svg').waitFor();
    await vscode.palette('Notifications: Clear All Notifications');
    const ballAt = await panel.evaluate((text) => {
      const svg = document.body.appendChild(
        new DOMParser().parseFromString(text, 'image/svg+xml').documentElement,
      ) as unknown as SVGSVGElement;
      const places = [0, 3].map((seconds) => {
        svg.setCurrentTime(seconds);
        const { e, f } = svg.querySelector<SVGGElement>('#ball').transform.animVal[0].matrix;
        return [e, f];
      });
      svg.remove();
      return places;
    }, vscode.read('a.svg'));
    assert.deepEqual(ballAt, [
      [1.5, 1.5],
      [3.5, 3.5],
    ]);
  });

  it('follows the active editor to a map, and paints and resizes it in its own notation', async () => {
    await vscode.focusEditor('a.kdbl');
    await vscode.openFile('digits.map');
    await expectStatus('This map can be won in 2 boxes.');
    await button('Star').click();
    await vscode.page.touchscreen.tap(...(await tile(2, 4)));
    await vscode.expectText('digits.map', '// mine\n6 0 0 1\n1 1 7 5 // low');
    await button('More rows').click();
    await expectStatus('This map can be won in 4 boxes.');
    await focusBoard();
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Space']) await press(key);
    await expectStatus('the star at row 3, column 1 is cut off');
    await vscode.screenshot('preview-painter');
    await button('Path').click();
    await drag(await tile(3, 2), await tile(3, 3));
    await vscode.expectText('digits.map', '// mine\n6 0 0 1\n1 1 7 5 // low\n5 0 0 1');
    await button('Undo').click();
    await vscode.expectText('digits.map', /\n5 1 1 1/);
  });

  it('on a large map follows the ball close up, and zooms, pans and fits', async () => {
    await vscode.focusEditor('digits.map');
    await vscode.openFile('big.kdbl');
    await panel.locator('.board-view.pannable').waitFor();
    await vscode.screenshot('preview-big');
    const [x, y] = await tile(5, 5);
    await drag([x + 100, y + 100], [x + 20, y + 40]);
    await eventually(async () =>
      assert.deepEqual((await tile(5, 5)).map(Math.round), [x - 80, y - 60].map(Math.round)),
    );
    await button('Follow').click();
    await button('Fit').click();
    await panel.locator('.board-view:not(.pannable)').waitFor();
    await vscode.screenshot('preview-big-fitted');
    await press('+');
    await panel.locator('.board-view.pannable').waitFor();
  });
});
