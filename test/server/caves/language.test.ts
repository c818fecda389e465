import assert from 'node:assert/strict';
import { useServer } from '../../support/lsp';

describe('Caves server', () => {
  const editor = useServer({ isKodableClient: true });

  for (const [text, problem] of [
    ['4 1\nS * E', 'wrong-size: 4 1'],
    ['3 2\nS * E\nD D', 'row-length: D D'],
    ['3 1\nS ? E', 'unknown-tile: ?'],
    ['3 1\nS * E\ntmie: 5', 'unknown-setting: tmie'],
    ['3 1\nP * E', 'no-start: P * E'],
    ['3 1\nS * P', 'no-exit: S * P'],
    ['3 1\nS Lr E', 'door-without-key: Lr'],
  ]) {
    it(`reports ${problem} until it is put right`, async () => {
      editor.open('a.cave', text);
      await editor.expectProblems('a.cave', [problem]);
      editor.change('a.cave', '3 1\nS * E');
      await editor.expectProblems('a.cave', []);
    });
  }

  it('fixes the size', async () => {
    const [{ edit }] = await editor.actions('a.cave', editor.openMarked('a.cave', '9‸ 9\r\nS * E'));
    editor.applyEdit(edit);
    assert.equal(editor.text('a.cave'), '3 1\r\nS * E');
  });

  const ask = (method, marked) =>
    editor.request(method, 'a.cave', { position: editor.openMarked('a.cave', marked).start });

  it('explains a tile, even in a cave with errors', async () => {
    const { contents, range } = await ask('hover', '9 9\nS D B‸l> E');
    assert.match(contents.value, /^\*\*Butterfly, facing right\*\* · row 1, column 3\n\nFollows the edge on its left/);
    assert.deepEqual([range.start.character, range.end.character], [4, 7]);
  });

  it('explains a setting', async () => {
    assert.match((await ask('hover', '2 1\nS E\nti‸ck: 5')).contents.value, /Milliseconds.*60 unless/);
  });

  it('says nothing of a comment', async () => assert.equal(await ask('hover', '2 1\nS E // a ‸D'), null));

  it('completes the settings that are not yet set', async () => {
    const labels = (await ask('completion', '2 1\nS E\ntime: 5\nseed: 2\nti‸')).map(({ label }) => label);
    assert.deepEqual(labels, ['title', 'diamonds', 'amoeba-rate', 'amoeba-limit', 'tick']);
  });

  it('completes nothing in a row', async () => assert.deepEqual(await ask('completion', '2 1\nS K‸'), []));

  it('offers to play only a cave that can be played', async () => {
    editor.open('a.cave', '2 1\nS E');
    const [lens] = await editor.request('codeLens', 'a.cave');
    assert.match(lens.command.title, /Play this cave/);
    editor.change('a.cave', '2 1\nS P');
    assert.deepEqual(await editor.request('codeLens', 'a.cave'), []);
  });
});
