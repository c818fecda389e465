import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadWASM, OnigScanner, OnigString } from 'vscode-oniguruma';
import { INITIAL, Registry } from 'vscode-textmate';
import { HEADER } from '../../engine/blocky/support';
import { ROOT } from '../../support/cases';
import { useServer } from '../../support/lsp';

describe('The Blocky language', () => {
  const client = useServer({ isKodableClient: true });
  const name = 'game.blocky';
  const at = (method: string, marked: string) =>
    client.request(method, name, { position: client.openMarked(name, marked).start });
  const offered = async (marked: string) => (await at('completion', marked)).map(({ label }) => label).join(' ');
  const hover = async (marked: string) => (await at('hover', marked))?.contents.value;

  it('marks each illegal move on its line, as it is typed', async () => {
    client.open(name, HEADER);
    await client.expectProblems(name, []);
    for (const [moves, problem] of [
      ['smash root', 'smash-root: smash root'],
      ['smash 2.1', 'smash-unit-cell: smash 2.1'],
      ['smash 0\npass\nsmash 1', 'smash-used: smash 1'],
      ['swap-h root\nswap-v 2.1', 'no-such-block: swap-v 2.1'],
      ['pass\npass\npass\npass\nswap-h 2', 'game-over: swap-h 2'],
    ]) {
      client.change(name, HEADER + moves);
      await client.expectProblems(name, [problem]);
    }
  });

  it('fixes a slip', async () => {
    const [action] = await client.actions(name, client.openMarked(name, `${HEADER}rotat‸-cw 2`));
    client.applyEdit(action.edit);
    assert.equal(client.text(name), `${HEADER}rotate-cw 2`);
  });

  it('offers what fits the place', async () => {
    assert.equal(await offered('depth: 3\n‸'), 'seed turns player board');
    assert.equal(await offered(`${HEADER}pass\nro‸`), 'rotate-cw rotate-ccw swap-h swap-v smash pass');
    assert.match(await offered('player: smart:‸'), /^human random smart:0 .* expert$/);
    assert.equal(await offered('Player: smart:3 ‸'), 'blob perimeter');
    assert.equal(await offered('player: human blob g\nplayer: expert blob ‸'), 'r b y');
    assert.equal(await offered(`${HEADER}// swap-h ‸`), '');
  });

  it('offers the blocks that a move may change at that point of the game', async () => {
    assert.equal(await offered(`${HEADER}swap-h root\nrotate-cw ‸\npass`), 'root 3');
    assert.equal(await offered(`${HEADER}smash ‸`), '0 1 2 3');
    assert.equal(await offered(`${HEADER}smash 0\npass\nsmash ‸`), '');
  });

  it('replaces the whole word with a completion', async () => {
    const [{ textEdit }] = await at('completion', `${HEADER}rotate-‸ccw 2`);
    assert.equal(client.document(name).getText(textEdit.range), 'rotate-ccw');
  });

  it('explains words, and what a move did to the scores', async () => {
    assert.match(await hover('player: smart:‸3 blob r'), /tries 50 moves/);
    assert.match(await hover('player: human peri‸meter r'), /a corner scores two/);
    assert.match(
      await hover(`${HEADER}pass\nrotate-‸ccw 2`),
      /Move 2.+Player 2 turned the lower left quarter to the left.+\(red\): 4 → 4.+\(blue\): 0 → 1/s,
    );
    assert.equal(await hover('// pa‸ss'), undefined);
  });

  it('says whose turn it is above the file', async () => {
    client.open(name, `${HEADER}pass`);
    const titles = (await client.request('codeLens', name)).map(({ command }) => command.title);
    assert.deepEqual(titles, ['Play', "It is player 2's turn."]);
  });

  it('highlights every kind of word', async () => {
    await loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
    const grammar = await new Registry({
      onigLib: Promise.resolve({
        createOnigScanner: (patterns) => new OnigScanner(patterns),
        createOnigString: (text) => new OnigString(text),
      }),
      loadGrammar: async () => JSON.parse(readFileSync(join(ROOT, 'syntaxes', 'blocky.tmLanguage.json'), 'utf8')),
    }).loadGrammar('source.blocky');
    const scopes = (line: string) =>
      grammar.tokenizeLine(line, INITIAL).tokens.flatMap((token) => token.scopes[1]?.split('.').at(-2) ?? []);
    assert.deepEqual(scopes('player: smart:3 blob r'), ['setting', 'player', 'goal', 'colour']);
    assert.deepEqual(scopes('Rotate-ccw 2.1 // pass'), ['move', 'numeric', 'double-slash']);
    assert.deepEqual(scopes('passed rgb'), []);
  });
});
