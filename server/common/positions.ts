import type { Position, Range, TextDocumentEdit, TextEdit as LspTextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { perSource, type Source } from '../../app/common/source';
import type { Span, TextEdit } from '../../engine/common/text';

const documentOf = perSource(({ uri, text }) => TextDocument.create(uri, '', 0, text));

export const offsetOf = (source: Source, position: Position): number => documentOf(source).offsetAt(position);

export const spanOf = (source: Source, range: Range): Span => ({
  start: offsetOf(source, range.start),
  end: offsetOf(source, range.end),
});

export function rangeOf(source: Source, span: Span): Range {
  const document = documentOf(source);
  return { start: document.positionAt(span.start), end: document.positionAt(span.end) };
}

export const lspEditsOf = (source: Source, edits: readonly TextEdit[]): LspTextEdit[] =>
  edits.map(({ span, newText }) => ({ range: rangeOf(source, span), newText }));

/** Carries the version, so that a client can refuse it on any other text. */
export const versionedEdit = (source: Source, edits: readonly TextEdit[]): TextDocumentEdit => ({
  textDocument: { uri: source.uri, version: source.version },
  edits: lspEditsOf(source, edits),
});
