import { type ExtensionContext, type QuickPickItem, Uri, window, workspace } from 'vscode';
import { LESSONS } from '../../../engine/kodable/lessons';
import { listFolder } from '../../common/files';
import { canWriteTo, isTaken } from '../../common/new-files';
import { holdsLessons, mapIn, programIn } from './files';

export const COURSE_FOLDER = 'kodable-lessons';

export const shippedCourse = (context: ExtensionContext): Uri =>
  Uri.joinPath(context.extensionUri, 'examples', 'lessons');

interface Place extends QuickPickItem {
  /** Left out for the row that asks. */
  readonly folder?: Uri;
}

/** The lessons get a folder of their own, unless this one is empty or already theirs. */
async function homeIn(folder: Uri): Promise<Uri> {
  const isFree = (await listFolder(folder)).length === 0 || (await holdsLessons(folder));
  return isFree ? folder : Uri.joinPath(folder, COURSE_FOLDER);
}

/** No folder is opened as the workspace, since that would reload the window. */
export async function askWhere(context: ExtensionContext, current: Uri | null): Promise<Uri | undefined> {
  const places: Place[] = [];
  const offer = (label: string, folder: Uri, detail: string): void => {
    if (!places.some((place) => place.folder?.path === folder.path)) places.push({ label, folder, detail });
  };
  if (current) offer('$(debug-continue) Carry on with my lessons', current, current.path);
  for (const { name, uri } of workspace.workspaceFolders ?? []) {
    if (!canWriteTo(uri)) continue;
    const home = await homeIn(uri);
    offer(`$(folder-active) In ${name}`, home, home.path);
  }
  const storage = Uri.joinPath(context.globalStorageUri, COURSE_FOLDER);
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
  return chosen && homeIn(chosen[0]);
}

/** Adds the files that are missing, and never touches one that is there. */
export async function copyCourse(context: ExtensionContext, folder: Uri): Promise<void> {
  const copy = async (from: Uri, to: Uri): Promise<void> => {
    const bytes = await workspace.fs.readFile(from);
    if (!(await isTaken(to))) await workspace.fs.writeFile(to, bytes);
  };
  const source = shippedCourse(context);
  try {
    await workspace.fs.createDirectory(folder);
    await Promise.all(
      LESSONS.flatMap((lesson) =>
        [mapIn, programIn].map((fileIn) => copy(fileIn(source, lesson), fileIn(folder, lesson))),
      ),
    );
  } catch (error) {
    throw new Error(`The lessons can't be copied to ${folder.path}. Choose a folder that you may write to.`, {
      cause: error,
    });
  }
}
