import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFiles } from '../../support/folder';
import { useServer } from '../../support/lsp';

describe('Kodable server: untidy workspaces', () => {
  const editor = useServer({ hasFolder: false });
  const notify = (method: string, params) => editor.connection.sendNotification(`workspace/${method}`, params);

  for (const before of ['😀 ', '\ufeff', '\ufeff// 😀\r\n😀😀 ']) {
    it(`fixes the right columns after ${JSON.stringify(before)}`, async () => {
      const range = editor.openMarked('a.kdbl', `${before}Ri‸gth`);
      assert.equal(await editor.act('a.kdbl', range, 'Change to Right'), `${before}Right`);
    });
  }

  const ENDINGS = {
    'it is closed': () => editor.close('work/a.map'),
    'it is deleted': () => notify('didDeleteFiles', { files: [{ uri: editor.uri('work/a.map') }] }),
    'it is renamed': () =>
      notify('didRenameFiles', { files: [{ oldUri: editor.uri('work/a.map'), newUri: editor.uri('b.map') }] }),
    'its folder is renamed': () =>
      notify('didRenameFiles', { files: [{ oldUri: editor.uri('work'), newUri: editor.uri('play') }] }),
    'its folder is deleted': () => notify('didChangeWatchedFiles', { changes: [{ uri: editor.uri('work'), type: 3 }] }),
  };
  for (const [ending, end] of Object.entries(ENDINGS)) {
    it(`drops a map and its problems when ${ending}`, async () => {
      editor.open('work/a.map', '@xt');
      editor.open('workshop.kdbl', 'load "work/a.map"');
      await editor.expectProblems('work/a.map', ['unknown-tile: x']);
      await end();
      await editor.expectCleared('work/a.map');
      await editor.expectProblems('workshop.kdbl', ['missing-map: work/a.map']);
    });
  }

  it('checks a deleted file again once it is edited, or is back', async () => {
    const report = (type: number) => notify('didChangeWatchedFiles', { changes: [{ uri: editor.uri('a.map'), type }] });
    editor.open('a.map', '@xt');
    await report(3);
    await editor.expectCleared('a.map');
    await report(1);
    await editor.expectProblems('a.map', ['unknown-tile: x']);
    await report(3);
    editor.change('a.map', '@zt');
    await editor.expectProblems('a.map', ['unknown-tile: z']);
  });

  it("rechecks a program when its map's folder goes and comes back, and when an edit is reverted", async () => {
    await editor.reset({ 'maps/a.map': '@t' });
    editor.open('a.kdbl', 'load "maps/a.map" Left');
    await editor.expectProblems('a.kdbl', ['blocked: Left']);
    renameSync(join(editor.folder, 'maps'), join(editor.folder, 'away'));
    await editor.expectProblems('a.kdbl', ['missing-map: maps/a.map']);
    rmSync(join(editor.folder, 'away'), { recursive: true });
    writeFiles(editor.folder, { 'maps/a.map': 't@' });
    await editor.expectProblems('a.kdbl', []);
    editor.open('maps/a.map', '@t');
    await editor.expectProblems('a.kdbl', ['blocked: Left']);
    editor.change('maps/a.map', 't@');
    await editor.expectProblems('a.kdbl', []);
  });

  it('takes two spellings of a Windows path for one document', async () => {
    editor.open('file:///C:/a.map', '@t');
    editor.open('file:///c%3A/a.kdbl', 'Left');
    await editor.expectProblems('file:///c%3A/a.kdbl', ['blocked: Left']);
    const textDocument = { uri: 'file:///c%3A/a.map', version: 2 };
    await editor.connection.sendNotification('textDocument/didChange', {
      textDocument,
      contentChanges: [{ text: 't@' }],
    });
    await editor.expectProblems('file:///c%3A/a.kdbl', []);
    editor.close('file:///c%3a/a.map');
    await editor.expectProblems('file:///c%3A/a.kdbl', ['missing-map: Left']);
  });

  it('works in a folder with an awkward name, with no workspace', async () => {
    const name = 'C# 50%2D 미로';
    await editor.reset({ [`${name}/${name}.map`]: '@t' });
    const program = `${name}/a.kdbl`;
    await editor.act(program, editor.openMarked(program, '‸Left'), `Use the map ${name}.map`);
    await editor.expectProblems(program, ['blocked: Left']);
    const [{ target }] = await editor.request('documentLink', program);
    assert.equal(relative(editor.folder, fileURLToPath(target)), join(name, `${name}.map`));
  });

  it('works in an untitled file, with no workspace', async () => {
    await editor.reset({ 'level.txt': '@t' });
    const name = 'untitled:Untitled-1';
    const range = editor.openMarked(name, '‸Lfet', 'kodable');
    assert.equal(await editor.act(name, range, 'Change to Left'), 'Left');
    await editor.expectProblems(name, ['missing-map: Left']);
    editor.change(name, `load "${join(editor.folder, 'level.txt')}" Left`);
    await editor.expectProblems(name, ['blocked: Left']);
  });

  it('ties a fix to the text that it was made for', async () => {
    const range = editor.openMarked('a.kdbl', 'Up Cond{p}{Up‸');
    const fixAt = async () =>
      (await editor.actions('a.kdbl', range)).find(({ title }) => title === 'Add the missing }').edit;
    const old = await fixAt();
    editor.change('a.kdbl', 'Up Cond{p}{Left');
    assert.equal(editor.applyEdit(old), false);
    const fresh = await fixAt();
    assert.deepEqual([editor.applyEdit(fresh), editor.applyEdit(fresh)], [true, false]);
    assert.equal(editor.text('a.kdbl'), 'Up Cond{p}{Left}');
  });

  it('has nothing to say about a source map, unless a program names it', async () => {
    editor.open('a.map', '{"version":3,"sources":["a.ts"],"mappings":"AAAA"}');
    editor.open('a.kdbl', 'Up');
    await editor.expectProblems('a.map', []);
    await editor.expectLenses('a.map', []);
    assert.match((await editor.expectProblems('a.kdbl', ['broken-map: Up']))[0].message, /source map/);
  });
});
