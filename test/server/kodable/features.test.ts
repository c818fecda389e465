import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { keyOf } from '../../../app/common/uri';
import { useServer } from '../../support/lsp';

describe('Kodable server: completion, hover, navigation and formatting', () => {
  const editor = useServer();
  const MAP = '@-p-*\n**b**\n**--t';
  const ask = (method: string, marked: string, name = 'a.kdbl', more = {}) =>
    editor.request(method, name, { position: editor.openMarked(name, marked).start, ...more });
  beforeEach(() => editor.reset({ 'a.map': MAP, 'plain.map': '@-t', 'my maps/one.map': MAP, 'notes.md': '' }));

  const WAYS = 'Right Down Left Up';
  const COMPLETIONS = {
    '‸': `${WAYS} Loop Function load`,
    'Right ‸': `${WAYS} Cond Loop Function with`,
    'Right Co‸ with Up Up Up': `${WAYS} Cond Loop Function`,
    'load "plain.map" Right ‸': `${WAYS} Loop Function with`,
    'Right Cond{‸}': 'p',
    'load "gone.map" Right Cond{‸': 'p o y',
    'Right Cond{p}{‸}': WAYS,
    'Loop{‸}': '2 3 4 5',
    'Loop{2}{Cond{p}{Up},‸}': `${WAYS} Cond`,
    'Loop{2}{Up,Cond{p}{Up}} ‸': `${WAYS} Cond Loop Function with`,
    'Function with Up ‸': `${WAYS} Cond`,
    'Function with Up Cond{p}{Up} Up ‸': '',
    'Right // ‸': '',
    'Right /‸': '',
    'load "‸"': 'a.map plain.map my maps/',
    'load "my maps/o‸"': 'one.map',
    'load "a.map"‸': '',
    'load ‸ "a.map"': '',
    'Loop{‸ 3}{Up,Up}': '',
    'Up→‸': '',
  };
  for (const [marked, expected] of Object.entries(COMPLETIONS)) {
    it(`completes ${marked}`, async () => {
      assert.equal((await ask('completion', marked)).map(({ label }) => label).join(' '), expected);
    });
  }

  it('replaces the word or the name at the cursor', async () => {
    const accept = async (marked: string, label: string) => {
      const { textEdit } = (await ask('completion', marked)).find((item) => item.label === label);
      return TextDocument.applyEdits(editor.document('a.kdbl'), [textEdit]);
    };
    assert.equal(await accept('Up co‸n Up', 'Cond'), 'Up Cond{${1|p|}}{${2|Right,Down,Left,Up|}} Up');
    assert.equal(await accept('load "my maps/o‸ld.map"', 'one.map'), 'load "my maps/one.map"');
    assert.equal(await accept('load ‸', 'a.map'), 'load "a.map"');
    assert.equal(await accept('load ‸"plain.map"', 'a.map'), 'load "a.map"');
    assert.equal(await accept('load "pl‸ Up // note', 'plain.map'), 'load "plain.map Up // note');
    assert.equal(await accept('Lo‸{3}{Right,Down}', 'Loop'), 'Loop{3}{Right,Down}');
    assert.equal(await accept('Up Co‸ ｛p}{Up}', 'Cond'), 'Up Cond ｛p}{Up}');
    assert.equal(await accept('lo‸ "a.map"', 'load'), 'load "a.map"');
    assert.equal(await accept('Function wi‸ Up Up Up', 'with'), 'Function with Up Up Up');
  });

  it('leaves out a fix that would add an error', async () => {
    const range = editor.openMarked('a.kdbl', '"U‸p ? Up ?"');
    const actions = await editor.request('codeAction', 'a.kdbl', { range, context: { diagnostics: [] } });
    assert.deepEqual(
      actions.filter(({ edit }) => edit).map(({ title }) => title),
      ['Make it a comment'],
    );
  });

  const HOVERS = {
    '‸Right Cond{p}{Down} Right': /Rolls the ball right[^]*from row 1, column 1 to row 1, column 3\.$/,
    'Right Co‸nd{p}{Down} Right': /meets a pink tile[^]*to row 3, column 3\. Got 1 star \(row 2, column 3\)\.$/,
    'Right Cond{p}{Down} Do‸wn': /Only kept the ball rolling/,
    'Right Cond{p}{Down} Right U‸p': /never ran\. The ball won/,
    'Right U‸p': /can't roll Up/,
    'Loop{2}{Right,Le‸ft}': /`Left`[^]*\n(1\. Rolled left from row 1, column 4 to row 1, column 1\.\n?){2}$/,
    'Fun‸ction with Right Cond{p}{Down} Right': /`with Right Cond[^]*(1\. Rolled.*\n){2}.*That reached the flag!$/,
    'Function wi‸th Up Up Up': /called 1 time/,
    'U‸p Rigth': /comes next\.$/,
  };
  for (const [marked, expected] of Object.entries(HOVERS)) {
    it(`explains ${marked}`, async () => assert.match((await ask('hover', marked)).contents.value, expected));
  }

  it('names a tile by its row and column in the map, not in the text', async () => {
    const hover = async (marked: string) => (await ask('hover', marked, 'b.map'))?.contents.value.split('\n')[0];
    assert.equal(await hover('// title: A\n6 0 0\n1 ‸5 7'), '**Star** · row 2, column 2');
    assert.equal(await hover('@‸—t'), '**Path** · row 1, columns 2 to 4');
    assert.equal(await hover('@t // ‸b'), undefined);
  });

  it('goes from a call to the definition, and lists the calls', async () => {
    const marked = 'Func‸tion Up Function\nwith Up Up Up';
    const textAt = ({ range }) => editor.document('a.kdbl').getText(range);
    assert.equal(textAt(await ask('definition', marked)), 'with Up Up Up');
    const references = await ask('references', marked, 'a.kdbl', { context: { includeDeclaration: true } });
    assert.deepEqual(references.map(textAt), ['Function', 'Function', 'with Up Up Up']);
    assert.equal((await editor.request('documentSymbol', 'a.kdbl'))[0].detail, 'Up Up Up');
    assert.equal(await ask('definition', 'U‸p Function with Up Up Up'), null);
  });

  it('links the load path', async () => {
    const [{ range, target }] = await ask('documentLink', 'load "my maps/one.map"‸');
    assert.deepEqual(
      [editor.document('a.kdbl').getText(range), target],
      ['my maps/one.map', keyOf(editor.uri('my maps/one.map'))],
    );
  });

  it('formats both languages, and leaves a broken file alone', async () => {
    const format = async (name: string, text: string) => {
      const edits = await ask('formatting', `${text}‸`, name, { options: { tabSize: 2, insertSpaces: true } });
      return TextDocument.applyEdits(editor.document(name), edits);
    };
    assert.equal(await format('a.kdbl', 'right,up // 😀\r\nleft'), 'Right Up // 😀\r\nLeft\r\n');
    assert.equal(await format('b.map', ' @-B\n\n**E'), '@-b\n**t\n');
    assert.equal(await format('a.kdbl', 'right  Rigth'), 'right  Rigth');
  });

  describe('when files are renamed', () => {
    /** The edits for each program, as the text that they write. */
    async function rename(from: string, to: string) {
      const files = [{ oldUri: editor.uri(from), newUri: editor.uri(to) }];
      const edit = await editor.connection.sendRequest('workspace/willRenameFiles', { files });
      const changes = (edit?.documentChanges ?? []).map(
        ({ textDocument, edits }) => `${textDocument.uri.split('/').at(-1)}: ${edits[0].newText.trim()}`,
      );
      return changes.sort();
    }
    beforeEach(() =>
      editor.reset({
        'maps/one.map': MAP,
        'maps/one.kdbl': 'Right',
        'work/closed.kdbl': 'load "../maps/one.map"',
        'lost.kdbl': 'Right',
      }),
    );

    it('follows a map from programs that are open, closed, or paired by name', async () => {
      editor.open('open.kdbl', 'load "maps/one.map"');
      assert.deepEqual(await rename('maps/one.map', 'maps/two words.map'), [
        'closed.kdbl: ../maps/two words.map',
        'one.kdbl: load "two words.map"',
        'open.kdbl: maps/two words.map',
      ]);
    });

    it('follows a map that is named in another letter case, unless the name still fits', async () => {
      editor.open('open.kdbl', 'load "Maps/ONE.map"');
      assert.ok((await rename('maps/one.map', 'maps/two.map')).includes('open.kdbl: maps/two.map'));
      assert.ok(!(await rename('maps/one.map', 'maps/One.map')).join().includes('open.kdbl'));
      const links = await editor.connection.sendRequest('textDocument/documentLink', {
        textDocument: { uri: editor.uri('open.kdbl') },
      });
      assert.equal(readFileSync(new URL(links[0].target), 'utf8'), MAP);
    });

    it('follows a folder, and a program that moves', async () => {
      assert.deepEqual(await rename('maps', 'levels'), ['closed.kdbl: ../levels/one.map']);
      assert.deepEqual(await rename('work/closed.kdbl', 'closed.kdbl'), ['closed.kdbl: maps/one.map']);
      assert.deepEqual(await rename('lost.kdbl', 'found.kdbl'), []);
    });
  });
});
