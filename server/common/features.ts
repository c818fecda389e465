import type {
  ClientCapabilities,
  Command,
  Connection,
  ServerCapabilities,
  TextDocumentIdentifier,
} from 'vscode-languageserver';
import { CodeActionKind, CompletionItemKind, InsertTextFormat, SymbolKind } from 'vscode-languageserver';
import { codeActions } from './code-actions';
import type { FindTarget, Target } from './diagnostics';
import type { Editor } from './editor';
import type { Lens } from './language';
import { markup } from './markup';
import { lspEditsOf, offsetOf, rangeOf } from './positions';
import { TELL } from './requests';

export const featureCapabilities = ({ textDocument }: ClientCapabilities): ServerCapabilities => ({
  completionProvider: { triggerCharacters: ['{', ',', '"', '/'] },
  hoverProvider: true,
  codeActionProvider: textDocument?.codeAction?.codeActionLiteralSupport
    ? { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.Refactor] }
    : true,
  codeLensProvider: {},
  definitionProvider: true,
  referencesProvider: true,
  documentLinkProvider: {},
  documentFormattingProvider: true,
  documentSymbolProvider: true,
  foldingRangeProvider: true,
});

/** Our own client has every lens's command, and shows one with none as plain text. Others get only those that inform. */
function commandOf({ title, command, arguments: args = [] }: Lens, editor: Editor): Command | null {
  if (editor.isKodableClient) return command ? { title, command, arguments: [...args] } : { title, command: '' };
  return command ? null : { title, command: TELL.name, arguments: [{ message: title }] };
}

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
  // A client that lists its kinds copes with any. One that does not knows only those of LSP's first version.
  const completionKind = (kind: CompletionItemKind): CompletionItemKind =>
    completion?.completionItemKind?.valueSet || kind <= CompletionItemKind.Reference ? kind : CompletionItemKind.Value;
  const symbolKind = (kind: SymbolKind): SymbolKind =>
    documentSymbol?.symbolKind?.valueSet || kind <= SymbolKind.Array ? kind : SymbolKind.Module;

  connection.onCodeAction(forDocument((target, params) => codeActions(target, params, editor)));

  connection.onCompletion(
    forDocument(async ({ source, language }, { position }) => {
      const completions = await language.completions?.(source, offsetOf(source, position));
      return completions?.map(({ label, kind, span, text = label, snippet, detail, documentation }, index) => ({
        label,
        kind: completionKind(kind),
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
      (await language.lenses?.(source))?.flatMap((lens) => {
        const command = commandOf(lens, editor);
        return command ? [{ range: rangeOf(source, lens.span), command }] : [];
      }),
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
        kind: symbolKind(entry.kind),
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
