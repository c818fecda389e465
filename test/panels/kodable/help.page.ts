import assert from 'node:assert/strict';
import { toPreview } from '../../../app/kodable/messages';
import { askForHint } from '../../../app/kodable/panel';
import { eventually } from '../../support/eventually';
import { uriOf } from '../../support/memory-host';
import { openPreview } from './open-preview';

describe("Help in Kodable's preview", () => {
  it('gives a hint a rung at a time', async () => {
    const { press, focusBoard, button, expectStatus, expectText } = await openPreview({ 'a.kdbl': 'Right Up' });
    await focusBoard();
    await press('End');
    await expectStatus("can't roll Up");
    await button('Hint').click();
    await button('Show the next step').click();
    await button('Show the whole answer').waitFor();
    await button('Do it for me').click();
    await expectText(/^Right (?!Up)\S+$/);
    await button('Hint').waitFor();
  });

  it('rolls from the start when a debug session begins, even after the ball has finished', async () => {
    const { panel, page, press, focusBoard, expectStatus } = await openPreview({ 'a.kdbl': 'Right Up' });
    await focusBoard();
    await press('End');
    await expectStatus("can't roll Up");
    await page.evaluate(`new MutationObserver(() => (window.hasRolled ||= document.body.textContent.includes('Move 1: Right')))
      .observe(document.body, { subtree: true, childList: true, characterData: true })`);
    panel.page.line.send(toPreview.debugged, { uri: uriOf('a.kdbl'), moves: 2, isOver: false, isFirst: true });
    await page.waitForFunction('window.hasRolled');
    await expectStatus("can't roll Up");
  });

  it("opens a hint for the host's command, a rung higher when asked again, until the text or the program changes", async () => {
    const { host, panel, page, button, expectStatus } = await openPreview({
      'a.kdbl': '// Go!\nRight Up',
      'b.kdbl': 'load a.map\nRight',
    });
    askForHint(panel.page);
    await button('Show the next step').waitFor();
    assert.equal(await page.locator('.box.hinted').getAttribute('aria-label'), '2: Up');
    askForHint(panel.page);
    await button('Do it for me').waitFor();
    host.type('a.kdbl', 'Right');
    await button('Hint').waitFor();
    await button('Hint').tap();
    await expectStatus('Good so far');
    panel.turnTo(uriOf('b.kdbl'));
    await button('Hint').waitFor();
    assert.equal(host.text('a.kdbl'), 'Right');
    await button('Hint').tap();
    for (const name of ['Show the next step', 'Show the whole answer', 'Write it for me']) await button(name).tap();
    await expectStatus('This program wins');
    host.configure({ 'teacher.hints': 'none' });
    await button('Hint').waitFor({ state: 'detached' });
  });

  it('under "predict first" holds back the path and the error until Play', async () => {
    const { host, page, predictions, button, expectStatus } = await openPreview({ 'a.kdbl': 'Right' });
    await button('Solve map').waitFor();
    host.configure({ 'teacher.predictFirst': true, 'teacher.hideAnswers': true });
    await button('Solve map').waitFor({ state: 'detached' });
    host.type('a.kdbl', 'Right Down Left');
    await button('3: Left').waitFor();
    await expectStatus('Make your guess');
    assert.equal(await page.locator('.trail path, .failure-mark, .box.failed').count(), 0);
    await page.getByLabel('Speed').selectOption('16');
    await button('Play').click();
    await expectStatus("can't roll Left");
    await eventually(() =>
      assert.ok(predictions.isReleased(uriOf('a.kdbl'), { program: 'Right Down Left', map: host.text('a.map') })),
    );
    host.configure({ 'teacher.predictFirst': false, 'teacher.hideAnswers': false });
    await button('Solve map').waitFor();
  });

  it('offers the next lesson after a win', async () => {
    const { asked, button } = await openPreview({
      '01-first-roll.kdbl': 'Right',
      '01-first-roll.map': '@b-t',
      '02-round-the-corner.kdbl': '',
      '02-round-the-corner.map': '@-\n*t',
    });
    await button('Next lesson').click();
    await eventually(() => assert.deepEqual(asked, [['openLesson', uriOf('02-round-the-corner.kdbl')]]));
  });
});
