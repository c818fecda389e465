import { type QuickPickItem, window, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import { pathOf, uriUnder } from '../../../app/common/uri';
import { COURSE_FOLDER, homeIn } from '../../../app/kodable/lessons/files';
import { canWriteTo } from '../../common/host';

interface Place extends QuickPickItem {
  /** Left out for the row that asks. */
  readonly folder?: string;
}

/** No folder is opened as the workspace, since that would reload the window. */
export async function askWhere({ files, store }: Host, current?: string): Promise<string | undefined> {
  const places: Place[] = [];
  const offer = (label: string, folder: string, detail = pathOf(folder)): void => {
    if (!places.some((place) => place.folder && pathOf(place.folder) === pathOf(folder)))
      places.push({ label, folder, detail });
  };
  if (current) offer('$(debug-continue) Carry on with my lessons', current);
  for (const { name, uri } of workspace.workspaceFolders ?? []) {
    if (canWriteTo(uri)) offer(`$(folder-active) In ${name}`, await homeIn(files, uri.toString()));
  }
  const storage = uriUnder(store.folder, COURSE_FOLDER);
  offer('$(home) Inside VS Code', storage, 'No folder needed. You will find them in the Kodable side bar.');
  places.push({ label: '$(folder-opened) In another folder…' });

  const title = 'Start the lessons';
  // The walkthrough takes the focus back a moment after a step is opened, which would close the list.
  const place = await window.showQuickPick(places, {
    title,
    placeHolder: 'Where should your lessons be kept?',
    ignoreFocusOut: true,
  });
  if (!place || place.folder) return place?.folder;
  const openLabel = 'Keep the lessons here';
  const chosen = await window.showOpenDialog({ title, openLabel, canSelectFolders: true, canSelectFiles: false });
  return chosen && homeIn(files, chosen[0].toString());
}
