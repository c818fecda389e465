import assert from 'node:assert/strict';
import { unzipSync } from 'fflate';
import { kodableJson } from '../../support/cli';
import { eventually } from '../../support/eventually';
import { folderWith } from '../../support/folder';
import { builtInCourse, published } from '../../support/player';
import { addressOf, childAt, FILES, openPlayer, tablet } from './open-player';

describe('the player, from a disk', () => {
  it('keeps work and place through a reload and Back, and asks nothing of the network', async () => {
    const page = await tablet();
    const requests = [];
    page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || requests.push(request.url()));
    await page.goto(addressOf());
    const { tap, sees, button } = childAt(page);
    await tap(/^Play\b/, 'Add Right', 'Next lesson');
    await sees('2 of 2');
    await page.reload();
    await tap('Add Left');
    await page.goBack();
    await sees('1 of 2');
    await page.goBack();
    await sees('You won them all!');
    await button(/^1\. A\. .*No program is shorter/).waitFor();
    assert.deepEqual(requests, []);
  });

  it('saves a hand-in that is marked once unzipped, and that another device takes back', async () => {
    const address = addressOf();
    const ada = await openPlayer(address);
    await ada.tap(/^Play\b/, 'Add Right', 'Hand in', 'Save my work');
    await ada.sees('Type your name first');
    await ada.page.keyboard.type('Zoë Ames');
    const zip = await ada.saves('Save my work');
    assert.equal(zip.name, 'Zoë Ames - Our course.zip');

    const work = folderWith(unzipSync(zip.buffer));
    const { json } = kodableJson(work, ['grade', '.', '--maps', folderWith(FILES)]);
    assert.deepEqual(
      json.map(({ file, outcome }) => [file, outcome === 'won']),
      [
        ['Zoë Ames/a.kdbl', true],
        ['Zoë Ames/Hills/b.kdbl', false],
      ],
    );

    const elsewhere = await openPlayer(address);
    await elsewhere.tap('Hand in');
    await elsewhere.opens('Bring my work back', { ...zip, buffer: zip.buffer.subarray(0, 200) });
    await elsewhere.sees('This hand-in is damaged');
    await elsewhere.opens('Bring my work back', zip);
    await elsewhere.sees('Hello, Zoë Ames! Your work is back: 1 lesson.');
    await elsewhere.sees('1 of 2 lessons won');
  });

  it('checks the text as it is typed, and keeps it and the boxes the same', async () => {
    const { page, tap, sees } = await openPlayer();
    await tap(/^Play\b/, 'Text');
    const field = page.getByRole('textbox');
    await field.pressSequentially('Rigth');
    await page.locator('.paper .problem', { hasText: 'Rigth' }).waitFor();
    await tap('Change to Right');
    await page.locator('.text-view').getByText(/^Won/).waitFor();
    await tap('Add Up');
    await eventually(async () => assert.match(await field.inputValue(), /^Right\s+Up\s*$/));
    await tap('Undo');
    await eventually(async () => assert.equal(await field.inputValue(), 'Right'));
    await tap('Start again');
    await eventually(async () => assert.equal(await field.inputValue(), ''));
    await sees('Roll to the flag.');
  });

  it('shows the program in Python and JavaScript as it is built, and lights the running line', async () => {
    const starter = '// <b>Go</b>\nLoop{1}{Right,Down}\n';
    const { page, tap } = await openPlayer(addressOf({ 'a.map': '@-*\n*-t', 'a.kdbl': starter }));
    const code = page.getByRole('region', { name: /^Your program in/ });
    await tap('Text', 'Python', 'Add Up');
    await code.getByText('roll("Up")').waitFor();
    assert.deepEqual(await code.locator('.own > div').allTextContents(), [
      '# <b>Go</b>',
      'for i in range(1):',
      '    roll("Right")',
      '    roll("Down")',
      'roll("Up")',
    ]);
    await tap('JavaScript', 'More tools', 'Step forward');
    await code.locator('[aria-current]', { hasText: 'roll("Right");' }).waitFor();
    await tap('Kodable');
    assert.match(await page.getByRole('textbox').inputValue(), /Up/);
  });

  it("opens one map at once, with hints from a worker, and holds to its course's rules", async () => {
    const one = { 'a.map': '@-b-\n***t' };
    const free = await openPlayer(addressOf(one));
    await free.tap('Hint', 'Show the next step');
    await free.button('Show the whole answer').waitFor();
    const strict = await openPlayer(addressOf({ ...one, 'course.json': '{"hideAnswers":true,"predictFirst":true}' }));
    await strict.tap('Hint', 'Show the next step');
    await strict.button('Do it for me').waitFor();
    assert.equal(await strict.button('Show the whole answer').count(), 0);
    await strict.tap('Add Right', 'Add Down', 'Lessons');
    await strict.tap(/^1\. A\. Not won yet/, 'Play', 'Lessons');
    await strict.sees('You won them all!');
  });

  it('shares a painted map as a link and as a file, and says when a link is damaged', async () => {
    const address = addressOf();
    const painter = await openPlayer(address);
    await painter.tap('Paint a map', 'More rows');
    await painter.sees('7 rows');
    await painter.tap('Star');
    const { x, y } = await painter.page.locator('.sprites svg').evaluate((svg: SVGSVGElement) => {
      const { x, y } = new DOMPoint(6.5, 2.5).matrixTransform(svg.getScreenCTM());
      return { x, y };
    });
    await painter.page.touchscreen.tap(x, y);
    await painter.sees('2 stars');
    await painter.tap('Share my map');
    await painter.page.getByLabel('Its name').fill('<i>Maze</i>');
    const file = await painter.saves('Save as a file');
    const link = await painter.page.getByRole('textbox', { name: 'The link' }).inputValue();

    const friend = await openPlayer(link);
    await friend.sees('<i>Maze</i>');
    await friend.tap('Add Right', 'Add Down', 'Paint my map');
    await friend.sees('2 stars');
    await friend.page.goto(link.slice(0, -9));
    await friend.sees('This link is damaged');
    await friend.opens('Open a file', file);
    await friend.tap('Share my map', 'Throw it away', 'Yes, throw it away');
    await friend.sees('My maps');
    assert.equal(await friend.button('<i>Maze</i>').count(), 0);
  });

  it('shows in each tab what the other does, and asks who is playing once there are two pupils', async () => {
    const address = addressOf();
    const one = await openPlayer(address);
    const two = childAt(await one.page.context().newPage());
    await two.page.goto(address);
    await one.tap(/^Play\b/, 'Add Right');
    await two.sees('1 of 2 lessons won');
    await two.tap(/change who/, 'Someone new', 'Start');
    await two.sees('0 of 2 lessons won');
    await one.page.reload();
    await one.button('Next lesson').waitFor();

    const three = childAt(await one.page.context().newPage());
    await three.page.goto(address);
    await three.tap('Player 1');
    await three.sees('1 of 2 lessons won');
  });

  const BROKEN_STORES = {
    "won't keep your work": `for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get() { throw new DOMException('No', 'SecurityError'); } })`,
    'has no room left': `for (let size = 1 << 22, key = 0; size >= 1; )
      try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }`,
  };
  for (const [words, script] of Object.entries(BROKEN_STORES))
    it(`says at once that the browser ${words}, and still hands in`, async () => {
      const page = await tablet();
      await page.addInitScript(script);
      await page.goto(addressOf());
      const { tap, sees, saves } = childAt(page);
      await sees(words);
      await tap('Close the warning', /^Play\b/, 'Add Right', 'Hand in');
      await page.getByLabel('Your name').fill('Bo');
      const files = unzipSync((await saves('Save my work')).buffer);
      assert.match(Buffer.from(files['Bo/a.kdbl']).toString(), /Right/);
    });

  for (const [width, height] of [
    [390, 700],
    [844, 390],
    [1024, 700],
  ])
    it(`shows three lines of text, the board and Play together at ${width} × ${height}`, async () => {
      const address = `${published(builtInCourse())}#lesson=20-two-dips`;
      const { page, tap, sees } = await openPlayer(address, { viewport: { width, height } });
      const clipped = `[...document.querySelectorAll('#app, .boxes, .text-view, .text-problems')]
        .filter((each) => each.scrollHeight > each.clientHeight).map((each) => each.id || each.className)`;
      await tap('Text');
      for (const [typed, said] of [
        ['Function with Down Right Up', /The ball stops/],
        ['Function Dwn with Down Right Up', 'Change to Down'],
      ] as const) {
        await page.getByRole('textbox').fill(typed);
        await sees(said);
        assert.deepEqual(await page.evaluate(clipped), []);
        assert.ok((await page.locator('.paper').boundingBox()).height >= 3 * 24);
        assert.ok((await page.locator('.lesson > .board').boundingBox()).height >= 180);
      }
    });

  it('rings the box that a hint means, also where the system forces its own colours', async () => {
    const { page, tap } = await openPlayer(addressOf({ 'a.map': '@-b-t' }), { forcedColors: 'active' });
    await tap('Add Left', 'Hint');
    assert.notEqual(await page.locator('.box.hinted').evaluate((box) => getComputedStyle(box).boxShadow), 'none');
  });

  it('keeps a box that one finger holds while another slides', async () => {
    const { page, tap } = await openPlayer(addressOf({ 'a.map': '@-b-t' }));
    await tap('Add Right');
    const { x, y } = await page.locator('.boxes button').boundingBox();
    const held = { id: 0, x: x + 20, y: y + 20 };
    const screen = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ['touchStart', [held]],
      ['touchStart', [held, { id: 1, x: 200, y: 400 }]],
      ['touchMove', [held, { id: 1, x: 260, y: 400 }]],
      ['touchEnd', []],
    ] as const)
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
    await page.evaluate('new Promise(requestAnimationFrame)');
    assert.equal(await page.locator('.boxes button').count(), 1);
  });

  it("never ends a task's line between two braces", async () => {
    const { page } = await openPlayer(addressOf({ 'a.map': '@-t', 'a.kdbl': '// Use Cond{p}{Down} here.\n' }));
    const lines = await page.locator('.task').evaluate((task) => {
      Object.assign(task.style, { width: 'min-content', overflowWrap: 'normal' });
      return Math.round(task.clientHeight / parseFloat(getComputedStyle(task).lineHeight));
    });
    assert.equal(lines, 3);
  });

  it('fits a phone, with every target at least 44 pixels, every icon drawn, and the theme of the system', async () => {
    const { page, tap } = await openPlayer(addressOf(), { viewport: { width: 390, height: 780 } });
    const faults = `[
      ...[...document.querySelectorAll('.shell :is(button, input, textarea)')].filter((each) => {
        const { width, height, left, right } = each.getBoundingClientRect();
        return width > 0 && (width < 44 || height < 44 || left < 0 || right > innerWidth);
      }),
      ...[...document.querySelectorAll('.codicon')].filter((each) => getComputedStyle(each, ':before').content === 'none'),
    ].map((each) => each.outerHTML)`;
    for (const name of [
      /^Play\b/,
      'Text',
      'Python',
      'Hand in',
      /change who/,
      'Lessons',
      'Paint a map',
      'Share my map',
    ]) {
      await tap(name);
      assert.deepEqual(await page.evaluate(faults), [], `after ${name}`);
    }
    assert.ok((await page.getByRole('navigation').boundingBox()).height <= 50);
    await page.emulateMedia({ colorScheme: 'dark', contrast: 'more' });
    await page.locator('html[data-theme="high-contrast"]').waitFor();
  });
});
