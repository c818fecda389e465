import { type Disposable, TextEditorRevealType, ThemeColor, type Uri, window } from 'vscode';
import type { Span } from '../../../engine/common/text';
import { editorsOf, rangeIn, sameUri } from '../documents';

/** Lights the code that a panel is running. */
export class Highlighter implements Disposable {
  private readonly decoration = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('kodable.runningBackground'),
    outline: '1px solid',
    outlineColor: new ThemeColor('kodable.runningBorder'),
    borderRadius: '3px',
  });

  /** One document is lit at a time. */
  show(uri: Uri, spans: readonly Span[]): void {
    for (const editor of window.visibleTextEditors) {
      const ranges = sameUri(editor.document.uri, uri) ? spans.map((span) => rangeIn(editor.document, span)) : [];
      editor.setDecorations(this.decoration, ranges);
    }
    // Never scroll the editor that someone is typing in.
    for (const editor of editorsOf(uri)) {
      if (spans.length === 0 || editor === window.activeTextEditor) continue;
      editor.revealRange(rangeIn(editor.document, spans[0]), TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  clear(): void {
    for (const editor of window.visibleTextEditors) editor.setDecorations(this.decoration, []);
  }

  dispose(): void {
    this.decoration.dispose();
  }
}
