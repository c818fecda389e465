import { type Uri, workspace, WorkspaceEdit } from 'vscode';
import type { TextEdit } from '../../engine/common/text';
import { fileNameOf } from '../../protocol/uri';
import { rangeIn } from './documents';

/** VS Code refuses an edit if typing got in first; a fresh try then usually goes through. */
const TRIES = 3;

/** VS Code drops edits that overlap in time. So they wait here, and each is built only when its turn comes. */
export class EditQueue {
  private last: Promise<unknown> = Promise.resolve();

  /** Applies one undoable edit, built from the document's text at that moment. False if `build` gave no edits. */
  apply(uri: Uri, build: (text: string) => readonly TextEdit[]): Promise<boolean> {
    return this.inTurn(async () => {
      const document = await workspace.openTextDocument(uri);
      for (let attempt = 0; attempt < TRIES; attempt++) {
        const edits = build(document.getText());
        if (edits.length === 0) return false;
        const edit = new WorkspaceEdit();
        for (const { span, newText } of edits) edit.replace(uri, rangeIn(document, span), newText);
        if (await workspace.applyEdit(edit)) return true;
      }
      throw new Error(`${fileNameOf(uri.toString())} can't be changed. Check that it is not read-only.`);
    });
  }

  /** Runs anything else that changes a document, such as undo, after the edits before it. */
  inTurn<T>(work: () => PromiseLike<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }
}
