import { Uri, window, workspace } from 'vscode';
import type { Idea } from '../../../engine/kodable/generator/request';
import { MAP_SUFFIX, PROGRAM_SUFFIX } from '../../../engine/kodable/pairing';
import { generateJob } from '../../../protocol/kodable/generate';
import { MAP_LANGUAGE } from '../../../protocol/kodable/languages';
import { canWriteTo, isTaken } from '../../common/new-files';
import type { Services } from '../../common/services';
import { showWithPreview } from '../show-level';
import { askForRequest } from './form';

const TIPS: Readonly<Record<Idea, string>> = {
  sequence: 'Use Left, Right, Up and Down.',
  conditional: 'Turn on a colour with a Cond, like Cond{p}{Down}.',
  loop: 'Save boxes with a loop, like Loop{3}{Right,Down}.',
  function: 'Look for three moves that repeat, and use Function.',
};

/** Saves a new map with a starter program beside it. With no folder to save in, it opens the map unsaved. */
export async function newMap({ server }: Services): Promise<void> {
  const request = await askForRequest();
  if (!request) return;
  const made = await server.run(generateJob, request);
  if ('failure' in made) throw new Error(made.failure);
  const mapText = `${made.map}// Made from seed ${request.seed}.\n`;

  const folder = folderInUse();
  if (!folder) {
    const { uri } = await workspace.openTextDocument({ language: MAP_LANGUAGE, content: mapText });
    return showWithPreview(uri);
  }
  const { map, program } = await freeNames(folder, made.title.toLowerCase().replaceAll(' ', '-'));
  const starter = `// Collect the stars, then roll to the flag.\n// ${TIPS[request.teach]}\n`;
  try {
    await workspace.fs.writeFile(map, new TextEncoder().encode(mapText));
    await workspace.fs.writeFile(program, new TextEncoder().encode(starter));
  } catch (error) {
    throw new Error(`The new map can't be saved in ${folder.path}. Open a folder that you may write to.`, {
      cause: error,
    });
  }
  await showWithPreview(program);
}

function folderInUse(): Uri | undefined {
  const active = window.activeTextEditor?.document.uri;
  const folders = [active && workspace.getWorkspaceFolder(active), ...(workspace.workspaceFolders ?? [])];
  return folders.find((folder) => folder && canWriteTo(folder.uri))?.uri;
}

async function freeNames(folder: Uri, name: string): Promise<{ map: Uri; program: Uri }> {
  for (let copy = 1; ; copy++) {
    const stem = copy === 1 ? name : `${name}-${copy}`;
    const [map, program] = [MAP_SUFFIX, PROGRAM_SUFFIX].map((suffix) => Uri.joinPath(folder, stem + suffix));
    if (!(await isTaken(map)) && !(await isTaken(program))) return { map, program };
  }
}
