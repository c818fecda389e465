import { type ExtensionContext, Uri, workspace } from 'vscode';
import type { StockName } from '../../engine/droids/stock';
import { DROID_SUFFIX } from '../../protocol/droids/language';
import { openDocumentAt } from '../common/documents';
import { canWriteTo, isTaken } from '../common/new-files';
import { writeAtomically } from '../common/store';

export const stockUri = ({ extensionUri }: ExtensionContext, name: StockName): Uri =>
  Uri.joinPath(extensionUri, 'examples', 'droids', name + DROID_SUFFIX);

/** Where programs are kept when no folder is open. */
export const spareFolder = ({ globalStorageUri }: ExtensionContext): Uri => Uri.joinPath(globalStorageUri, 'droids');

/** Makes `STEM.droid`, or `STEM-2.droid` and so on if that is taken, in the first folder that can be written. */
export async function createProgram(context: ExtensionContext, stem: string, text: string): Promise<Uri> {
  const open = workspace.workspaceFolders?.[0]?.uri;
  const made = open && canWriteTo(open) && (await createIn(open, stem, text).catch(() => undefined));
  if (made) return made;
  try {
    await workspace.fs.createDirectory(spareFolder(context));
    return await createIn(spareFolder(context), stem, text);
  } catch (cause) {
    throw new Error("The program's file can't be made. Open a folder that you can write to.", { cause });
  }
}

async function createIn(folder: Uri, stem: string, text: string): Promise<Uri> {
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ''}${DROID_SUFFIX}`;
    const uri = Uri.joinPath(folder, name);
    if (openDocumentAt(uri) || (await isTaken(uri))) continue;
    await writeAtomically(uri, text, { overwrite: false });
    return uri;
  }
}
