import type { Connection, MarkupContent, ServerCapabilities, TextDocumentIdentifier } from 'vscode-languageserver';
import { CodeActionKind, InsertTextFormat, MarkupKind } from 'vscode-languageserver';
import { codeActions } from './code-actions';
import type { FindTarget, Target } from './diagnostics';
import type { Editor } from './editor';
import { lspEditsOf, offsetOf, rangeOf } from './positions';

export const FEATURE_CAPABILITIES: ServerCapabilities = {
  completionProvider: { triggerCharacters: ['{', ',', '"', '/'] },
  hoverProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.Refactor] },
  codeLensProvider: {},
  definitionProvider: true,
  referencesProvider: true,
  documentLinkProvider: {},
  documentFormattingProvider: true,
  documentSymbolProvider: true,
  foldingRangeProvider: true,
};

/** Our Markdown is light enough to be read as it is. */
const markup = (value: string, formats: readonly MarkupKind[] = []): MarkupContent => ({
  kind: formats.includes(MarkupKind.Markdown) ? MarkupKind.Markdown : MarkupKind.PlainText,
  value,
});

/** Answers LSP's requests from each `Language`. */
export function serveFeatures(connection: Connection, editor: Editor, find: FindTarget): void {
  const forDocument =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (target: Target, params: Params) => Promise<Result | null | undefined>,
    ) =>
    async (params: Params): Promise<Result | null> => {
      const target = await find(params.textDocument.uri);
      return (target && (await answer(target, params))) ?? null;
    };
  const { completion, hover: hovering, documentSymbol } = editor.capabilities.textDocument ?? {};
  const takesSnippets = completion?.completionItem?.snippetSupport;

  connection.onCodeAction(forDocument((target, params) => codeActions(target, params, editor)));

  connection.onCompletion(
    forDocument(async ({ source, language }, { position }) => {
      const completions = await language.completions?.(source, offsetOf(source, position));
      return completions?.map(({ label, kind, span, text = label, snippet, detail, documentation }, index) => ({
        label,
        kind,
        detail,
        documentation:
          documentation === undefined
            ? undefined
            : markup(documentation, completion?.completionItem?.documentationFormat),
        sortText: String(index).padStart(4, '0'),
        insertTextFormat: snippet && takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        textEdit: { range: rangeOf(source, span), newText: snippet && takesSnippets ? snippet : text },
      }));
    }),
  );

  connection.onHover(
    forDocument(async ({ source, language }, { position }) => {
      const hover = await language.hover?.(source, offsetOf(source, position));
      return hover && { range: rangeOf(source, hover.span), contents: markup(hover.markdown, hovering?.contentFormat) };
    }),
  );

  connection.onCodeLens(
    forDocument(async ({ source, language }) =>
      (await language.lenses?.(source))?.map(({ span, title, command, arguments: args = [] }) => ({
        range: rangeOf(source, span),
        command: command && editor.isKodableClient ? { title, command, arguments: [...args] } : { title, command: '' },
      })),
    ),
  );

  connection.onDefinition(
    forDocument(async ({ source, language }, { position }) => {
      const span = await language.definition?.(source, offsetOf(source, position));
      return span && { uri: source.uri, range: rangeOf(source, span) };
    }),
  );

  connection.onReferences(
    forDocument(async ({ source, language }, { position, context }) => {
      const spans = await language.references?.(source, offsetOf(source, position), context.includeDeclaration);
      return spans?.map((span) => ({ uri: source.uri, range: rangeOf(source, span) }));
    }),
  );

  connection.onDocumentLinks(
    forDocument(async ({ source, language }) =>
      (await language.links?.(source))?.map(({ span, uri }) => ({ range: rangeOf(source, span), target: uri })),
    ),
  );

  connection.onDocumentFormatting(
    forDocument(async ({ source, language }, { options }) =>
      lspEditsOf(source, (await language.format?.(source, options)) ?? []),
    ),
  );

  connection.onDocumentSymbol(
    forDocument(async ({ source, language }) => {
      const entries = (await language.outline?.(source))?.map(({ span, ...entry }) => ({
        ...entry,
        range: rangeOf(source, span),
      }));
      return documentSymbol?.hierarchicalDocumentSymbolSupport
        ? entries?.map((entry) => ({ ...entry, selectionRange: { start: entry.range.start, end: entry.range.start } }))
        : entries?.map(({ name, kind, range }) => ({ name, kind, location: { uri: source.uri, range } }));
    }),
  );

  connection.onFoldingRanges(
    forDocument(async ({ source, language }) =>
      (await language.folds?.(source))
        ?.map((span) => rangeOf(source, span))
        .filter(({ start, end }) => end.line > start.line)
        .map(({ start, end }) => ({ startLine: start.line, endLine: end.line })),
    ),
  );
}
