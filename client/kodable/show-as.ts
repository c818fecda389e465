import { Disposable, EventEmitter, type TextDocumentContentProvider, Uri, ViewColumn, window, workspace } from 'vscode';
import type { Host, Subscription } from '../../app/common/host';
import { fileNameOf } from '../../app/common/uri';
import { shownCodeOf } from '../../app/kodable/shown-code';
import { CODE_STYLES, type CodeLanguage, withSuffix } from '../../engine/kodable';
import { editorsOf } from '../common/documents';
import { previewColumn } from './show-level';

const SCHEME = 'kodable-shown-as';

/** Read-only documents that show a program in another programming language, and follow each edit to it. */
export class CodeViews implements TextDocumentContentProvider {
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;
  private readonly following = new Map<string, Subscription>();
  private readonly listening = Disposable.from(
    this.changed,
    workspace.registerTextDocumentContentProvider(SCHEME, this),
    workspace.onDidCloseTextDocument(({ uri }) => this.unfollow(uri.toString())),
  );

  constructor(private readonly host: Host) {}

  /** Opens the view beside the program, over neither it nor the preview. */
  async show(program: Uri, language: CodeLanguage): Promise<void> {
    const name = withSuffix(fileNameOf(program.toString()), CODE_STYLES[language].suffix);
    const view = Uri.from({ scheme: SCHEME, authority: language, path: `/${name}`, query: program.toString() });
    const taken = [previewColumn(), ...editorsOf(program).map(({ viewColumn }) => viewColumn)];
    const free = [ViewColumn.Two, ViewColumn.Three].find((column) => !taken.includes(column)) ?? ViewColumn.Beside;
    const viewColumn = editorsOf(view).at(0)?.viewColumn ?? free;
    await window.showTextDocument(view, { viewColumn, preserveFocus: true, preview: false });
  }

  async provideTextDocumentContent(view: Uri): Promise<string> {
    const { files } = this.host;
    const [language, program] = [view.authority as CodeLanguage, view.query];
    if (!this.following.has(view.toString())) {
      this.following.set(
        view.toString(),
        files.follow(program, () => this.changed.fire(view)),
      );
    }
    return shownCodeOf(this.host, program, language);
  }

  private unfollow(view: string): void {
    this.following.get(view)?.dispose();
    this.following.delete(view);
  }

  dispose(): void {
    this.listening.dispose();
    for (const view of this.following.keys()) this.unfollow(view);
  }
}
