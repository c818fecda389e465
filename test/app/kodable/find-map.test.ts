import assert from 'node:assert/strict';
import { findMap } from '../../../app/kodable/find-map';
import { parseProgram } from '../../../engine/kodable';
import { FOLDER, MemoryHost, uriOf } from '../../support/memory-host';

describe("Finding a program's map", () => {
  const { files } = new MemoryHost({ 'a.map': 'beside', 'maps/b c.txt': 'named' });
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

  it("starts an untitled program's path from the open folder", async () => {
    assert.deepEqual(await find('untitled:a', 'load "a.map"', FOLDER), ['a.map', { text: 'beside' }]);
    assert.deepEqual(await find('untitled:a', 'load "a.map"'), ['missing', undefined]);
    assert.deepEqual(await find('untitled:a', 'Right', FOLDER), ['missing', undefined]);
  });
});
