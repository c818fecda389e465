import assert from 'node:assert/strict';
import { openPreview } from './open-preview';

const WINNER = 'Loop{2}{Right,Down} Up Cond{p}{Right} Up Right Down';

describe("Editing in Kodable's preview", () => {
  it('builds a program by fast clicks, taps and keys, as undoable edits', async () => {
    const { page, button, press, expectCount, expectText, expectStatus } = await openPreview({ 'a.kdbl': '' });
    await expectCount('0/0');
    await page.evaluate(() => {
      for (const name of ['Add Loop', 'Add Right', 'Add Down', 'Add Up', 'Add Left'])
        document.querySelector<HTMLElement>(`[aria-label="${name}"]`).click();
    });
    await expectText('Loop{2}{Right,Down} Up Left');
    await button('Undo').click();
    await expectText('Loop{2}{Right,Down} Up');
    await button('Turn on pink').tap();
    await button('Add Right on pink').tap();
    await press('u', 'r', 'd', 'l', 'Backspace');
    await expectText(WINNER);
    await button('More rounds').click();
    await expectText(/^Loop\{3\}/);
    await press('ControlOrMeta+z');
    await expectText(WINNER);
    await page.getByLabel('Speed').selectOption('16');
    await button('Play').click();
    await expectStatus('You won with 8 boxes!');
  });

  it('adds, reorders and removes by dragging and by keys', async () => {
    const { host, button, press, drag, pointIn, tile, expectText } = await openPreview({ 'a.kdbl': 'Right Down Up' });
    await button('3: Up').waitFor();
    host.type('a.kdbl', 'Right Down');
    await button('3: Up').waitFor({ state: 'detached' });
    await button('2: Down').waitFor();
    await drag(await pointIn('Add Up'), await pointIn('1: Right', 0.1));
    await expectText('Up Right Down');
    await drag(await pointIn('1: Up'), await pointIn('3: Down', 0.9));
    await expectText('Right Down Up');
    await drag(await pointIn('2: Down'), await tile(1, 1));
    await expectText('Right Up');
    await button('1: Right').focus();
    await press('ArrowRight', 'Shift+ArrowLeft');
    await expectText('Up Right');
    await press('Escape', 'f', 'l', 'u', 'd');
    await expectText('Up Right Function\nwith Left Up Down');
  });

  it('paints and resizes a map in its own notation', async () => {
    const { page, button, press, drag, tile, focusBoard, expectText, expectStatus } = await openPreview({
      'digits.map': '// mine\n6 0 0 1\n1 1 7 1 // low\n',
    });
    await expectStatus('This map can be won in 2 boxes.');
    await button('Star').click();
    await page.touchscreen.tap(...(await tile(2, 4)));
    await expectText('// mine\n6 0 0 1\n1 1 7 5 // low');
    await button('More rows').click();
    await expectStatus('This map can be won in 4 boxes.');
    await focusBoard();
    await press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Space');
    await expectStatus('the star at row 3, column 1 is cut off');
    await button('Path').click();
    await drag(await tile(3, 2), await tile(3, 3));
    await expectText('// mine\n6 0 0 1\n1 1 7 5 // low\n5 0 0 1');
    await button('Undo').click();
    await expectText(/\n5 1 1 1/);
  });

  it('empties and refills each move of a loop, and runs only when it is full', async () => {
    const { page, button, expectText, expectStatus } = await openPreview({ 'a.kdbl': 'Up Loop{2}{Right,Down}' });
    await button('Loop move 1: Right').tap();
    await button('Add Left').tap();
    await expectText('Up Loop{2}{Left,Down}');
    await button('Loop move 2: Down').tap();
    await button('Remove this move').tap();
    await expectText('Up Loop{2}{Left,??}');
    await page.reload();
    await expectStatus('fill the empty box');
    assert.ok(await button('Play').isDisabled());
    await button('Add Up').tap();
    await expectText('Up Loop{2}{Left,Up}');
    assert.ok(await button('Play').isEnabled());
    await button('Remove the whole loop').tap();
    await expectText('Up');
  });

  it("empties and refills each of the function's moves, and takes back a function that is still blank", async () => {
    const { button, expectText } = await openPreview({ 'a.kdbl': 'Up' });
    await button('Add Function').tap();
    await expectText('Up Function\nwith ?? ?? ??');
    await button('Remove the whole function').tap();
    await expectText('Up');
    for (const name of ['Add Function', 'Add Left', 'Add Up', 'Add Down', 'Function move 2: Up', 'Remove this move'])
      await button(name).tap();
    await expectText('Up Function\nwith Left ?? Down');
    await button('Function move 2: empty').tap();
    await button('Add Right').tap();
    await expectText('Up Function\nwith Left Right Down');
  });

  it('drags boxes by touch: in, along, into and between slots, and out', async () => {
    const { touchDrag, pointIn, tile, expectText } = await openPreview({ 'a.kdbl': 'Right Loop{2}{Left,Down}' });
    await touchDrag(await pointIn('Add Up'), await pointIn('1: Right', 0.1));
    await expectText('Up Right Loop{2}{Left,Down}');
    await touchDrag(await pointIn('1: Up'), await pointIn('2: Right', 0.9));
    await expectText('Right Up Loop{2}{Left,Down}');
    await touchDrag(await pointIn('Loop move 1: Left'), await pointIn('Loop move 2: Down'));
    await expectText('Right Up Loop{2}{Down,Left}');
    await touchDrag(await pointIn('Loop move 1: Down'), await tile(1, 1));
    await expectText('Right Up Loop{2}{??,Left}');
    await touchDrag(await pointIn('1: Right'), await pointIn('Loop move 1: empty'));
    await expectText('Up Loop{2}{Right,Left}');
    await touchDrag(await pointIn('Loop move 2: Left'), await pointIn('1: Up', 0.1));
    await expectText('Left Up Loop{2}{Right,??}');
  });
});
