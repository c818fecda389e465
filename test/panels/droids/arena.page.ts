import assert from 'node:assert/strict';
import { Lineup } from '../../../app/droids/lineup';
import { controlArena } from '../../../app/droids/panel';
import { describeResult } from '../../../engine/droids';
import { BLUE, matchOf, RED, stock } from '../../app/droids/support';
import { openPanel } from '../../support/browser';
import { eventually } from '../../support/eventually';
import { MemoryHost, uriOf } from '../../support/memory-host';
import { MemoryPanel } from '../../support/memory-panel';

const BOTH = { 'red.droid': RED, 'blue.droid': BLUE };
const redWith = (word) => RED.replace('turn-right', `turn-right\n    ${word}`);
const BLUE_SKIPPING = BLUE.replace('hack', 'hack\n  skip');
/** Moves Red up into its last block. Blue starts after its last action. */
const INTO_BLOCK = 'z';

/** `choices` are the answers to the Choose buttons, in turn. */
async function openArena({ files = BOTH as Record<string, string>, isSeated = true, choices = [], context = {} } = {}) {
  const host = new MemoryHost(files);
  const lineup = new Lineup(host);
  if (isSeated) for (const team of ['red', 'blue'] as const) lineup.choose(team, { file: uriOf(`${team}.droid`) });
  const panel = new MemoryPanel(host, (session) => controlArena(session, lineup, async () => choices.shift()));
  const page = await openPanel('droids', panel, context);
  await page.locator('.side').first().waitFor();
  const side = (team) => page.locator(`.side.team-${team}`);
  return {
    host,
    panel,
    page,
    side,
    button: (name, team?) => (team ? side(team) : page).getByRole('button', { name, exact: true }),
    type: (keys) => page.keyboard.type(keys),
    press: (key) => page.keyboard.press(key),
    seek: (turn) => page.getByRole('slider').fill(String(turn)),
    expectTitle: (hasText) => page.locator('h1', { hasText }).waitFor(),
    expectSaved: (name, text) => eventually(() => assert.equal(host.disk.get(uriOf(name)), text)),
    expectWords: (team, words) =>
      eventually(async () => assert.equal((await side(team).locator('.line').allTextContents()).join(' '), words)),
  };
}

describe("DroidCo's builder", () => {
  it('makes no file until a button is pressed, and loses nothing when both players type at once', async () => {
    const kept = '// Not to be overwritten\nBEGIN skip END\n';
    const { host, button, type, expectSaved, expectWords } = await openArena({
      files: { 'red.droid': kept },
      isSeated: false,
    });
    await expectWords('red', 'BEGIN END');
    assert.equal(await button('END', 'red').getAttribute('aria-disabled'), 'true');
    assert.equal(host.disk.size, 1);
    await type('dlrkqif;rpsse');
    await expectSaved('red-2.droid', RED);
    await expectSaved('blue.droid', BLUE);
    assert.equal(host.text('red.droid'), kept);
    await type('k');
    await button('not-wall', 'blue').waitFor();
    await type(',');
    await button('hack', 'blue').waitFor();
    assert.equal(host.text('blue.droid'), BLUE);
  });

  it('gives each player an undo of their own, and keeps it while it is hidden', async () => {
    const { page, button, type, expectSaved } = await openArena();
    await type(`${INTO_BLOCK}ajv`);
    await expectSaved('blue.droid', BLUE_SKIPPING);
    await expectSaved('red.droid', RED);
    await type('b.');
    await expectSaved('blue.droid', BLUE);
    await expectSaved('red.droid', redWith('skip'));
    await type('c');
    await expectSaved('red.droid', RED);
    await type('q');
    await expectSaved('red.droid', redWith('move'));
    await page.reload();
    await button('undo', 'red').click();
    await expectSaved('red.droid', RED);
  });

  it('takes a tap once, and two fingers at once', async () => {
    const { page, button, type, expectSaved } = await openArena({ context: { hasTouch: true } });
    await type(INTO_BLOCK);
    await button('skip', 'blue').tap();
    await expectSaved('blue.droid', BLUE_SKIPPING);
    const boxes = [await button('undo', 'blue').boundingBox(), await button('skip', 'red').boundingBox()];
    const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectSaved('blue.droid', BLUE);
    await expectSaved('red.droid', redWith('skip'));
    await type('v');
    await expectSaved('red.droid', RED);
  });

  it('remaps a key for good, swapping it with the button that had it', async () => {
    const { host, page, side, button, press, expectSaved, expectWords } = await openArena();
    await button('Change keys').click();
    await button('skip', 'red').click();
    await press('j');
    await button('Done').click();
    assert.equal(await button('skip', 'blue').getAttribute('aria-keyshortcuts'), 'a');
    await press('j');
    await side('red').locator('.line', { hasText: 'skip' }).waitFor();
    await eventually(() => assert.match(host.text('red.droid'), /skip/));
    await press('ControlOrMeta+z');
    await expectSaved('red.droid', RED);
    host.type('red.droid', 'BEGIN hack END');
    await page.reload();
    await expectWords('red', 'BEGIN hack END');
    await press('j');
    await eventually(() => assert.match(host.text('red.droid'), /hack\s+skip/));
    host.step('red.droid', 'undo');
    await expectWords('red', 'BEGIN hack END');
  });

  it('says why a match cannot start', async () => {
    const { page, button } = await openArena();
    await page.getByLabel('Count').fill('51');
    await page.getByText('A 10 × 10 arena has room for 50 droids a team, not 51.').waitFor();
    assert.equal(await button('Fight!').getAttribute('aria-disabled'), 'true');
  });

  it('takes a stock opponent, a copy of one, a file whose error it shows, or a new program', async () => {
    const { page, side, button, expectSaved } = await openArena({
      files: { ...BOTH, '<b>typo.droid': 'BEGIN\nmvoe\nEND\n' },
      choices: [{ stock: 'turret' }, { file: uriOf('<b>typo.droid') }, {}],
    });
    const choose = async (hasText) => {
      await button('Choose', 'blue').click();
      await side('blue').locator('.names', { hasText }).waitFor();
    };
    await choose('Turret');
    await button('Change a copy').click();
    await expectSaved('blue-2.droid', stock('turret'));
    await choose('<b>typo.droid');
    await side('blue').getByText('Line 2: "mvoe" isn\'t a word that droids know. Did you mean move?').waitFor();
    assert.equal(await page.getByRole('button', { name: 'Fight!' }).getAttribute('aria-disabled'), 'true');
    await choose('New program');
    await button('hack', 'blue').click();
    await expectSaved('blue-3.droid', 'BEGIN\n  hack\nEND\n');
  });
});

describe("DroidCo's match", () => {
  const match = matchOf(RED, BLUE);

  it('plays, with steps, counts, a graph and hacks', async () => {
    const { page, button, seek, expectTitle } = await openArena();
    await page.clock.install();
    await button('Fight!').click();
    await eventually(async () => {
      await page.clock.fastForward(500);
      assert.match(await page.locator('h1').textContent(), /Turn [2-9]/);
    });
    await button('Pause').click();
    const { turn, red, blue, hacks } = match.frames.find((frame) => frame.turn > 12 && frame.hacks.length > 0);
    await seek(turn - 1);
    await button('Step forward').click();
    await eventually(async () => {
      assert.deepEqual(await page.locator('.score').allTextContents(), [`${red}`, `${blue}`]);
      assert.equal(await page.locator('.droid.red').count(), red);
      assert.equal(await page.locator('.bolt').count(), hacks.length);
    });
    await page.getByLabel(`at turn ${turn}, Red has ${red} and Blue has ${blue}`).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.getByText(/(Red|Blue) droid 1 /).waitFor();
    await button('Step back').click();
    await expectTitle(`Turn ${turn - 1}`);
  });

  it('draws a crowded arena', async () => {
    const { page, button, seek, expectTitle } = await openArena({ context: { reducedMotion: 'reduce' } });
    await page.getByLabel('Size', { exact: true }).fill('40');
    await page.getByLabel('Count', { exact: true }).fill('400');
    await button('Fight!').click();
    await seek(10);
    await expectTitle('Turn 10');
    assert.equal(await page.locator('.droid').count(), 800);
  });

  it("lights a clicked droid's line, in the panel and in its file, and again after a reload", async () => {
    const { panel, page, side, button, seek, expectTitle } = await openArena();
    await button('Open red.droid').click();
    await eventually(() => assert.equal(panel.shown.uri, uriOf('red.droid')));
    await button('Fight!').click();
    await seek(3);
    const index = match.frames[3].droids.findLastIndex(({ ran }) => ran.team === 'red' && ran.action === 'move');
    await page.locator('.droid').nth(index).click();
    const expectLit = async () => {
      await expectTitle('Turn 3');
      await side('red').locator('.lit', { hasText: 'move' }).waitFor();
      await page.getByText(`Red droid ${index + 1} `).waitFor();
      await eventually(() => assert.deepEqual(panel.lit, ['move']));
    };
    await expectLit();
    await page.reload();
    await expectLit();
    await page.keyboard.press('Escape');
    await eventually(() => assert.deepEqual(panel.lit, []));
  });

  it('names the winner, and plays a rematch with the same seed or a new one', async () => {
    const { page, button, press, expectTitle } = await openArena();
    const finish = async (start) => {
      await button(start).click();
      await expectTitle('Turn');
      const seed = Number((await page.locator('[data-chip=seed]').textContent()).slice('seed '.length));
      await press('End');
      await page.getByText(describeResult(matchOf(RED, BLUE, seed).result)).waitFor();
      return seed;
    };
    assert.equal(await finish('Fight!'), 1);
    assert.equal(await finish('Rematch'), 1);
    assert.notEqual(await finish('New seed'), 1);
  });

  it('fits a narrow panel, and waits to be played when motion is reduced', async () => {
    const context = { viewport: { width: 300, height: 800 }, reducedMotion: 'reduce' };
    const { page, button, press } = await openArena({ context });
    const expectFit = async () => assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 300);
    await expectFit();
    await button('Change keys').click();
    await expectFit();
    await button('Done').click();
    await button('Fight!').click();
    await button('Play').waitFor();
    await expectFit();
    await press('End');
    await page.getByText(describeResult(match.result)).waitFor();
    await expectFit();
    await button('Programs').click();
    await page.locator('.build').waitFor();
  });

  it('takes Space as a key, keeps Fight! in sight, and fights on Ctrl+Enter from a field', async () => {
    const { page, button, press, expectSaved, expectTitle } = await openArena();
    await button('Change keys').click();
    await button('skip', 'blue').focus();
    await press('Space');
    await press('Space');
    await button('Done').click();
    await press('Space');
    await expectSaved('blue.droid', BLUE_SKIPPING);
    for (const width of [350, 480, 600]) {
      await page.setViewportSize({ width, height: 600 });
      await page.evaluate('scrollTo(0, 0)');
      const { y, height } = await button('Fight!').boundingBox();
      assert.ok(y + height <= 600, `at ${width} px`);
    }
    await page.getByLabel('Seed').fill('7');
    await press('ControlOrMeta+Enter');
    await expectTitle('Turn');
    await page.getByText('seed 7').waitFor();
  });
});
