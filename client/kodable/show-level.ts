import { commands, Selection, TabInputWebview, Uri, type ViewColumn, window } from 'vscode';
import { PROGRAM_LANGUAGE } from '../../app/kodable/language';
import { parseProgram } from '../../engine/kodable';
import { showDocument } from '../common/documents';

/** The column in which the preview is showing, if it is. */
export const previewColumn = (): ViewColumn | undefined =>
  window.tabGroups.all.find(
    ({ activeTab }) =>
      activeTab?.input instanceof TabInputWebview && activeTab.input.viewType.endsWith('kodable.preview'),
  )?.viewColumn;

/** Opens a program or a map with the preview beside it. In a program, the cursor waits where the next move goes. */
export async function showWithPreview(uri: string): Promise<void> {
  const editor = await showDocument(Uri.parse(uri), previewColumn());
  const { document } = editor;
  if (document.languageId === PROGRAM_LANGUAGE) {
    const text = document.getText();
    const { definition, instructions } = parseProgram(text);
    const place = document.positionAt((definition && instructions.at(-1)?.span.end) ?? text.length);
    editor.selection = new Selection(place, place);
  }
  await commands.executeCommand('kodable.showPreview', uri);
}
