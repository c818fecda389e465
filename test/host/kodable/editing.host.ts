import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../../support/eventually';
import { closeEverything, expectCodes, inWorkspace, setText, show } from '../../support/host';

const { executeCommand } = vscode.commands;

/** Finds a code action anywhere in a document, and gives a function that takes it. */
const actionIn = (document: vscode.TextDocument, title: string) =>
  eventually(async () => {
    const everything = new vscode.Range(document.positionAt(0), document.positionAt(Infinity));
    const actions = await executeCommand<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      everything,
    );
    const { command, edit } = actions.find((action) => action.title === title);
    assert.equal(edit, undefined, 'VS Code would apply this edit unchecked');
    return () => executeCommand(command.command, ...command.arguments);
  });

async function rename(from: vscode.Uri, to: vscode.Uri) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(from, to);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

/** VS Code's watcher says nothing of a folder that came and went between two of its reports. */
async function letWatcherCatchUp(probe: vscode.Uri) {
  const watcher = vscode.workspace.createFileSystemWatcher('**/probe.txt');
  let isSeen = false;
  for (const listen of [watcher.onDidCreate, watcher.onDidChange]) listen(() => (isSeen = true));
  await eventually(() => {
    if (!isSeen) writeFileSync(probe.fsPath, 'probe');
    assert.ok(isSeen);
  }).finally(() => watcher.dispose());
}

describe('Kodable in the extension host: editing', () => {
  afterEach(closeEverything);

  it('fixes the right columns after a byte-order mark and an emoji', async () => {
    const document = await show(inWorkspace({ 'a.kdbl': '\ufeff😀 Rigth' })('a.kdbl'));
    await (
      await actionIn(document, 'Change to Right')
    )();
    assert.equal(document.getText(), '😀 Right');
  });

  it('applies a fix only to the text that it was made for, and only once', async () => {
    const document = await show(inWorkspace({ 'a.kdbl': 'Up Cond{p}{Up' })('a.kdbl'));
    const old = await actionIn(document, 'Add the missing }');
    await setText(document, 'Up Cond{p}{Left');
    await old();
    assert.equal(document.getText(), 'Up Cond{p}{Left');
    const fresh = await actionIn(document, 'Add the missing }');
    await Promise.all([fresh(), fresh()]);
    assert.equal(document.getText(), 'Up Cond{p}{Left}');
  });

  it('drops problems with the tab, though the document stays, and brings them back with it', async () => {
    const uri = inWorkspace({ 'a.map': '@xt' })('a.map');
    const document = await vscode.workspace.openTextDocument(uri);
    await show(uri);
    await expectCodes(uri, ['unknown-tile']);
    await closeEverything();
    await expectCodes(uri, []);
    assert.equal(document.isClosed, false);
    await setText(await show(uri), '@-t\n--');
    await expectCodes(uri, ['row-length']);
  });

  it('drops the problems of a file that is renamed or deleted, or whose folder is', async () => {
    const at = inWorkspace({ 'one/a.map': '@xt' });
    await show(at('one/a.map'));
    await expectCodes(at('one/a.map'), ['unknown-tile']);
    for (const [from, to, oldFile, newFile] of [
      ['one/a.map', 'one/b.map', 'one/a.map', 'one/b.map'],
      ['one', 'two', 'one/b.map', 'two/b.map'],
    ]) {
      await rename(at(from), at(to));
      await show(at(newFile));
      await expectCodes(at(newFile), ['unknown-tile']);
      await expectCodes(at(oldFile), []);
    }
    await letWatcherCatchUp(at('probe.txt'));
    rmSync(at('two').fsPath, { recursive: true });
    await expectCodes(at('two/b.map'), []);
  });

  for (const hasTab of [true, false]) {
    it(`follows a map that is reverted, rewritten, deleted and recreated, ${hasTab ? 'with' : 'without'} a tab`, async () => {
      const at = inWorkspace({ 'a.map': '@-t', 'a.kdbl': 'Left' });
      const [program, map] = [at('a.kdbl'), at('a.map')];
      await show(program);
      await vscode.workspace.openTextDocument(map);
      await setText(await show(map), 't-@');
      await expectCodes(program, []);
      await executeCommand(hasTab ? 'workbench.action.files.revert' : 'workbench.action.revertAndCloseActiveEditor');
      await expectCodes(program, ['blocked']);
      writeFileSync(map.fsPath, '-@-t');
      await expectCodes(program, ['short']);
      rmSync(map.fsPath);
      await expectCodes(program, ['missing-map']);
      writeFileSync(map.fsPath, 't@');
      await expectCodes(program, []);
    });
  }

  it('updates load when a map is renamed, in a folder with an awkward name', async () => {
    const folder = 'C# 50%2D 미로';
    const at = inWorkspace({ [`${folder}/one.map`]: '@t', 'a.kdbl': `load "${folder}/one.map"\nLeft` });
    const document = await show(at('a.kdbl'));
    await expectCodes(document.uri, ['blocked']);
    await rename(at(`${folder}/one.map`), at(`${folder}/two #2.map`));
    await eventually(() => assert.equal(document.getText(), `load "${folder}/two #2.map"\nLeft`));
    await setText(document, document.getText().replace('Left', 'Right'));
    await expectCodes(document.uri, []);
  });

  it('checks an untitled program', async () => {
    const map = inWorkspace({ 'a.map': '@t' })('a.map');
    const content = `load "${vscode.workspace.asRelativePath(map)}" Left`;
    const document = await vscode.workspace.openTextDocument({ language: 'kodable', content });
    await vscode.window.showTextDocument(document);
    await expectCodes(document.uri, ['blocked']);
  });

  it('creates a missing map and finishes the program on it', async () => {
    const at = inWorkspace({ 'a.kdbl': 'Right' });
    const document = await show(at('a.kdbl'));
    await (
      await actionIn(document, 'Create the map a.map')
    )();
    await expectCodes(document.uri, ['short']);
    await (
      await actionIn(document, 'Finish from here')
    )();
    assert.equal(document.getText(), 'Right Down Right');
  });

  it('hands source maps and linker maps back, once', async () => {
    const at = inWorkspace({ 'app.map': '{"version":3,"mappings":""}', 'firmware.map': 'Memory Configuration\n' });
    const [source, linker] = [await show(at('app.map')), await show(at('firmware.map'))];
    await eventually(() => assert.deepEqual([source.languageId, linker.languageId], ['json', 'plaintext']));
    await vscode.languages.setTextDocumentLanguage(linker, 'kodable-map');
    await setText(linker, '@xt');
    await expectCodes(linker.uri, ['unknown-tile']);
    await expectCodes(source.uri, []);
  });
});
