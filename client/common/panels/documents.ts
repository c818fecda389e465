import { Uri, workspace } from 'vscode';
import { readProblem } from '../../../engine/common/read-failure';
import type { TextEdit } from '../../../engine/common/text';
import type { MessageType } from '../../../protocol/channel';
import { type NamedText, type PanelEdit, type PanelFile, toPanel } from '../../../protocol/panel';
import { fileNameOf } from '../../../protocol/uri';
import { readText } from '../files';
import { reportFailure } from '../notify';
import type { Services } from '../services';
import { currentSettings } from '../settings';
import type { GamePanel } from './game-panel';

export const namedText = (uri: string, text: string): NamedText => ({ uri, name: fileNameOf(uri), text });

export async function readPanelFile(uri: Uri): Promise<PanelFile> {
  const content = await readText(uri);
  return 'text' in content
    ? namedText(uri.toString(), content.text)
    : { failure: `${fileNameOf(uri.toString())}: ${readProblem(content.failure).message}` };
}

/** Sends what `read` gives whenever the page is stale. A result that a newer reading has overtaken is dropped. */
export function sendWhenStale<Params>(panel: GamePanel, type: MessageType<Params>, read: () => Promise<Params>): void {
  let newest = 0;
  panel.onStale(async () => {
    const ticket = ++newest;
    const params = await read();
    if (ticket === newest) panel.channel.send(type, params);
  });
}

/** Keeps the page supplied with its document's text, through `toPanel.document`. */
export function shareDocument(panel: GamePanel): void {
  sendWhenStale(panel, toPanel.document, async () => ({
    file: panel.uri && (await readPanelFile(panel.uri)),
    settings: currentSettings(),
  }));
}

/** The extension's half of `useEditedText`: makes each edit undoably, in order, and replies with the new text. */
export function acceptEdits<Edit>(
  panel: GamePanel,
  { edits }: Services,
  type: MessageType<PanelEdit<Edit>, string>,
  build: (text: string, edit: Edit) => readonly TextEdit[],
): void {
  panel.channel.on(type, async ({ uri, edit }) => {
    await edits.apply(Uri.parse(uri), (text) => build(text, edit)).catch(reportFailure);
    return (await workspace.openTextDocument(Uri.parse(uri))).getText();
  });
}
