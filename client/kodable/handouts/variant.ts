import { Uri, window, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import { fileNameOf, folderOf, isUntitled, uriUnder } from '../../../app/common/uri';
import { variantOfLevel, writeVariant } from '../../../app/kodable/handouts/variants';
import { t } from '../../../engine/common/translation';
import { variantNumberIn } from '../../../engine/kodable';
import { askToType } from '../../common/ask';
import { draftBeside, isOnlyBrowser } from '../../common/files';
import { askSource, offerToOpen, tellOfProblems } from './dialogs';

export async function askForVariant(host: Host, open: string | undefined): Promise<void> {
  const title = t('Make a variant');
  const source = open !== undefined && isUntitled(open) ? open : await askSource(host, title, open);
  if (!source) return;
  const typed = await askToType({
    title,
    prompt: t('Which variant? Each is turned or mirrored, and has the same par. 1 is the original.'),
    value: '2',
    validateInput: (text) => (variantNumberIn(text) === null ? t('Type a number, such as 7.') : null),
  });
  const variant = variantNumberIn(typed ?? '');
  if (variant === null) return;
  if (source === open)
    return void (await window.showTextDocument(
      await workspace.openTextDocument(await variantOfLevel(host, source, variant)),
    ));

  const output = await askNewFolder(title, folderOf(source), `${fileNameOf(source)}-variant-${variant}`);
  if (!output) return;
  const order = { source, variant, output: output.toString() };
  const { summary, found } = await writeVariant(host.files, order, (texts) => writeFolder(output, texts));
  tellOfProblems(found, summary === null ? t('Nothing was saved.') : null);
  if (summary !== null) offerToOpen(summary, output);
}

/** A browser's save dialog makes a file at once, so there the user chooses only the parent. */
async function askNewFolder(title: string, parent: string, name: string): Promise<Uri | undefined> {
  const defaultUri = Uri.parse(uriUnder(parent, name));
  if (!isOnlyBrowser()) return window.showSaveDialog({ title: t('Name a new folder for the variant'), defaultUri });
  const options = { title, openLabel: t('Save here'), canSelectFiles: false, canSelectFolders: true };
  const chosen = await window.showOpenDialog(options);
  return chosen && Uri.joinPath(chosen[0], name);
}

/** Writes all of a folder's files, or none. */
async function writeFolder(folder: Uri, texts: ReadonlyMap<string, string>): Promise<void> {
  const draft = isOnlyBrowser() ? folder : draftBeside(folder);
  try {
    for (const [path, text] of texts)
      await workspace.fs.writeFile(Uri.joinPath(draft, path), new TextEncoder().encode(text));
    if (draft === folder) return;
    // Only an empty folder can be deleted like this, and only a missing one replaced.
    await workspace.fs.delete(folder).then(undefined, () => undefined);
    await workspace.fs.rename(draft, folder);
  } catch (error) {
    await workspace.fs.delete(draft, { recursive: true }).then(undefined, () => undefined);
    throw error;
  }
}
