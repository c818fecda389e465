import { Uri, window, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import { fileNameOf, folderOf, isUntitled, uriUnder } from '../../../app/common/uri';
import { variantOfLevel, writeVariant } from '../../../app/kodable/handouts/variants';
import { t } from '../../../engine/common/translation';
import { variantNumberIn } from '../../../engine/kodable';
import { askSource, offerToOpen, tellOfProblems } from './dialogs';

export async function askForVariant(host: Host, open: string | undefined): Promise<void> {
  const title = t('Make a variant');
  const source = open !== undefined && isUntitled(open) ? open : await askSource(host, title, open);
  if (!source) return;
  const typed = await window.showInputBox({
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

  const defaultUri = Uri.parse(uriUnder(folderOf(source), `${fileNameOf(source)}-variant-${variant}`));
  const output = await window.showSaveDialog({ title: t('Name a new folder for the variant'), defaultUri });
  if (!output) return;
  const order = { source, variant, output: output.toString() };
  const { summary, found } = await writeVariant(host.files, order, (texts) => writeFolder(output, texts));
  tellOfProblems(found, summary === null ? t('Nothing was saved.') : null);
  if (summary !== null) offerToOpen(summary, output);
}

/** Writes all of a folder's files, or none. */
async function writeFolder(folder: Uri, texts: ReadonlyMap<string, string>): Promise<void> {
  const draft = folder.with({ path: `${folder.path}.${crypto.randomUUID().slice(0, 8)}.tmp` });
  try {
    for (const [path, text] of texts)
      await workspace.fs.writeFile(Uri.joinPath(draft, path), new TextEncoder().encode(text));
    // Only an empty folder can be deleted like this, and only a missing one replaced.
    await workspace.fs.delete(folder).then(undefined, () => undefined);
    await workspace.fs.rename(draft, folder);
  } catch (error) {
    await workspace.fs.delete(draft, { recursive: true }).then(undefined, () => undefined);
    throw error;
  }
}
