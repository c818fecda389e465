import { type MarkupContent, MarkupKind } from 'vscode-languageserver';

/** Our Markdown has only code, bold words and rules. */
const plainTextOf = (markdown: string): string =>
  markdown.replace(/`([^`]*)`|\*\*(.+?)\*\*|^---\n\n/gm, (_, code?: string, bold?: string) => code ?? bold ?? '');

/** In the format that the client likes best. One that names none gets a bare string. */
export function markup(markdown: string, formats: readonly MarkupKind[] = []): MarkupContent | string {
  const kind = formats.find((format) => MarkupKind.is(format));
  const value = kind === MarkupKind.Markdown ? markdown : plainTextOf(markdown);
  return kind ? { kind, value } : value;
}
