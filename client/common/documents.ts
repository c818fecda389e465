import { Range, type TextDocument, type TextEditor, type Uri, ViewColumn, window, workspace } from 'vscode';
import type { Span } from '../../engine/common/text';

export const sameUri = (a: Uri | null | undefined, b: Uri | null | undefined): boolean =>
  a?.toString() === b?.toString();

export const openDocumentAt = (uri: Uri): TextDocument | undefined =>
  workspace.textDocuments.find((document) => !document.isClosed && sameUri(document.uri, uri));

export const editorsOf = (uri: Uri): TextEditor[] =>
  window.visibleTextEditors.filter((editor) => sameUri(editor.document.uri, uri));

export const rangeIn = (document: TextDocument, span: Span): Range =>
  new Range(document.positionAt(span.start), document.positionAt(span.end));

/** Shows a file where it is already visible, or else in the first column that is not `avoid`. */
export function showDocument(uri: Uri, avoid?: ViewColumn, preserveFocus = false): Thenable<TextEditor> {
  const viewColumn = editorsOf(uri)[0]?.viewColumn ?? (avoid === ViewColumn.One ? ViewColumn.Two : ViewColumn.One);
  return window.showTextDocument(uri, { viewColumn, preserveFocus });
}
