import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMessageConnection } from 'vscode-languageserver/node';
import { ROOT } from '../support/cases';
import { CLI } from '../support/cli';
import { eventually } from '../support/eventually';
import { useServer } from '../support/lsp';

const MAP = '@-p-t\n';
const START = { line: 0, character: 0 };
const LINE = { start: START, end: { line: 0, character: 5 } };
const LITERALS = { codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } } };

/** One of each language. `‸` is where hover and completion are asked for. */
const DOCUMENTS = {
  'a.kdbl': '‸Right Up Up with Up Up Up\n',
  'a.map': `‸${MAP}`,
  'a.sok': '‸#####\n#@$.#\n#####\n\n#####\n#@@.#\n#####\n',
  'a.droid': 'BEGIN\n  ‸WHILE-next-is-empty\n  END\nEND\n',
  'a.cave': '2 1\nS E\n‸time: 60\n',
  'a.blocky': readFileSync(join(ROOT, 'examples', 'blocky', 'beat-the-expert.blocky'), 'utf8').replace(
    /^depth/m,
    '‸$&',
  ),
};

const titlesOf = (actions) => actions.map(({ title }) => title);

/** The methods that the server has called, from now on. */
function listenTo(client) {
  let heard = '';
  client.process.stdout.on('data', (chunk) => (heard += chunk));
  return () => [...new Set([...heard.matchAll(/"method":"([^"]+)"/g)].map(([, method]) => method))].sort();
}

describe('an LSP client that declares nothing', () => {
  const client = useServer({ capabilities: {} });
  const problemsOf = (name) => eventually(() => client.lastPublished(name) ?? assert.fail('nothing was published'));

  it('gets only the plain form of everything, in all five games', async () => {
    const methods = listenTo(client);
    const all = { diagnostics: [], hovers: [], items: [], lenses: [], symbols: [] };
    for (const [name, marked] of Object.entries(DOCUMENTS)) {
      const { start: position } = client.openMarked(name, marked);
      const { diagnostics, version } = await problemsOf(name);
      assert.equal(version, undefined);
      all.diagnostics.push(...diagnostics);
      all.hovers.push((await client.request('hover', name, { position }))?.contents ?? '');
      all.items.push(...((await client.request('completion', name, { position })) ?? []));
      all.lenses.push(...(await client.request('codeLens', name)));
      all.symbols.push(...((await client.request('documentSymbol', name)) ?? []));
      assert.deepEqual(await client.actions(name, LINE), []);
    }
    for (const [kind, some] of Object.entries(all)) assert.ok(some.length > 1, `no ${kind}`);
    for (const problem of all.diagnostics)
      assert.deepEqual(Object.keys(problem), ['range', 'severity', 'source', 'code', 'message']);
    assert.equal(all.hovers.filter(Boolean).length, 5);
    for (const text of [...all.hovers, ...all.items.map(({ documentation = '' }) => documentation)])
      assert.doesNotMatch(text, /`|\*\*|^---/m);
    for (const { insertTextFormat, textEdit } of all.items)
      assert.deepEqual([insertTextFormat, textEdit.newText.includes('$')], [1, false]);
    assert.ok([...all.items, ...all.symbols].every(({ kind }) => kind <= 18));
    assert.ok(all.symbols.every(({ location }) => location));
    for (const { command } of all.lenses)
      assert.ok(client.capabilities.executeCommandProvider.commands.includes(command.command), command.title);
    assert.equal(client.capabilities.codeActionProvider, true);
    assert.deepEqual(methods(), ['textDocument/publishDiagnostics']);
  });

  it('is told the words of a lens that it runs', async () => {
    client.open('a.map', MAP);
    await client.expectLenses('a.map', ['5 × 1 · 0 stars · par 1']);
    await client.execute((await client.request('codeLens', 'a.map'))[0].command);
    assert.deepEqual(client.messages, ['5 × 1 · 0 stars · par 1']);
  });

  it('is never asked for an edit, for progress or for its settings', async () => {
    await client.reset({ 'a.map': MAP, 'a.kdbl': '' });
    const methods = listenTo(client);
    await client.configure({});
    for (const name of ['insertShortest', 'finish'])
      await client.execute({ command: `kodable.server.${name}`, arguments: [{ uri: client.uri('a.kdbl') }] });
    // The problems of files that were just closed may still be cleared.
    assert.deepEqual(
      methods().filter((method) => method !== 'textDocument/publishDiagnostics'),
      ['window/showMessage'],
    );
    assert.match(client.messages[0], /^Nothing was inserted/);
  });
});

describe('an LSP client that takes edits, but code actions only as commands', () => {
  const client = useServer({ capabilities: { workspace: { applyEdit: true } } });

  it('gets a fix and the shortest program as plain changes, and no offer to create a map', async () => {
    await client.reset({ 'a.map': MAP });
    const run = async (text, title) => {
      client.open('a.kdbl', text);
      const action = (await client.actions('a.kdbl', LINE)).find((each) => each.title.includes(title));
      assert.deepEqual(Object.keys(action), ['title', 'command', 'arguments']);
      await client.execute(action);
      return client.text('a.kdbl');
    };
    assert.equal(await run('Rigth\n', 'Right'), 'Right\n');
    assert.equal(await run('Left\n', 'Insert shortest'), 'Right\n');
    assert.deepEqual(client.appliedEdits, [], 'versioned edits');
    client.open('b.kdbl', 'Right');
    assert.deepEqual(titlesOf(await client.actions('b.kdbl', LINE)), ['Use the map a.map']);
  });
});

describe('an LSP client that takes code actions, but no edit from the server', () => {
  const client = useServer({ capabilities: { textDocument: LITERALS } });

  it('gets only the fixes that carry their edit', async () => {
    await client.reset({ 'a.map': MAP });
    client.open('a.kdbl', 'Rigth\n');
    const [fix, ...others] = await client.actions('a.kdbl', LINE);
    assert.deepEqual([Object.keys(fix.edit), fix.isPreferred, others], [['changes'], undefined, []]);
  });
});

describe("the order of LSP's messages", () => {
  function start() {
    const server = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
    const connection = createMessageConnection(server.stdout, server.stdin);
    connection.listen();
    const exit = async () => {
      await connection.sendNotification('exit');
      return (await once(server, 'exit'))[0];
    };
    return { connection, exit };
  }
  const initialize = ['initialize', { processId: null, rootUri: null, capabilities: {} }] as const;
  const textDocument = { uri: 'untitled:a', languageId: 'kodable', version: 1, text: 'Right' };
  const hover = ['textDocument/hover', { textDocument, position: START }] as const;

  it('hears nothing before initialize or after shutdown, and then exits with 0', async () => {
    const { connection, exit } = start();
    await connection.sendNotification('textDocument/didOpen', { textDocument });
    await assert.rejects(connection.sendRequest(...hover), { code: -32002 });
    await connection.sendRequest(...initialize);
    assert.equal(await connection.sendRequest(...hover), null);
    await assert.rejects(connection.sendRequest(...initialize), { code: -32600 });
    await assert.rejects(connection.sendRequest('kodable/unknown'), { code: -32601 });
    assert.equal(await connection.sendRequest('shutdown'), null);
    await assert.rejects(connection.sendRequest(...hover), { code: -32600 });
    await assert.rejects(connection.sendRequest('shutdown'), { code: -32600 });
    assert.equal(await exit(), 0);
  });

  it('exits with 1 if it was not shut down', async () => {
    const { connection, exit } = start();
    await assert.rejects(connection.sendRequest('shutdown'), { code: -32002 });
    assert.equal(await exit(), 1);
  });
});
