import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { useServer } from '../../support/lsp';

describe('The .droid language over LSP', () => {
  const client = useServer();
  const FILE = 'a.droid';
  const at = (method, marked) => client.request(method, FILE, { position: client.openMarked(FILE, marked).start });
  const labelsAt = async (marked) => (await at('completion', marked)).map(({ label }) => label);
  const inserted = async (marked, label) => {
    const { textEdit } = (await at('completion', marked)).find((item) => item.label === label);
    return TextDocument.applyEdits(client.document(FILE), [textEdit]);
  };
  const hover = async (marked) => (await at('hover', marked))?.contents.value;

  it('reports every problem as the text changes', async () => {
    client.open(FILE, 'BEGIN\n  mvoe\n  Hack\n  IF-next-is-wall\n    fly\nEND');
    await client.expectProblems(FILE, [
      'unknown-word: mvoe',
      'spelling: Hack',
      'missing-end: IF-next-is-wall',
      'unknown-word: fly',
    ]);
    client.change(FILE, 'BEGIN WHILE-next-is-wall END move END');
    await client.expectProblems(FILE, ['never-acts: WHILE-next-is-wall']);
  });

  for (const [marked, fixed] of [
    ['BEGIN mv‸oe END', 'BEGIN move END'],
    ['BEGIN turn‸ left END', 'BEGIN turn-left END'],
    ['BEGIN\r\n  IF-next‸-is-wall\r\n    move\r\nEND', 'BEGIN\r\n  IF-next-is-wall\r\n    move\r\n  END\r\nEND'],
    ['BEGIN WHILE‸-next-is-wall END move END', 'BEGIN move END'],
  ]) {
    it(`fixes ${JSON.stringify(marked)}`, async () => {
      const [action] = await client.actions(FILE, client.openMarked(FILE, marked));
      assert.ok(client.applyEdit(action.edit));
      assert.equal(client.text(FILE), fixed);
    });
  }

  it('completes only what may stand at the cursor', async () => {
    assert.deepEqual(await labelsAt('‸'), ['BEGIN']);
    assert.deepEqual(await labelsAt('BEG‸'), ['BEGIN']);
    assert.equal((await labelsAt('BEGIN ‸ END')).length, 22);
    for (const marked of ['BEGIN END ‸', 'BEGIN // mo‸\nEND', 'BEGIN /‸ END', 'BEGIN //‸\nEND'])
      assert.deepEqual(await labelsAt(marked), [], marked);
  });

  it('replaces the whole word, and adds an END only where one is needed', async () => {
    assert.equal(await inserted('BEGIN turn-‸right END', 'turn-left'), 'BEGIN turn-left END');
    assert.equal(await inserted('BEGIN IF-n‸ END', 'IF-next-is-wall'), 'BEGIN IF-next-is-wall\n\t$0\nEND END');
    assert.equal(
      await inserted('BEGIN IF-next-is-‸ally move END END', 'IF-next-is-wall'),
      'BEGIN IF-next-is-wall move END END',
    );
    assert.equal(await inserted('B‸', 'BEGIN'), 'BEGIN\n\t$0\nEND');
    assert.equal(await inserted('B‸ move END', 'BEGIN'), 'BEGIN move END');
  });

  it('explains a word, its code, and what an END closes', async () => {
    assert.match(await hover('BEGIN move IF-next-‸is-enemy hack END END'), /is an enemy.*`-8 4` at address 1/s);
    assert.match(await hover('BEGIN\nWHILE-next-is-empty move E‸ND END'), /WHILE-next-is-empty on line 2.*`0`/s);
    assert.match(await hover('BEGIN move E‸ND'), /Closes the program/);
    assert.equal(await hover('BEGIN // mo‸ve\nEND'), undefined);
  });

  it('folds blocks, and keeps each END in view', async () => {
    client.open(FILE, 'BEGIN\n  IF-next-is-wall\n    move\n  END\n  IF-next-is-ally skip END\nEND\n');
    assert.deepEqual(await client.request('foldingRange', FILE), [
      { startLine: 0, endLine: 4 },
      { startLine: 1, endLine: 2 },
    ]);
  });

  it("formats with the editor's indentation, and leaves a broken program alone", async () => {
    const formatted = async (text, options) => {
      client.open(FILE, text);
      return TextDocument.applyEdits(client.document(FILE), await client.request('formatting', FILE, { options }));
    };
    const text = 'begin if-next-is-wall move // go\nend end';
    const tidy = 'BEGIN\n\tIF-next-is-wall\n\t\tmove // go\n\tEND\nEND\n';
    assert.equal(await formatted(text, { tabSize: 4, insertSpaces: false }), tidy);
    assert.equal(await formatted(text, { tabSize: 3, insertSpaces: true }), tidy.replaceAll('\t', '   '));
    assert.equal(await formatted('BEGIN fly END', { tabSize: 2, insertSpaces: true }), 'BEGIN fly END');
  });

  it('shows no lenses in an editor that lacks their commands', async () => {
    client.open(FILE, 'BEGIN END');
    assert.deepEqual(await client.request('codeLens', FILE), []);
  });
});
