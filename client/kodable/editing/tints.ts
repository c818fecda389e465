import { DecorationRangeBehavior, Disposable, Range, type TextEditor, ThemeColor, window, workspace } from 'vscode';
import { MAP_LANGUAGE } from '../../../app/kodable/language';
import { TILE_NAMES, tileRuns } from '../../../engine/kodable';

/** Lines tinted beyond those in view, so that a little scrolling shows no bare text. */
const MARGIN = 30;

/** Editors do not tell which columns are in view, so a very wide map is tinted only this far. */
const MOST_COLUMNS = 1000;

const PAUSE_MS = 15;

/** Tints the tiles in view, so that a map's text reads as a picture. */
export class Tints implements Disposable {
  private readonly types = TILE_NAMES.map((name) =>
    window.createTextEditorDecorationType({
      backgroundColor: new ThemeColor(`kodable.tile.${name === 'flag' ? 'target' : name}`),
      color: new ThemeColor(name === 'path' || name === 'grass' ? 'editor.foreground' : 'kodable.tile.foreground'),
      fontWeight: name === 'path' || name === 'grass' ? undefined : 'bold',
      rangeBehavior: DecorationRangeBehavior.ClosedClosed,
    }),
  );
  private readonly tinted = new WeakSet<TextEditor>();
  private timer?: ReturnType<typeof setTimeout>;

  private readonly listening = Disposable.from(
    window.onDidChangeVisibleTextEditors(() => this.schedule()),
    window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => this.tinted.has(textEditor) && this.schedule()),
    workspace.onDidChangeTextDocument(({ document }) => document.languageId === MAP_LANGUAGE && this.schedule()),
    // A change of language opens the document anew.
    workspace.onDidOpenTextDocument(() => this.schedule()),
  );

  constructor() {
    this.schedule();
  }

  dispose(): void {
    clearTimeout(this.timer);
    Disposable.from(this.listening, ...this.types).dispose();
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      for (const editor of window.visibleTextEditors) this.paint(editor);
    }, PAUSE_MS);
  }

  private paint(editor: TextEditor): void {
    const { document } = editor;
    const isMap = document.languageId === MAP_LANGUAGE;
    if (isMap) this.tinted.add(editor);
    else if (!this.tinted.delete(editor)) return;

    const ranges = this.types.map((): Range[] => []);
    let line = 0;
    for (const visible of isMap ? editor.visibleRanges : []) {
      const last = Math.min(visible.end.line + MARGIN, document.lineCount - 1);
      for (line = Math.max(line, visible.start.line - MARGIN); line <= last; line++) {
        const runs = tileRuns(document.lineAt(line).text.slice(0, MOST_COLUMNS));
        for (const { start, end, tile } of runs) ranges[tile].push(new Range(line, start, line, end));
      }
    }
    this.types.forEach((type, tile) => editor.setDecorations(type, ranges[tile]));
  }
}
