import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { keyOf } from '../../app/common/uri';
import { CLI } from './cli';
import { eventually } from './eventually';
import { folderWith, writeFiles } from './folder';

const CAPABILITIES = {
  workspace: {
    applyEdit: true,
    configuration: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ['create'] },
  },
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } }, isPreferredSupport: true },
    publishDiagnostics: { relatedInformation: true, tagSupport: { valueSet: [1, 2] }, versionSupport: true },
    completion: {
      completionItem: { snippetSupport: true, documentationFormat: ['markdown'] },
      completionItemKind: { valueSet: [] },
    },
    hover: { contentFormat: ['markdown'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true, symbolKind: { valueSet: [] } },
  },
  window: { workDoneProgress: true, showDocument: { support: true } },
};

interface Options {
  hasFolder?: boolean;
  cli?: string;
  nodeArgs?: string[];
  locale?: string;
  capabilities?: object;
  /** For the lenses that only our own client gets. Files that are not open cannot be read then. */
  isKodableClient?: boolean;
}

/** A small editor that talks real LSP to `kodable lsp --stdio`. Files are named by their path in its folder. */
export class LspClient {
  folder: string;
  /** The workspace, which holds each test's folder. */
  root: string;
  process;
  connection;
  capabilities;
  settings = {};
  /** What the server has shown, and the button to press when it asks. */
  messages: string[] = [];
  answer: string | undefined;
  appliedEdits = [];
  progress = [];
  private documents = new Map<string, TextDocument>();
  private published = new Map();

  async start({
    hasFolder = true,
    cli = CLI,
    nodeArgs = [],
    locale,
    capabilities = CAPABILITIES,
    isKodableClient,
  }: Options = {}) {
    this.folder = folderWith();
    this.process = spawn(process.execPath, [...nodeArgs, cli, 'lsp', '--stdio'], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const connection = (this.connection = createMessageConnection(this.process.stdout, this.process.stdin));
    connection.onNotification(
      'textDocument/publishDiagnostics',
      (params) => void this.published.set(keyOf(params.uri), params),
    );
    connection.onNotification('window/showMessage', ({ message }) => void this.messages.push(message));
    connection.onRequest('window/showMessageRequest', ({ message, actions }) => {
      this.messages.push(message);
      return actions.find(({ title }) => title === this.answer) ?? null;
    });
    connection.onRequest('workspace/configuration', () => [this.settings]);
    connection.onRequest('workspace/applyEdit', ({ edit }) => ({ applied: this.applyEdit(edit) }));
    connection.onRequest('window/showDocument', () => ({ success: true }));
    connection.onRequest('window/workDoneProgress/create', () => null);
    connection.onUnhandledProgress(({ token, value }) => this.progress.push({ token, ...value }));
    connection.listen();
    const rootUri = hasFolder ? pathToFileURL(this.folder).href : null;
    this.root = this.folder;
    const result = await connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri,
      locale,
      capabilities,
      initializationOptions: { isKodableClient },
    });
    this.capabilities = result.capabilities;
    await connection.sendNotification('initialized', {});
  }

  async stop() {
    const ended = new Promise((resolve) => this.process.once('exit', resolve));
    await this.connection.sendRequest('shutdown');
    await this.connection.sendNotification('exit');
    assert.equal(await ended, 0);
    this.connection.dispose();
  }

  /** Closes every document and moves to a new folder with these files. */
  async reset(files: Record<string, string | Uint8Array> = {}) {
    for (const { uri } of [...this.documents.values()]) this.close(uri);
    if (this.folder !== this.root) rmSync(this.folder, { recursive: true, force: true });
    this.folder = mkdtempSync(join(this.root, 'case-'));
    writeFiles(this.folder, files);
    [this.messages, this.appliedEdits, this.progress, this.answer] = [[], [], [], undefined];
    await this.configure({});
  }

  async configure(settings: object) {
    this.settings = settings;
    await this.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
  }

  uri(name: string) {
    return /^\w{2,}:/.test(name) ? name : pathToFileURL(join(this.folder, name)).href;
  }

  document(name: string) {
    return this.documents.get(keyOf(this.uri(name)));
  }

  text(name: string) {
    return this.document(name)?.getText();
  }

  /** With no language id, the server goes by the suffix. */
  open(name: string, text: string, languageId = '') {
    const uri = this.uri(name);
    this.published.delete(keyOf(uri));
    this.documents.set(keyOf(uri), TextDocument.create(uri, languageId, 1, text));
    void this.connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId, version: 1, text },
    });
  }

  /** Opens a text in which `‸` marks the cursor, or two of them a selection, and gives that range. */
  openMarked(name: string, marked: string, languageId = '') {
    const [before, inside = '', after] = marked.split('‸');
    this.open(name, marked.replaceAll('‸', ''), languageId);
    const positionAt = (offset) => this.document(name).positionAt(offset);
    return {
      start: positionAt(before.length),
      end: positionAt(before.length + (after === undefined ? 0 : inside.length)),
    };
  }

  change(name: string, text: string) {
    const document = this.document(name);
    TextDocument.update(document, [{ text }], document.version + 1);
    const textDocument = { uri: document.uri, version: document.version };
    void this.connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  }

  close(name: string) {
    const uri = this.uri(name);
    this.documents.delete(keyOf(uri));
    void this.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
  }

  /** A `textDocument/…` request. */
  request(method: string, name: string, params = {}) {
    return this.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: this.uri(name) }, ...params });
  }

  actions(name: string, range, only?: string[]) {
    return this.request('codeAction', name, { range, context: { diagnostics: [], only } });
  }

  execute({ command, arguments: args }, ...cancellation) {
    return this.connection.sendRequest('workspace/executeCommand', { command, arguments: args }, ...cancellation);
  }

  /** Takes the code action whose title matches, and gives the text after it. */
  async act(name: string, range, title: string | RegExp) {
    const action = await eventually(async () => {
      const actions = await this.actions(name, range);
      const found = actions.find((it) => (typeof title === 'string' ? it.title === title : title.test(it.title)));
      assert.ok(found, `${title} is not among: ${actions.map((it) => it.title).join('; ')}`);
      return found;
    }, 20_000);
    if (action.edit) assert.ok(this.applyEdit(action.edit));
    else await this.execute(action.command);
    return this.text(name);
  }

  /** Waits until the lenses have exactly these titles. */
  expectLenses(name: string, expected: string[]) {
    return eventually(async () => {
      const titles = (await this.request('codeLens', name)).map(({ command }) => command.title);
      assert.deepEqual(titles, expected);
    }, 20_000);
  }

  /** Waits until the server has taken back the problems of a file. */
  expectCleared(name: string) {
    return eventually(() => assert.deepEqual(this.lastPublished(name)?.diagnostics, []), 20_000);
  }

  /** Applies an edit as an editor must: not at all if a version differs. */
  applyEdit({ changes = {}, documentChanges = undefined }) {
    for (const [uri, edits] of Object.entries(changes))
      this.change(uri, TextDocument.applyEdits(this.document(uri), edits as never));
    if (!documentChanges) return true;
    const isStale = ({ textDocument: named }) =>
      named && named.version !== null && named.version !== this.document(named.uri)?.version;
    if (documentChanges.some(isStale)) return false;
    this.appliedEdits.push(documentChanges);
    for (const { kind, uri, textDocument, edits } of documentChanges) {
      if (kind === 'create') this.open(uri, '');
      else this.change(textDocument.uri, TextDocument.applyEdits(this.document(textDocument.uri), edits));
    }
    return true;
  }

  lastPublished(name: string) {
    return this.published.get(keyOf(this.uri(name)));
  }

  /** The problems of the document's present text. */
  diagnostics(name: string) {
    return eventually(() => {
      const latest = this.lastPublished(name);
      assert.ok(latest && latest.version === this.document(name)?.version, `no problems were published for ${name}`);
      return latest.diagnostics;
    });
  }

  /** Waits until the problems are exactly these, each as `code: the marked text`. */
  expectProblems(name: string, expected: string[]) {
    return eventually(async () => {
      const diagnostics = await this.diagnostics(name);
      assert.deepEqual(
        diagnostics.map(({ code, range }) => `${code}: ${this.document(name).getText(range)}`),
        expected,
      );
      return diagnostics;
    }, 20_000);
  }
}

/** Starts one server for the enclosing `describe`, with a clean folder for each test. */
export function useServer(options?: Options) {
  const client = new LspClient();
  before(() => client.start(options));
  beforeEach(() => client.reset());
  after(() => client.stop());
  return client;
}
