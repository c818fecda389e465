import assert from 'node:assert/strict';
import { kodableCommands } from '../../../server/kodable/messages';
import { caseText } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { writeFiles } from '../../support/folder';
import { useServer } from '../../support/lsp';
import { slowMap } from '../../support/slow-map';
import { solverClock } from '../../support/solver-clock';

describe('Kodable server: verdicts, par and actions', () => {
  const editor = useServer({ nodeArgs: solverClock(0.1) });
  const STAIRS = '@-**\n*-b*\n**--\n***t';
  const LONG_WIN = 'Right Down Right Down Right Down';
  const titlesAt = async (range) => (await editor.actions('a.kdbl', range)).map(({ title }) => title);
  beforeEach(() => editor.reset({ 'a.map': STAIRS }));

  it('shows the verdict with par, informs of a long win, and shortens it', async () => {
    const range = editor.openMarked('a.kdbl', `‸${LONG_WIN} // mine`);
    await editor.expectLenses('a.kdbl', ['Won · 1/1 star · 6 boxes · par 3']);
    assert.equal((await editor.expectProblems('a.kdbl', ['above-par: Down']))[0].severity, 3);
    assert.equal(await editor.act('a.kdbl', range, 'Shorten (6 → 3 boxes)'), 'Loop{3}{Right,Down} // mine');
    await editor.expectProblems('a.kdbl', []);
    assert.ok(!(await titlesAt(range)).some((title) => /Shorten|Finish/.test(title)));
  });

  it('keeps the lens in place while there are errors', async () => {
    editor.open('a.kdbl', 'Ri');
    editor.open('b.map', '@-');
    await editor.expectLenses('a.kdbl', ['Fix what is marked, and the ball can roll']);
    await editor.expectLenses('b.map', ['Fix what is marked to see the par']);
  });

  it('honours the box limit, and warns on a limit below par', async () => {
    const range = editor.openMarked('a.map', `// ‸boxes: 2\n${STAIRS}`);
    editor.open('a.kdbl', LONG_WIN);
    await editor.expectLenses('a.kdbl', ['Too many boxes · 1/1 star · 6 boxes · limit 2 · par 3']);
    await editor.expectProblems('a.kdbl', ['too-many-boxes: Down']);
    await editor.expectProblems('a.map', ['limit-below-par: // boxes: 2']);
    assert.equal(await editor.act('a.map', range, 'Raise the limit to 3'), `// boxes: 3\n${STAIRS}`);
    await editor.expectLenses('a.map', ['4 × 4 · 1 star · par 3']);
  });

  it('marks the star that is cut off, on a small map and on a large one', async () => {
    for (const width of [1, 3000]) {
      editor.open('a.map', `@${'-'.repeat(width)}t*b`);
      await editor.expectProblems('a.map', ['bonus-cut-off: b']);
      await editor.expectLenses('a.map', [`This map can't be won: the star at row 1, column ${width + 4} is cut off.`]);
    }
  });

  it('gives problems while par is still being sought, and never calls an unproved par exact', async () => {
    editor.open('a.map', slowMap());
    editor.open('a.kdbl', 'Cond{p}{Up}');
    await editor.configure({ solver: { timeLimit: 600 } });
    await editor.expectProblems('a.kdbl', ['colour-not-met: Cond{p}{Up}']);
    assert.match((await editor.request('codeLens', 'a.map'))[0].command.title, /finding par…$/);
    await editor.configure({ solver: { timeLimit: 1 } });
    editor.change('a.map', `${slowMap()}\n`);
    await eventually(async () =>
      assert.match((await editor.request('codeLens', 'a.map'))[0].command.title, /par \d+–\d+$/),
    );
  });

  it('finishes from the part that works, as it is written', async () => {
    const range = editor.openMarked('a.kdbl', 'right // go\nDown ‸Left Up\n');
    assert.equal(await editor.act('a.kdbl', range, 'Finish from here'), 'right // go\nDown Loop{2}{Right,Down}\n');
    assert.deepEqual(editor.messages, ['Kept 2 of your 4 instructions, and finished in 5 boxes.']);
  });

  it('finishes with the function where that is shorter', async () => {
    await editor.reset({ 'a.map': caseText('maps', 'function.map') });
    const range = editor.openMarked('a.kdbl', '‸Function\nwith Right Cond{y}{Down} Down');
    assert.match(await editor.act('a.kdbl', range, 'Finish from here'), /^Function .+\nwith Right Cond{y}{Down} Down$/);
    // It wins, but that beginning costs more than par.
    await editor.expectProblems('a.kdbl', ['above-par: Right']);
  });

  it('removes what never ran, and offers refactorings by their kind', async () => {
    const range = editor.openMarked('a.kdbl', `${LONG_WIN} ‸Up Left`);
    assert.equal(await editor.act('a.kdbl', range, 'Remove what never ran'), LONG_WIN);
    const extractions = await editor.actions('a.kdbl', editor.openMarked('a.kdbl', `‸${LONG_WIN}`), [
      'refactor.extract',
    ]);
    assert.deepEqual(
      extractions.map(({ title }) => title),
      ['Extract the function in 1 place (6 → 7 boxes)'],
    );
  });

  it('converts a map to digits and back', async () => {
    const range = editor.openMarked('b.map', '‸@ - b // top\n* * t');
    assert.equal(await editor.act('b.map', range, 'Convert the map to digits'), '6 0 5 // top\n1 1 7');
    assert.equal(await editor.act('b.map', range, 'Convert the map to symbols'), '@ - b // top\n* * t');
    const unasked = { range, context: { diagnostics: [], triggerKind: 2 } };
    assert.deepEqual(await editor.request('codeAction', 'b.map', unasked), []);
  });

  it('creates a missing map that can be won, or chooses one', async () => {
    await editor.reset({ 'maps/stairs.map': STAIRS, 'maps/other.map': STAIRS, 'app.js.map': '{}' });
    const range = editor.openMarked('a.kdbl', 'load "‸stair.map"');
    const titles = ['Use the map maps/stairs.map', 'Create the map stair.map', 'Use the map maps/other.map'];
    assert.deepEqual(await titlesAt(range), titles);
    assert.equal(await editor.act('a.kdbl', range, titles[0]), 'load "maps/stairs.map"');
    await editor.act('b.kdbl', editor.openMarked('b.kdbl', '‸'), 'Create the map b.map');
    await editor.expectLenses('b.kdbl', ['Ready · 0 boxes · par 3']);
  });

  it('prefers a map with nearly the name, and gives a new map its suffix', async () => {
    await editor.reset({ 'classic.map': STAIRS, 'level1.map': STAIRS });
    for (const [path, first, isPreferred, created] of [
      ['clasic.map', 'Use the map classic.map', true, 'clasic.map'],
      ['classic', 'Use the map classic.map', true, undefined],
      ['level2.map', 'Create the map level2.map', undefined, 'level2.map'],
      ['fresh', 'Create the map fresh.map', undefined, 'fresh.map'],
    ] as const) {
      const actions = await editor.actions(`${path}.kdbl`, editor.openMarked(`${path}.kdbl`, `load "‸${path}"`));
      const create = actions.find(({ command }) => command);
      assert.deepEqual([actions[0].title, actions[0].isPreferred], [first, isPreferred]);
      assert.equal(create?.title, created && `Create the map ${created}`);
      if (path !== 'fresh') continue;
      editor.applyEdit(create.edit);
      await editor.execute(create.command);
      assert.equal(editor.text('fresh.kdbl'), 'load "fresh.map"');
      await editor.expectLenses('fresh.kdbl', ['Ready · 0 boxes · par 3']);
    }
  });

  it('hides every whole answer for a teacher', async () => {
    await editor.configure({ teacher: { hideAnswers: true } });
    const range = editor.openMarked('a.kdbl', `‸${LONG_WIN}`);
    await editor.expectProblems('a.kdbl', ['above-par: Down']);
    assert.deepEqual(
      (await titlesAt(range)).map((title) => title.split(' ')[0]),
      ['Fold', 'Extract'],
    );
    editor.change('a.kdbl', 'Right');
    assert.deepEqual(await titlesAt(range), []);
    await editor.execute({ command: kodableCommands.finish.name, arguments: [{ uri: editor.uri('a.kdbl') }] });
    assert.deepEqual([editor.text('a.kdbl'), editor.messages.length], ['Right', 1]);
  });

  it("obeys a course's rules, and follows them as they change", async () => {
    await editor.reset({ 'c/1/a.map': '@-t', 'c/course.json': '{ "hideAnswers": true, "predictFirst": true }' });
    const range = editor.openMarked('a.kdbl', 'load "c/1/a.map" ‸Left');
    await editor.expectLenses('a.kdbl', ['Predict, then press Play · 1 box · par 1']);
    assert.deepEqual(await titlesAt(range), []);
    for (const { name } of [kodableCommands.finish, kodableCommands.insertShortest])
      await editor.execute({ command: name, arguments: [{ uri: editor.uri('a.kdbl') }] });
    assert.equal(editor.messages.filter((message) => message.includes('turned off')).length, 2);
    writeFiles(editor.folder, { 'c/course.json': '{}' });
    await editor.expectProblems('a.kdbl', ['blocked: Left']);
    assert.ok((await titlesAt(range)).includes('Insert shortest program'));
  });

  it('holds a run back until Play, and again after each change', async () => {
    await editor.configure({ teacher: { predictFirst: true } });
    const range = editor.openMarked('a.kdbl', 'Right ‸up');
    const play = () =>
      editor.execute({ command: kodableCommands.played.name, arguments: [{ uri: editor.uri('a.kdbl') }] });
    const expectRun = async (isShown: boolean) => {
      await editor.expectProblems('a.kdbl', ['letter-case: up', ...(isShown ? ['blocked: up'] : [])]);
      await editor.expectLenses('a.kdbl', [
        `${isShown ? 'Blocked · 0/1 star' : 'Predict, then press Play'} · 2 boxes · par 3`,
      ]);
      const { contents } = await editor.request('hover', 'a.kdbl', { position: range.start });
      assert.equal(contents.value.includes('In this run'), isShown);
      assert.equal((await titlesAt(range)).includes('Finish from here'), isShown);
    };
    await expectRun(false);
    await play();
    await expectRun(true);
    editor.change('a.kdbl', 'Right up ');
    await expectRun(false);
    await play();
    await expectRun(true);
    editor.open('a.map', `${STAIRS}\n`);
    await expectRun(false);

    const fromPanel = { uri: editor.uri('a.kdbl'), attempt: { program: 'Right up ', map: `${STAIRS}\n` } };
    const ask = ({ name }) => editor.execute({ command: name, arguments: [fromPanel] });
    assert.equal(await ask(kodableCommands.isReleased), false);
    await ask(kodableCommands.played);
    await expectRun(true);
    assert.equal(await ask(kodableCommands.isReleased), true);
  });
});
