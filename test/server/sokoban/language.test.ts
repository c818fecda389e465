import assert from 'node:assert/strict';
import { useServer } from '../../support/lsp';

const TEXT = `; One

#####
#@$.#
#####
Solution: R

######
#@@$.#
######
Title: Two
`;

describe('Sokoban over LSP', () => {
  const client = useServer({ isKodableClient: true });
  const lenses = async (name) =>
    (await client.request('codeLens', name)).map(({ range, command }) => `${range.start.line} ${command.title}`);

  for (const [name, language] of [['a.sok'], ['a.XSB'], ['a.txt', 'sokoban']]) {
    it(`checks ${name} as it is typed`, async () => {
      client.open(name, TEXT, language);
      await client.expectProblems(name, ['two-players: @']);
      client.change(name, TEXT.replace('@@', '@ ').replace(': R', ': L'));
      await client.expectProblems(name, ['blocked-move: L']);
    });
  }

  it('checks, outlines and puts lenses on a .slc file', async () => {
    const level = (id, row) => `<Level Id="${id}">\n<L>#####</L>\n<L>${row}</L>\n<L>#####</L>\n</Level>\n`;
    const levels = level('One', '#@$.#') + level('Two', '#@x.#');
    client.open('a.slc', `<SokobanLevels><LevelCollection>\n${levels}</LevelCollection></SokobanLevels>`);
    await client.expectProblems('a.slc', ['unknown-tile: x']);
    assert.deepEqual(await lenses('a.slc'), ['2 Play', '2 Solve', '7 Fix this level to play it']);
    assert.deepEqual(
      (await client.request('documentSymbol', 'a.slc')).map(({ name }) => name),
      ['One', 'Two'],
    );
  });

  it('offers a quick fix', async () => {
    client.open('a.sok', TEXT);
    const [{ range }] = await client.diagnostics('a.sok');
    const [fix] = await client.actions('a.sok', range);
    assert.equal(fix.title, 'Remove this player');
    assert.deepEqual(fix.edit.documentChanges[0].edits, [{ range, newText: ' ' }]);
  });

  it('outlines and folds each level', async () => {
    client.open('a.sok', TEXT);
    const symbols = await client.request('documentSymbol', 'a.sok');
    assert.deepEqual(
      symbols.map(({ name, detail }) => `${name}: ${detail}`),
      ['One: 5 × 3, 1 box', 'Two: has an error'],
    );
    assert.deepEqual(await client.request('foldingRange', 'a.sok'), [
      { startLine: 0, endLine: 5 },
      { startLine: 7, endLine: 10 },
    ]);
  });

  it('puts lenses on each board, without answers if they are hidden', async () => {
    client.open('a.sok', TEXT);
    const broken = '7 Fix this level to play it';
    assert.deepEqual(await lenses('a.sok'), ['2 Play', '2 Solve', '2 Watch its solution', broken]);
    await client.configure({ teacher: { hideAnswers: true } });
    assert.deepEqual(await lenses('a.sok'), ['2 Play', broken]);
  });

  it('lists the first 5,000 levels, and checks them all', async () => {
    client.open('a.sok', '5#|#@$.#|5#\n\n'.repeat(5000) + TEXT);
    await client.expectProblems('a.sok', ['two-players: @']);
    assert.equal((await client.request('documentSymbol', 'a.sok')).length, 5000);
  });
});
