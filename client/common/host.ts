import type { ExtensionContext } from 'vscode';
import { ConfigurationTarget, Disposable, RelativePattern, Uri, window, workspace, WorkspaceEdit } from 'vscode';
import type { Edits, Files, Host } from '../../app/common/host';
import type { JobRunner } from '../../app/common/jobs';
import { SETTINGS_SECTION } from '../../app/common/settings';
import { fileNameOf } from '../../app/common/uri';
import { t } from '../../engine/common/translation';
import { editorsOf, openDocumentAt, rangeIn } from './documents';
import { followFile, isUnsaved, listFolder, onRename, readText, writeWhole } from './files';
import { reportFailure } from './notify';

/** VS Code refuses an edit if typing got in first; a fresh try then usually goes through. */
const TRIES = 3;

export const canWriteTo = (uri: Uri): boolean => workspace.fs.isWritableFileSystem(uri.scheme) !== false;

/** VS Code, as the application sees it. */
export const createHost = (context: ExtensionContext, jobs: JobRunner, inTurn: Edits['inTurn']): Host => ({
  files: filesOf(context),
  edits: editsOf(inTurn),
  store: {
    folder: context.globalStorageUri.toString(),
    forUser: context.globalState,
    forWorkspace: context.workspaceState,
  },
  jobs,
  settings: {
    section: () => workspace.getConfiguration().get(SETTINGS_SECTION),
    update: (name, value) =>
      workspace.getConfiguration(SETTINGS_SECTION).update(name, value, ConfigurationTarget.Global),
    onChange: (listener) =>
      workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(SETTINGS_SECTION) && listener()),
  },
  reportFailure,
});

const filesOf = ({ extensionUri }: ExtensionContext): Files => ({
  examples: Uri.joinPath(extensionUri, 'examples').toString(),
  read: (uri) => readText(Uri.parse(uri)),
  list: (uri) => listFolder(Uri.parse(uri)),
  follow: (uri, onChange) => followFile(Uri.parse(uri), onChange),
  onRename,
  folders: () => (workspace.workspaceFolders ?? []).map(({ uri }) => uri.toString()),

  folderInUse() {
    const active = window.activeTextEditor?.document.uri;
    const folders = [active && workspace.getWorkspaceFolder(active), ...(workspace.workspaceFolders ?? [])];
    return folders.find((folder) => folder && canWriteTo(folder.uri))?.uri.toString();
  },

  write: (uri, text, options) => writeWhole(Uri.parse(uri), new TextEncoder().encode(text), options),

  followFolder(uri, onChange) {
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.parse(uri), '*'));
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) event(onChange);
    // Not every file system tells of what another window has stored.
    const focusing = window.onDidChangeWindowState(({ focused }) => focused && onChange());
    return Disposable.from(watcher, focusing);
  },
});

const editsOf = (inTurn: Edits['inTurn']): Edits => ({
  inTurn,
  save: async (uri) => void (await openDocumentAt(Uri.parse(uri))?.save()),

  apply: (uri, build) =>
    inTurn(async () => {
      const document = await workspace.openTextDocument(Uri.parse(uri));
      for (let attempt = 0; attempt < TRIES; attempt++) {
        const edits = build(document.getText());
        const edit = new WorkspaceEdit();
        for (const { span, newText } of edits) edit.replace(document.uri, rangeIn(document, span), newText);
        if (edits.length === 0 || (await workspace.applyEdit(edit))) return document.getText();
      }
      throw new Error(t("{fileName} can't be changed. Check that it is not read-only.", { fileName: fileNameOf(uri) }));
    }),

  documentAt(uri) {
    const document = openDocumentAt(Uri.parse(uri));
    const isVisible = editorsOf(Uri.parse(uri)).length > 0;
    return document && { language: document.languageId, isUnsaved: isUnsaved(document), isVisible };
  },
});
