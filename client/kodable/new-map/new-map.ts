import { workspace } from 'vscode';
import type { Idea } from '../../../engine/kodable/generator/request';
import { MAP_SUFFIX, PROGRAM_SUFFIX } from '../../../engine/kodable/pairing';
import { generateJob } from '../../../protocol/kodable/generate';
import { MAP_LANGUAGE } from '../../../protocol/kodable/languages';
import { createFiles, folderInUse } from '../../common/new-files';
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
  const starter = `// Collect the stars, then roll to the flag.\n// ${TIPS[request.teach]}\n`;
  const stem = made.title.toLowerCase().replaceAll(' ', '-');
  const [, program] = await createFiles(folder, stem, { [MAP_SUFFIX]: mapText, [PROGRAM_SUFFIX]: starter }).catch(
    (cause: unknown) => {
      throw new Error(`The new map can't be saved in ${folder.path}. Open a folder that you may write to.`, { cause });
    },
  );
  await showWithPreview(program);
}
