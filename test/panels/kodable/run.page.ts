import assert from 'node:assert/strict';
import { toPanel } from '../../../app/common/messages';
import { pictureJob } from '../../../app/kodable/jobs';
import { PALETTES } from '../../../art/kodable/palette';
import { MEADOW } from '../../app/kodable/memory-preview';
import { newPage, setTheme, THEMES } from '../../support/browser';
import { caseText, mapOf } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { MemoryHost } from '../../support/memory-host';
import { openPreview } from './open-preview';

const THREE_MOVES = { 'a.kdbl': 'Right Down Right' };

describe("A run in Kodable's preview", () => {
  it('shows the title as text, and rolls to the end unasked', async () => {
    const { page, expectStatus } = await openPreview(THREE_MOVES, { reducedMotion: 'no-preference' });
    assert.equal(await page.locator('h1').textContent(), '<b>Meadow</b> & "co"');
    await page.getByLabel('Speed').selectOption('16');
    await expectStatus('The ball stops at row 4, column 6 with 1 of 3 stars');
  });

  it('steps, scrubs and changes speed by keys, says each move, and lights its instruction', async () => {
    const { page, panel, button, press, focusBoard, expectCount, expectStatus } = await openPreview(THREE_MOVES, {
      reducedMotion: 'no-preference',
    });
    await focusBoard();
    await press('Home', ']', ']');
    await expectCount('0/3');
    assert.equal(await page.getByLabel('Speed').inputValue(), '4');
    await page.locator('.ball').waitFor();
    const firstFrame = await page.locator('.board-view').innerHTML();
    await press('ArrowRight', 'ArrowRight');
    await expectStatus('Move 2: Down to row 4, column 4.');
    await eventually(() => assert.deepEqual(panel.lit, ['Down']));
    await press('End');
    await page.locator('[data-chip=stars]', { hasText: '1/3' }).waitFor();
    await press('ArrowLeft');
    await expectCount('2/3');
    await page.getByRole('slider').fill('1');
    await expectStatus('Move 1: Right');
    await press('Space');
    await expectCount('3/3');
    await button('Play').waitFor();
    await button('Restart').tap();
    await expectCount('0/3');
    assert.equal(await page.locator('.board-view').innerHTML(), firstFrame);
  });

  it('shows the whole path as it is typed, and keeps it while the syntax is broken', async () => {
    const { host, page, expectStatus } = await openPreview(THREE_MOVES);
    host.type('a.kdbl', 'Right Left Right Up');
    await page.locator('.trail [data-pass="3"]').waitFor();
    await page.locator('.failure-mark').waitFor();
    host.type('a.kdbl', 'Right Left Right Up Loop{');
    await expectStatus('Line 1:');
    assert.equal(await page.locator('.button.play').getAttribute('aria-disabled'), 'true');
    assert.equal(await page.locator('.trail [data-pass]').count(), 3);
  });

  it('lights the path of the instruction at the cursor, and selects the instruction of a clicked path', async () => {
    const { page, panel, tile, expectCount } = await openPreview(THREE_MOVES);
    await expectCount('0/3');
    panel.page.line.send(toPanel.cursor, 'Right Do'.length);
    await page.locator('.trail-glow[d="M3.5 1.5L3.5 1.5L3.5 3.5"]').waitFor({ state: 'attached' });
    await page.mouse.click(...(await tile(2, 3)));
    await eventually(() => assert.equal(panel.shown?.selected, 'Right'));
  });

  it('takes the colours of each theme, and fits a narrow panel', async () => {
    const { page, expectStatus } = await openPreview({
      'a.kdbl': 'Loop{2}{Right,Down} Up Cond{p}{Right} Up Right Down',
    });
    await page.getByRole('slider').fill('6');
    await expectStatus('Move 6: on pink');
    for (const theme of THEMES.toReversed()) {
      await setTheme(page, theme);
      await page.locator(`.scenery rect[fill="${PALETTES[theme].grass}"]`).waitFor();
    }
    await page.setViewportSize({ width: 320, height: 860 });
    await page.waitForFunction('innerWidth === 320 && document.documentElement.scrollWidth <= innerWidth');
  });

  it('jumps from move to move when motion is reduced', async () => {
    const { page, button } = await openPreview({ 'a.kdbl': 'Right Down Left' });
    await page.getByLabel('Speed').selectOption('4');
    await page.locator('.ball').waitFor();
    const seen = page.evaluate(async () => {
      const places = new Set<string>();
      while (!document.querySelector('.ball.dazed')) {
        places.add(/\((.*?)\)/.exec(document.querySelector('.ball').getAttribute('transform'))[1]);
        await new Promise(requestAnimationFrame);
      }
      return [...places];
    });
    await button('Play').click();
    const places = await seen;
    assert.equal(places[0], '1.5 1.5');
    assert.deepEqual(
      places.filter((place) => !['1.5 1.5', '3.5 1.5', '3.5 3.5'].includes(place)),
      [],
    );
  });

  it('comes back on the same step and speed', async () => {
    const { page, button, expectCount, expectStatus } = await openPreview(THREE_MOVES, {
      reducedMotion: 'no-preference',
    });
    await page.getByLabel('Speed').selectOption('4');
    await page.getByRole('slider').fill('2');
    await expectCount('2/3');
    await page.reload();
    await expectStatus('Move 2: Down');
    await button('Play').waitFor();
    assert.equal(await page.getByLabel('Speed').inputValue(), '4');
  });

  it('on a large map follows the ball close up, and zooms, pans and fits', async () => {
    const { page, button, press, tile, drag } = await openPreview({
      'a.kdbl': 'Right Down',
      'a.map': caseText('large', 'maze-301x301.map'),
    });
    await page.locator('.board-view.pannable').waitFor();
    const [x, y] = await tile(5, 5);
    await drag([x + 100, y + 100], [x + 20, y + 40]);
    await eventually(async () =>
      assert.deepEqual((await tile(5, 5)).map(Math.round), [x - 80, y - 60].map(Math.round)),
    );
    await button('Follow').click();
    await button('Fit').click();
    await page.locator('.board-view:not(.pannable)').waitFor();
    await press('+');
    await page.locator('.board-view.pannable').waitFor();
  });

  it('is exported as a picture that plays by itself', async () => {
    const input = { name: 'a.kdbl', map: mapOf(MEADOW), programText: 'Right Down Left' };
    const page = await newPage();
    await page.setContent(await new MemoryHost().jobs.run(pictureJob, input));
    const ballAt = await page
      .locator('svg')
      .first()
      .evaluate((svg: SVGSVGElement) =>
        [0, 3].map((seconds) => {
          svg.setCurrentTime(seconds);
          const { e, f } = svg.querySelector<SVGGElement>('#ball').transform.animVal[0].matrix;
          return [e, f];
        }),
      );
    assert.deepEqual(ballAt, [
      [1.5, 1.5],
      [3.5, 3.5],
    ]);
  });
});
