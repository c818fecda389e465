import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import type { CreateClient } from '../common/server-connection';

export function nodeClient(context: ExtensionContext): CreateClient {
  // The same server that other editors start with `kodable lsp --stdio`.
  const server = { module: context.asAbsolutePath('dist/cli.js'), args: ['lsp'], transport: TransportKind.stdio };
  return (id, name, options) => new LanguageClient(id, name, server, options);
}
