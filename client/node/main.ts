import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { start } from '../extension';

export { deactivate } from '../extension';

export function activate(context: ExtensionContext): void {
  // The same server that other editors start with `kodable lsp --stdio`.
  const server = { module: context.asAbsolutePath('dist/cli.js'), args: ['lsp'], transport: TransportKind.stdio };
  start(context, (id, name, options) => new LanguageClient(id, name, server, options));
}
