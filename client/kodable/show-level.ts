import { commands, Selection, TabInputWebview, Uri, type ViewColumn, window } from 'vscode';
import type { Panel } from '../../app/common/panel';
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
  const isNew = previewColumn() === undefined;
  const editor = await showDocument(Uri.parse(uri), previewColumn());
  const { document } = editor;
  if (document.languageId === PROGRAM_LANGUAGE) {
    const text = document.getText();
    const { definition, instructions } = parseProgram(text);
    const place = document.positionAt((definition && instructions.at(-1)?.span.end) ?? text.length);
    editor.selection = new Selection(place, place);
  }
  await commands.executeCommand('kodable.showPreview', uri, { makeRoom: isNew });
}

const PREVIEW_SHARE = 0.72;
/** Any narrower, and the boxes can't stand beside the board. */
const ROOMY_PIXELS = 660;

/** Gives the preview most of the width, and in a small window the side bar's too. Any layout but two columns stays. */
export async function makeRoomFor(preview: Panel): Promise<void> {
  await preview.whenReady();
  const column = previewColumn();
  const layout = await commands.executeCommand<{ orientation: number; groups: { size: number }[] }>(
    'vscode.getEditorLayout',
  );
  if (layout.orientation !== 0 || layout.groups.length !== 2 || window.tabGroups.all.length !== 2) return;
  const groups = [1, 2].map((each: ViewColumn) => ({ size: each === column ? PREVIEW_SHARE : 1 - PREVIEW_SHARE }));
  const width = layout.groups[0].size + layout.groups[1].size;
  if (width * PREVIEW_SHARE < ROOMY_PIXELS) await commands.executeCommand('workbench.action.closeSidebar');
  await commands.executeCommand('vscode.setEditorLayout', { orientation: 0, groups });
}
