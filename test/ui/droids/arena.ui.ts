import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeResult } from '../../../engine/droids/match/fight';
import { recordMatch } from '../../../engine/droids/match/record';
import { DEFAULT_SETTINGS } from '../../../engine/droids/match/settings';
import { brainFor } from '../../engine/droids/support';
import { ROOT } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { THEMES, useWorkbench } from '../../support/workbench';

const stock = (name) => readFileSync(join(ROOT, 'examples', 'droids', `${name}.droid`), 'utf8');
const matchOf = (red, blue, seed = 1) => recordMatch(brainFor(red), brainFor(blue), { ...DEFAULT_SETTINGS, seed });

const RED =
  'BEGIN\n  WHILE-next-is-empty\n    move\n  END\n  hack\n  IF-next-is-not-enemy\n    turn-right\n  END\nEND\n';
const BLUE = 'BEGIN\n  WHILE-next-is-not-enemy\n    turn-left\n  END\n  hack\nEND\n';

function useArena(options) {
  const vscode = useWorkbench(options);
  const arena = {
    vscode,
    panel: undefined,
    side: (team) => arena.panel.locator(`.side.team-${team}`),
    button: (name, team?) => (team ? arena.side(team) : arena.panel).getByRole('button', { name, exact: true }),
    type: (keys) => vscode.page.keyboard.type(keys),
    press: (key) => vscode.page.keyboard.press(key),
    focus: () => arena.panel.locator('h1').click(),
    find: async (selector = '.side') => void (arena.panel = await vscode.panel(selector)),
    expectFile: (name, text) => eventually(() => assert.equal(vscode.read(name), text)),
    expectWords: (team, words) =>
      eventually(async () =>
        assert.equal((await arena.side(team).locator('.line').allTextContents()).join(' '), words),
      ),
    async choose(team, label) {
      await arena.button('Choose', team).click();
      await vscode.page.locator('.quick-input-title', { hasText: team }).waitFor();
      await vscode.pick(label);
      await arena.side(team).locator('.names', { hasText: label }).waitFor();
    },
    async open() {
      await vscode.palette('DroidCo: Open the arena');
      await arena.find();
    },
    async seek(turn) {
      await arena.panel.getByRole('slider').fill(String(turn));
    },
    async inEachTheme(name) {
      for (const theme of Object.keys(THEMES).reverse()) {
        await vscode.setTheme(theme as keyof typeof THEMES, arena.panel);
        await vscode.screenshot(`droids-${name}-${theme}`);
      }
    },
  };
  return arena;
}

describe('DroidCo in Restricted Mode', () => {
  const files = {
    'red.droid': '// Not to be overwritten\nBEGIN skip END\n',
    '<b>typo.droid': 'BEGIN\nmvoe\nEND\n',
  };
  if (process.platform === 'win32') delete files['<b>typo.droid'];
  const arena = useArena({ files, mode: 'restricted', context: { hasTouch: true } });
  const { vscode, side, button, type, press, expectFile, expectWords } = arena;
  const match = matchOf(RED, BLUE);

  it('opens from the palette, and makes no file until a button is pressed', async () => {
    await arena.open();
    await expectWords('red', 'BEGIN END');
    assert.equal(await button('END', 'red').getAttribute('aria-disabled'), 'true');
    assert.ok(!existsSync(join(vscode.folder, 'blue.droid')));
    await vscode.screenshot('droids-new');
  });

  it('loses nothing when both players press their keys at once, and overwrites no file', async () => {
    await arena.focus();
    await type('dlrkqif;rpsse');
    await expectFile('red-2.droid', RED);
    await expectFile('blue.droid', BLUE);
    assert.equal(vscode.read('red.droid'), files['red.droid']);
    await type('k');
    await button('not-wall', 'blue').waitFor();
    await arena.inEachTheme('build');
    await type(',');
  });

  it('gives each player an undo of their own', async () => {
    await type('ajv');
    await expectFile('blue.droid', BLUE.replace('hack', 'hack\n  skip'));
    await expectFile('red-2.droid', RED);
    await type('b.');
    await expectFile('blue.droid', BLUE);
    await expectFile('red-2.droid', RED.replace('turn-right', 'turn-right\n    skip'));
    await type('c');
    await expectFile('red-2.droid', RED);
  });

  it('takes a tap once, and two fingers at once', async () => {
    await button('skip', 'blue').tap();
    await expectFile('blue.droid', BLUE.replace('hack', 'hack\n  skip'));
    const boxes = [await button('undo', 'blue').boundingBox(), await button('skip', 'red').boundingBox()];
    const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
    const session = await vscode.page.context().newCDPSession(vscode.page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectFile('blue.droid', BLUE);
    await expectFile('red-2.droid', RED.replace('turn-right', 'turn-right\n    skip'));
    await type('v');
    await expectFile('red-2.droid', RED);
  });

  it('remaps a key, swapping it with the button that had it', async () => {
    await button('Change keys').click();
    await button('skip', 'red').click();
    await press('j');
    await vscode.screenshot('droids-keys');
    await button('Done').click();
    assert.equal(await button('skip', 'blue').getAttribute('aria-keyshortcuts'), 'a');
    await type('j');
    await side('red').locator('.line', { hasText: 'skip' }).waitFor();
    await press('ControlOrMeta+z');
    await expectFile('red-2.droid', RED);
  });

  it('says why a match cannot start', async () => {
    await arena.panel.getByLabel('Count').fill('51');
    await arena.panel.getByText('A 10 × 10 arena has room for 50 droids a team, not 51.').waitFor();
    assert.equal(await button('Fight!').getAttribute('aria-disabled'), 'true');
    await arena.panel.getByLabel('Count').fill('10');
  });

  it('draws a crowded arena', async () => {
    const set = async (values) => {
      for (const [name, value] of Object.entries(values))
        await arena.panel.getByLabel(name, { exact: true }).fill(`${value}`);
    };
    await set({ Size: 40, Count: 400 });
    await button('Fight!').click();
    await arena.seek(10);
    await arena.panel.locator('h1', { hasText: 'Turn 10' }).waitFor();
    assert.equal(await arena.panel.locator('.droid').count(), 800);
    await vscode.screenshot('droids-crowded');
    await button('Programs').click();
    await set({ Size: 10, Count: 10 });
  });

  it("keeps a player's undo while it is hidden", async () => {
    await arena.focus();
    await type('q');
    await expectFile('red-2.droid', RED.replace('turn-right', 'turn-right\n    move'));
    await vscode.openFile('blue.droid');
    await eventually(() => assert.ok(arena.panel.isDetached()));
    await vscode.page.getByRole('tab', { name: 'DroidCo arena' }).click();
    await arena.find();
    await button('undo', 'red').click();
    await expectFile('red-2.droid', RED);
  });

  it('plays the match, with steps, counts, a graph and hacks', async () => {
    await button('Fight!').click();
    await arena.panel.locator('h1', { hasText: /Turn [2-9]/ }).waitFor();
    await button('Pause').click();
    const { turn, red, blue, hacks } = match.frames.find((frame) => frame.turn > 12 && frame.hacks.length > 0);
    await arena.seek(turn - 1);
    await button('Step forward').click();
    await eventually(async () => {
      assert.deepEqual(await arena.panel.locator('.score').allTextContents(), [`${red}`, `${blue}`]);
      assert.equal(await arena.panel.locator('.droid.red').count(), red);
      assert.equal(await arena.panel.locator('.bolt').count(), hacks.length);
    });
    await arena.panel.getByLabel(`at turn ${turn}, Red has ${red} and Blue has ${blue}`).waitFor();
    await press('ArrowDown');
    await arena.inEachTheme('match');
    await button('Step back').click();
    await arena.panel.locator('h1', { hasText: `Turn ${turn - 1}` }).waitFor();
  });

  it("lights a clicked droid's line, in the panel and in the editor", async () => {
    await button('Programs').click();
    await button('Open red-2.droid').click();
    await vscode.expectText('red-2.droid', RED.trim());
    await vscode.screenshot('droids-build-beside');
    await button('Fight!').click();
    await arena.seek(3);
    const index = match.frames[3].droids.findLastIndex(({ ran }) => ran.team === 'red' && ran.action === 'move');
    await arena.panel.locator('.droid').nth(index).click();
    await side('red').locator('.lit', { hasText: 'move' }).waitFor();
    await arena.panel.getByText(`Red droid ${index + 1} `).waitFor();
    const editor = vscode.editor('red-2.droid');
    await eventually(async () => {
      const light = await editor.locator('.view-overlays [class*="TextEditorDecorationType"]').boundingBox();
      const word = await editor.getByText('move', { exact: true }).boundingBox();
      assert.ok(Math.abs(light.x - word.x) < 4 && Math.abs(light.y - word.y) < 4);
    });
    await vscode.screenshot('droids-match-beside');
  });

  it('comes back as it was after a reload', async () => {
    await vscode.reload();
    await arena.find('.match');
    await arena.panel.locator('h1', { hasText: 'Turn 3' }).waitFor();
    await side('red').locator('.lit', { hasText: 'move' }).waitFor();
  });

  it('names the winner, and plays a rematch with the same seed or a new one', async () => {
    await arena.focus();
    await press('Escape');
    await press('End');
    await arena.panel.getByText(describeResult(match.result)).waitFor();
    await vscode.screenshot('droids-won');
    await button('Rematch').click();
    await arena.panel.locator('h1', { hasText: 'Turn' }).waitFor();
    await press('End');
    await arena.panel.getByText(describeResult(match.result)).waitFor();
    await button('New seed').click();
    await arena.panel.locator('h1', { hasText: 'Turn' }).waitFor();
    const seed = Number((await arena.panel.locator('[data-chip=seed]').textContent()).slice('seed '.length));
    assert.notEqual(seed, 1);
    await press('End');
    await arena.panel.getByText(describeResult(matchOf(RED, BLUE, seed).result)).waitFor();
  });

  it('fits a narrow panel', async () => {
    const { page } = vscode;
    await page.setViewportSize({ width: 960, height: 860 });
    for (const [name, next] of [
      ['match', 'Programs'],
      ['build', 'Change keys'],
    ]) {
      await arena.panel.locator(`.${name}`).waitFor();
      await eventually(async () => {
        const { clientWidth, scrollWidth } = await arena.panel.evaluate(
          '({ clientWidth: innerWidth, scrollWidth: document.documentElement.scrollWidth })',
        );
        assert.ok(clientWidth <= 340 && scrollWidth <= clientWidth, `${scrollWidth} in ${clientWidth}`);
      });
      await vscode.screenshot(`droids-${name}-narrow`);
      await button(next).click();
    }
    await button('Done').click();
    await page.setViewportSize({ width: 1400, height: 860 });
  });

  it('keeps the remapped key, whose edit the editor can undo, and shows the compiled code as it changes', async () => {
    await vscode.focusEditor('red-2.droid');
    await vscode.palette('DroidCo: Show compiled code');
    const code = vscode.page.locator('.monaco-editor[data-uri^="droid-code"]');
    await code.getByText('[-12, 4, -1, 0, -4').waitFor();
    await vscode.screenshot('droids-code');
    await vscode.setText('red-2.droid', 'BEGIN hack END');
    await code.getByText('[-4]').waitFor();
    await arena.open();
    await expectWords('red', 'BEGIN hack END');
    await arena.focus();
    await type('j');
    await vscode.expectText('red-2.droid', /hack\s+skip/);
    await vscode.focusEditor('red-2.droid');
    await press('ControlOrMeta+z');
    await expectWords('red', 'BEGIN hack END');
  });

  it('takes a stock opponent, a copy of one, or a file, whose error it shows', async () => {
    await arena.choose('blue', 'Turret');
    await vscode.screenshot('droids-stock');
    await button('Change a copy').click();
    await expectFile('blue-2.droid', stock('turret'));
    if (!files['<b>typo.droid']) return;
    await arena.choose('blue', '<b>typo.droid');
    await side('blue').getByText('Line 2: "mvoe" isn\'t a word that droids know. Did you mean move?').waitFor();
    assert.equal(await button('Fight!').getAttribute('aria-disabled'), 'true');
    await vscode.screenshot('droids-broken');
  });

  it('works with no folder open', async () => {
    await vscode.focusEditor('red-2.droid');
    await press('ControlOrMeta+s');
    await expectFile('red-2.droid', 'BEGIN hack END');
    await vscode.page.goto(vscode.server.addressOf(undefined));
    await vscode.page.locator('.monaco-workbench .part.editor').waitFor();
    await arena.open();
    await arena.focus();
    await type('qr');
    await eventually(() => {
      const file = readdirSync(vscode.home, { recursive: true }).find((name) => /droids.red\.droid$/.test(`${name}`));
      assert.equal(readFileSync(join(vscode.home, `${file}`), 'utf8'), 'BEGIN\n  move\n  hack\nEND\n');
    });
  });
});

describe("DroidCo in the browser's worker, with reduced motion", () => {
  const files = { 'mine.droid': RED };
  const arena = useArena({ files, open: 'mine.droid', mode: 'web', context: { reducedMotion: 'reduce' } });
  const { vscode, button } = arena;

  it('sends a program to fight a stock opponent, and waits to be played', async () => {
    // A lens can be drawn afresh in the middle of a click.
    await eventually(async () => {
      await vscode.editor('mine.droid').getByText('Send to the arena').click();
      await vscode.page.getByRole('tab', { name: 'DroidCo arena' }).waitFor({ timeout: 5000 });
    }, 90_000);
    await arena.find();
    await button('Fight!').click();
    await button('Play').waitFor();
    await arena.press('End');
    await arena.panel.getByText(describeResult(matchOf(RED, stock('bumper')).result)).waitFor();
  });

  it('builds a new program', async () => {
    await button('Programs').click();
    await arena.choose('blue', 'New program');
    await button('hack', 'blue').click();
    await arena.expectFile('blue.droid', 'BEGIN\n  hack\nEND\n');
  });
});
