import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from './eventually';
import { writeFiles } from './folder';

export const extension = () => vscode.extensions.getExtension('grid-puzzles.kodable');

/** A file of the checkout, such as `test/cases/maps/classic.map`. */
export const projectText = (path: string) => readFileSync(join(extension().extensionPath, path), 'utf8');

/** Writes files into a new folder of the workspace, and gives a function from a name to its Uri. */
export function inWorkspace(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(vscode.workspace.workspaceFolders[0].uri.fsPath, 'case-'));
  writeFiles(folder, files);
  return (name: string) => vscode.Uri.file(join(folder, name));
}

export const show = async (uri: vscode.Uri) => (await vscode.window.showTextDocument(uri, { preview: false })).document;

export async function setText(document: vscode.TextDocument, text: string) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

/** Waits until a file's problems have exactly these codes. */
export const expectCodes = (uri: vscode.Uri, codes: string[]) =>
  eventually(() => {
    const diagnostics = vscode.languages.getDiagnostics(uri);
    assert.deepEqual(
      diagnostics.map(({ code }) => code),
      codes,
    );
    return diagnostics;
  });

export async function closeEverything() {
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
    const clean = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).filter((tab) => !tab.isDirty);
    if (clean.length > 0) await vscode.window.tabGroups.close(clean);
    else await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
}
