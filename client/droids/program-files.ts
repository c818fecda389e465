import { type ExtensionContext, Uri, workspace } from 'vscode';
import type { StockName } from '../../engine/droids/stock';
import { DROID_SUFFIX } from '../../protocol/droids/language';
import { createFiles, folderInUse } from '../common/new-files';

export const stockUri = ({ extensionUri }: ExtensionContext, name: StockName): Uri =>
  Uri.joinPath(extensionUri, 'examples', 'droids', name + DROID_SUFFIX);

/** Where programs are kept when no folder is open. */
export const spareFolder = ({ globalStorageUri }: ExtensionContext): Uri => Uri.joinPath(globalStorageUri, 'droids');

/** Makes `STEM.droid`, or `STEM-2.droid` and so on if that is taken, in the first folder that can be written. */
export async function createProgram(context: ExtensionContext, stem: string, text: string): Promise<Uri> {
  const createIn = async (folder: Uri): Promise<Uri> => (await createFiles(folder, stem, { [DROID_SUFFIX]: text }))[0];
  const open = folderInUse();
  const made = open && (await createIn(open).catch(() => undefined));
  if (made) return made;
  try {
    await workspace.fs.createDirectory(spareFolder(context));
    return await createIn(spareFolder(context));
  } catch (cause) {
    throw new Error("The program's file can't be made. Open a folder that you can write to.", { cause });
  }
}
