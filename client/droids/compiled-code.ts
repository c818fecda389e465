import { type Disposable, type EventEmitter, Uri, ViewColumn, window, workspace } from 'vscode';
import { readPanelFile } from '../../app/common/files';
import { fileNameOf } from '../../app/common/uri';
import { isError, withLineNumber } from '../../engine/common/problem';
import { compile, listing, parseProgram } from '../../engine/droids';
import { followFile } from '../common/files';
import type { Services } from '../common/services';

/** Read-only documents that show a program's code, and follow it as it is edited. */
export class CompiledCode {
  private readonly following = new Map<string, Disposable>();

  constructor(
    private readonly scheme: string,
    private readonly changes: EventEmitter<Uri>,
    private readonly services: Services,
  ) {
    services.context.subscriptions.push(
      workspace.onDidCloseTextDocument(({ uri }) => {
        this.following.get(uri.toString())?.dispose();
        this.following.delete(uri.toString());
      }),
    );
  }

  async show(program: Uri): Promise<void> {
    const query = program.toString();
    const uri = Uri.from({ scheme: this.scheme, path: `${fileNameOf(query)} (compiled)`, query });
    await window.showTextDocument(uri, { viewColumn: ViewColumn.Beside, preserveFocus: true });
  }

  async textOf(uri: Uri): Promise<string> {
    const [key, source] = [uri.toString(), Uri.parse(uri.query)];
    const renew = (): void => this.changes.fire(uri);
    if (!this.following.has(key)) this.following.set(key, followFile(source, renew));
    const file = await readPanelFile(this.services.host.files, uri.query);
    if ('failure' in file) return file.failure;
    const program = parseProgram(file.text);
    const error = program.problems.find(isError);
    if (error) return `There is no code yet.\n${withLineNumber(file.text, error)}\n`;
    const { code } = compile(program);
    return [`[${code.join(', ')}]`, '', ...listing(code), ''].join('\n');
  }
}
