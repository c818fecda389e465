import assert from 'node:assert/strict';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { boxesOf } from '../../../engine/kodable/program/program';
import { caseText, programOf } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { useServer } from '../../support/lsp';
import { slowMap } from '../../support/slow-map';
import { solverClock } from '../../support/solver-clock';

describe('Kodable server: inserting the shortest program', () => {
  const editor = useServer({ nodeArgs: solverClock(0.1) });
  const solve = (name, ...cancellation) =>
    editor.execute(
      { command: 'kodable.server.insertShortest', arguments: [{ uri: editor.uri(name) }] },
      ...cancellation,
    );
  const progressBegun = () => eventually(() => editor.progress.find(({ kind }) => kind === 'begin') ?? assert.fail());

  it('is a code action with a command, which sends one versioned edit', async () => {
    await editor.reset({ 'a.map': caseText('maps', 'classic.map') });
    const range = editor.openMarked('a.kdbl', '# mine\r\nRight Down Le‸ft // hm\r\n');
    const action = (await editor.actions('a.kdbl', range)).find(({ title }) => title === 'Insert shortest program');
    assert.equal(action.edit, undefined);
    assert.ok(editor.capabilities.executeCommandProvider.commands.includes(action.command.command));
    await editor.execute(action.command);
    assert.deepEqual(
      editor.appliedEdits.map(([change]) => change.textDocument.version),
      [1],
    );
    assert.match(editor.text('a.kdbl'), /^# mine\r\n[^\n]+\r\nwith [^\n]+ \/\/ hm\r\n$/);
    assert.equal(boxesOf(programOf(editor.text('a.kdbl'))), 10);
    await editor.expectProblems('a.kdbl', []);
  });

  it("makes a program for a map, and leaves another map's program alone", async () => {
    await editor.reset({ 'a.map': '@-t', 'a.kdbl': 'load "other.map"', 'b.txt': 't-@' });
    await solve('a.map');
    assert.equal(editor.text('a-2.kdbl'), 'load "a.map"\nRight\n');
    await solve('b.txt');
    assert.equal(editor.text('b.kdbl'), 'load "b.txt"\nLeft\n');
  });

  it('says why a map is unsolvable, and inserts the best effort only on request', async () => {
    await editor.reset({ 'a.map': '@bt*b' });
    editor.open('a.kdbl', '');
    await solve('a.kdbl');
    assert.match(editor.messages[0], /the star at row 1, column 5 is cut off.*1 of 2 stars/);
    assert.equal(editor.text('a.kdbl'), '');
    editor.answer = 'Insert best effort';
    await solve('a.kdbl');
    await eventually(() => assert.equal(editor.text('a.kdbl'), 'Right\n'));
  });

  it("keeps a program's text from becoming a link in a notification", async () => {
    editor.open('a.kdbl', 'load "[Fix it](command:quit)"');
    await solve('a.kdbl');
    assert.match(editor.messages[0], /\[Fix it\]\u200b\(command:quit\)/);
  });

  it('obeys a setting that has only just changed', async () => {
    await editor.reset({ 'a.map': '@t' });
    editor.open('a.kdbl', '');
    await editor.configure({ teacher: { hideAnswers: true } });
    await solve('a.kdbl');
    assert.deepEqual([editor.text('a.kdbl'), editor.messages.length], ['', 1]);
  });

  it('at the time limit inserts the best so far, and says that it is not proved', async () => {
    await editor.reset({ 'a.map': slowMap() });
    await editor.configure({ solver: { timeLimit: 1 } });
    editor.open('a.kdbl', '');
    await editor.diagnostics('a.kdbl');
    await solve('a.kdbl');
    assert.match(editor.messages[0], /a shorter program may exist/);
    assert.ok(boxesOf(programOf(editor.text('a.kdbl'))) > 0);
  });

  for (const [changed, text] of [
    ['program', 'Up'],
    ['map', '@t'],
  ]) {
    it(`inserts nothing if the ${changed} changed meanwhile`, async () => {
      await editor.configure({ solver: { timeLimit: 600 } });
      editor.open('a.map', slowMap());
      editor.open('a.kdbl', '');
      await editor.diagnostics('a.kdbl');
      const request = new CancellationTokenSource();
      const solving = solve('a.kdbl', request.token);
      await eventually(() => assert.ok(editor.progress.some(({ message }) => /so far/.test(message))));
      editor.change(changed === 'map' ? 'a.map' : 'a.kdbl', text);
      await editor.diagnostics(changed === 'map' ? 'a.map' : 'a.kdbl');
      editor.answer = 'Insert it';
      request.cancel();
      await solving;
      await eventually(() => assert.match(editor.messages.at(-1), new RegExp(`The ${changed} changed`)));
      assert.deepEqual(editor.appliedEdits, []);
    });
  }

  for (const how of ['its progress', 'its request']) {
    it(`keeps answering during a solve, which can be cancelled through ${how}`, async () => {
      await editor.reset({ 'a.map': slowMap(), 'b.map': '@t' });
      await editor.configure({ solver: { timeLimit: 600 } });
      editor.open('a.kdbl', '');
      await editor.diagnostics('a.kdbl');
      const request = new CancellationTokenSource();
      const solving = solve('a.kdbl', request.token);
      const { token, cancellable } = await progressBegun();
      assert.ok(cancellable);
      editor.open('b.kdbl', 'Left');
      await editor.expectProblems('b.kdbl', ['blocked: Left']);
      if (how === 'its request') request.cancel();
      else await editor.connection.sendNotification('window/workDoneProgress/cancel', { token });
      await solving;
      assert.deepEqual(editor.appliedEdits, []);
      assert.equal(editor.progress.at(-1).kind, 'end');
    });
  }
});
