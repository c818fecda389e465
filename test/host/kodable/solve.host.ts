import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { boxesOf } from '../../../engine/kodable/program/program';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { eventually } from '../../support/eventually';
import { closeEverything, expectCodes, inWorkspace, projectText, setText, show } from '../../support/host';

describe('Kodable in the extension host: problems and solving', () => {
  const classic = () => projectText('test/cases/maps/classic.map');
  afterEach(closeEverything);

  it('marks the failing move and links to its tile', async () => {
    const at = inWorkspace({ 'a.map': classic(), 'a.kdbl': 'Right Down Left' });
    const document = await show(at('a.kdbl'));
    const [{ range, relatedInformation }] = await expectCodes(document.uri, ['blocked']);
    assert.equal(document.getText(range), 'Left');
    const { uri, range: tile } = relatedInformation[0].location;
    assert.deepEqual([uri.toString(), tile.start.line, tile.start.character], [at('a.map').toString(), 10, 5]);
  });

  it('rechecks a program when its map is edited unsaved, whatever its language', async () => {
    const at = inWorkspace({ 'level.txt': '@-t', 'a.kdbl': 'load "level.txt"\nLeft' });
    await show(at('a.kdbl'));
    await expectCodes(at('a.kdbl'), ['blocked']);
    await setText(await show(at('level.txt')), 't-@');
    await expectCodes(at('a.kdbl'), []);
  });

  it('solves as one undoable edit that keeps the load line and the comments', async () => {
    const before = '// mine\nload "maps/c.map"\nRight // first\nDown Left\n';
    const at = inWorkspace({ 'maps/c.map': classic(), 'a.kdbl': before });
    const document = await show(at('a.kdbl'));
    await expectCodes(document.uri, ['blocked']);
    await vscode.commands.executeCommand('kodable.solve');
    await expectCodes(document.uri, []);
    assert.equal(boxesOf(parseProgram(document.getText())), 10);
    assert.match(document.getText(), /^\/\/ mine\nload "maps\/c.map"\n[^]* \/\/ first\n$/);
    await vscode.commands.executeCommand('undo');
    await eventually(() => assert.equal(document.getText(), before));
  });

  it('gives a map a program file', async () => {
    const at = inWorkspace({ 'b.map': '@-b\n**t' });
    await show(at('b.map'));
    await vscode.commands.executeCommand('kodable.solve');
    await eventually(() => {
      const { document } = vscode.window.activeTextEditor;
      assert.deepEqual([document.uri.toString(), document.getText()], [at('b.kdbl').toString(), 'Right Down\n']);
    });
  });
});
