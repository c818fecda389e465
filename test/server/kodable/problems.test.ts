import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { keyOf } from '../../../app/common/uri';
import { caseText } from '../../support/cases';
import { writeFiles } from '../../support/folder';
import { useServer } from '../../support/lsp';

describe('Kodable server: problems', () => {
  const editor = useServer();
  const classic = caseText('maps', 'classic.map');

  it('puts an error on the move that fails, and links to the tile', async () => {
    await editor.reset({ 'a.map': classic });
    editor.open('a.kdbl', 'Right Down Left');
    const [{ severity, relatedInformation }] = await editor.expectProblems('a.kdbl', ['blocked: Left']);
    assert.equal(severity, 1);
    assert.deepEqual(relatedInformation[0].location, {
      uri: keyOf(editor.uri('a.map')),
      range: { start: { line: 10, character: 5 }, end: { line: 10, character: 6 } },
    });
  });

  it('warns about a program that stops short, but not an empty one', async () => {
    await editor.reset({ 'a.map': classic });
    editor.open('a.kdbl', 'Right');
    assert.equal((await editor.expectProblems('a.kdbl', ['short: Right']))[0].severity, 2);
    editor.change('a.kdbl', '// nothing yet');
    await editor.expectProblems('a.kdbl', []);
  });

  it('shows every syntax error, and runs nothing meanwhile', async () => {
    await editor.reset({ 'a.map': classic });
    editor.open('a.kdbl', 'Left Rigth Loop{6}{Up,Down} Function');
    await editor.expectProblems('a.kdbl', ['unknown-word: Rigth', 'loop-count: 6', 'missing-definition: Function']);
  });

  it('reports a missing or broken map once, on the line that names it', async () => {
    await editor.reset({ 'bad.map': '@-x\n-?t' });
    editor.open('a.kdbl', 'load "gone.map" Right');
    await editor.expectProblems('a.kdbl', ['missing-map: gone.map']);
    editor.change('a.kdbl', 'load "bad.map" Right');
    await editor.expectProblems('a.kdbl', ['broken-map: bad.map']);
  });

  it('rechecks a program when a map with nearly its name appears or changes', async () => {
    await editor.reset({});
    editor.open('a.kdbl', 'load "Maps/Gr\u00fcn.map" Left');
    await editor.expectProblems('a.kdbl', ['missing-map: Maps/Gr\u00fcn.map']);
    writeFiles(editor.folder, { 'maps/gru\u0308n.map': '@-t' });
    await editor.expectProblems('a.kdbl', ['blocked: Left']);
    writeFiles(editor.folder, { 'maps/gru\u0308n.map': 't@' });
    await editor.expectProblems('a.kdbl', []);
  });

  it('gives a map its own problems', async () => {
    editor.open('a.map', '@-x\n--t\n--');
    await editor.expectProblems('a.map', ['unknown-tile: x', 'row-length: --']);
  });

  it('rechecks a program when its map is edited, closed, rewritten, deleted and recreated', async () => {
    await editor.reset({ 'a.map': '@-t' });
    editor.open('a.kdbl', 'Left');
    await editor.expectProblems('a.kdbl', ['blocked: Left']);
    editor.open('a.map', 't-@');
    await editor.expectProblems('a.kdbl', []);
    editor.close('a.map');
    await editor.expectProblems('a.kdbl', ['blocked: Left']);
    writeFiles(editor.folder, { 'a.map': '-@t' });
    await editor.expectProblems('a.kdbl', ['short: Left']);
    rmSync(join(editor.folder, 'a.map'));
    await editor.expectProblems('a.kdbl', ['missing-map: Left']);
    writeFiles(editor.folder, { 'a.map': 't@' });
    await editor.expectProblems('a.kdbl', []);
  });
});
