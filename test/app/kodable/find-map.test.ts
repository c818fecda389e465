import assert from 'node:assert/strict';
import { findMap } from '../../../app/kodable/find-map';
import { toPreview } from '../../../app/kodable/messages';
import { parseProgram } from '../../../engine/kodable';
import { FOLDER, MemoryHost, uriOf } from '../../support/memory-host';
import { memoryPreview } from './memory-preview';

describe("Finding a program's map", () => {
  const { files } = new MemoryHost({
    'a.map': 'beside',
    'maps/b c.txt': 'named',
    'gru\u0308n.map': 'green',
    'two.map': 'lower',
    'Two.map': 'upper',
  });
  const find = async (name, text, folder?) => {
    const found = await findMap(files, uriOf(name), parseProgram(text), folder);
    return 'file' in found ? [found.path, found.file] : [found.failure, found.uri];
  };

  it('takes the one that is named, or else the one beside it', async () => {
    assert.deepEqual(await find('a.kdbl', 'Right'), ['a.map', { text: 'beside' }]);
    assert.deepEqual(await find('a.kdbl', 'load "maps\\b c.txt"'), ['maps/b c.txt', { text: 'named' }]);
    assert.deepEqual(await find('maps/x.kdbl', 'load "../a.map" Rigth'), ['../a.map', { text: 'beside' }]);
  });

  it('says where a map should be, and does not fall back on the one beside it', async () => {
    assert.deepEqual(await find('a.kdbl', 'load "gone.map"'), ['missing', uriOf('gone.map')]);
    assert.deepEqual(await find('a.kdbl', 'load "maps"'), ['folder', uriOf('maps')]);
    assert.deepEqual(await find('a.kdbl', 'load'), ['unnamed', undefined]);
  });

  it('takes a map whose path differs only in letter case or in how its accents are stored', async () => {
    assert.deepEqual(await find('A.kdbl', 'Right'), ['a.map', { text: 'beside' }]);
    assert.deepEqual(await find('a.kdbl', 'load "Maps/B c.TXT"'), ['maps/b c.txt', { text: 'named' }]);
    assert.deepEqual(await find('maps/x.kdbl', 'load "../Gr\u00dcn.map"'), ['../gru\u0308n.map', { text: 'green' }]);
    assert.deepEqual(await find('a.kdbl', 'load "grun.map"'), ['missing', uriOf('grun.map')]);
  });

  it('takes an exact name first, and does not guess between two others', async () => {
    assert.deepEqual(await find('Two.kdbl', ''), ['Two.map', { text: 'upper' }]);
    const found = await findMap(files, uriOf('TWO.kdbl'), parseProgram(''));
    assert.match('problem' in found && found.problem.message, /could mean the map "Two.map" or "two.map"/);
  });

  it('shows such a map in the preview when it appears, and when it changes', async () => {
    const { host, panel } = memoryPreview({ 'b.kdbl': 'load "Maps/Corner.map"', 'maps/other.map': '' });
    const page = panel.loadPage();
    await page.expect(toPreview.level, ({ failure }) => assert.match(failure, /doesn't exist/));
    for (const text of ['@t', '@-t']) {
      host.write({ 'maps/corner.map': text });
      await page.expect(toPreview.level, ({ map }) => assert.equal(map?.text, text));
    }
  });

  it("starts an untitled program's path from the open folder", async () => {
    assert.deepEqual(await find('untitled:a', 'load "a.map"', FOLDER), ['a.map', { text: 'beside' }]);
    assert.deepEqual(await find('untitled:a', 'load "a.map"'), ['missing', undefined]);
    assert.deepEqual(await find('untitled:a', 'Right', FOLDER), ['missing', undefined]);
  });
});
