import { type Disposable, type EventEmitter, Uri, ViewColumn, window, workspace } from 'vscode';
import { isError, withLineNumber } from '../../engine/common/problem';
import { compile } from '../../engine/droids/program/compile';
import { listing } from '../../engine/droids/program/listing';
import { parseProgram } from '../../engine/droids/program/parse';
import { fileNameOf } from '../../protocol/uri';
import { followFile } from '../common/files';
import { readPanelFile } from '../common/panels/documents';
import type { Services } from '../common/services';

/** Read-only documents that show a program's code, and follow it as it is edited. */
export class CompiledCode {
  private readonly following = new Map<string, Disposable>();

  constructor(
    private readonly scheme: string,
    private readonly changes: EventEmitter<Uri>,
    { context }: Services,
  ) {
    context.subscriptions.push(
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
    const file = await readPanelFile(source);
    if ('failure' in file) return file.failure;
    const program = parseProgram(file.text);
    const error = program.problems.find(isError);
    if (error) return `There is no code yet.\n${withLineNumber(file.text, error)}\n`;
    const { code } = compile(program);
    return [`[${code.join(', ')}]`, '', ...listing(code), ''].join('\n');
  }
}
