import { type Connection, FileChangeType, type ServerCapabilities, TextDocumentSyncKind } from 'vscode-languageserver';
import type { OpenSource } from '../../app/common/source';
import { keyOf } from '../../app/common/uri';
import type { Diagnostics } from './diagnostics';
import type { Editor } from './editor';
import type { Services } from './services';
import type { Workspace } from './workspace';

/** A map may have any name, and any folder may hold one. */
const EVERYTHING = { filters: [{ pattern: { glob: '**' } }] };

/** Our own client closes the documents of files that are gone, so only the others are asked to report them. */
export const syncCapabilities = (isKodableClient: boolean): ServerCapabilities => ({
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: !isKodableClient },
  workspace: {
    workspaceFolders: { supported: true, changeNotifications: true },
    fileOperations: {
      willRename: EVERYTHING,
      ...(isKodableClient ? {} : { didCreate: EVERYTHING, didRename: EVERYTHING, didDelete: EVERYTHING }),
    },
  },
});

/** Keeps the workspace in step with the editor and the disk. */
export function syncDocuments(
  connection: Connection,
  workspace: Workspace,
  services: Services,
  diagnostics: Diagnostics,
): void {
  const forget = ({ source, languageId }: OpenSource): void => {
    diagnostics.clear(source.uri);
    void services.languageOf(source.uri, languageId).then((language) => language?.close?.(source));
  };
  const onGone = (uri: string): void => workspace.orphan(uri).forEach(forget);

  connection.onDidOpenTextDocument(({ textDocument }) => {
    const known = workspace.get(textDocument.uri)?.source.uri;
    // The editor may keep problems under the other spelling.
    if (known !== undefined && known !== textDocument.uri) diagnostics.clear(known);
    workspace.open(textDocument);
  });
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) =>
    workspace.change(uri, version, contentChanges),
  );
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    const document = workspace.get(uri);
    workspace.close(uri);
    if (document) forget(document);
  });
  connection.onDidSaveTextDocument(({ textDocument: { uri } }) => workspace.restore(uri));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes) {
      if (type === FileChangeType.Deleted) onGone(uri);
      else workspace.restore(uri);
    }
  });
  connection.workspace.onDidCreateFiles(({ files }) => files.forEach(({ uri }) => workspace.restore(uri)));
  connection.workspace.onDidDeleteFiles(({ files }) => files.forEach(({ uri }) => onGone(uri)));
  connection.workspace.onDidRenameFiles(({ files }) => {
    for (const { oldUri, newUri } of files) {
      onGone(oldUri);
      workspace.restore(newUri);
    }
  });
}

export function followFolders(connection: Connection, workspace: Workspace): void {
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    const kept = workspace.folders.filter((folder) => !removed.some(({ uri }) => keyOf(uri) === keyOf(folder)));
    workspace.folders = [...kept, ...added.map(({ uri }) => uri)];
  });
}

export function serveRenames(connection: Connection, editor: Editor, services: Services): void {
  connection.workspace.onWillRenameFiles(async ({ files }) => {
    const renames = files.map(({ oldUri, newUri }) => ({ from: keyOf(oldUri), to: keyOf(newUri) }));
    const byGame = await Promise.all((await services.all()).map(async (game) => game.beforeRename?.(renames) ?? []));
    const changes = byGame.flat();
    return changes.length > 0 ? editor.editOfFiles(changes) : null;
  });
}
