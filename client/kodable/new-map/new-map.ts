import { workspace } from 'vscode';
import { createFiles } from '../../../app/common/files';
import { pathOf } from '../../../app/common/uri';
import { generateJob } from '../../../app/kodable/jobs';
import { MAP_LANGUAGE } from '../../../app/kodable/language';
import { type Idea, MAP_SUFFIX, PROGRAM_SUFFIX } from '../../../engine/kodable';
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
export async function newMap({ host }: Services): Promise<void> {
  const request = await askForRequest();
  if (!request) return;
  const made = await host.jobs.run(generateJob, request);
  if ('failure' in made) throw new Error(made.failure);
  const mapText = `${made.map}// Made from seed ${request.seed}.\n`;

  const folder = host.files.folderInUse();
  if (!folder) {
    const { uri } = await workspace.openTextDocument({ language: MAP_LANGUAGE, content: mapText });
    return showWithPreview(uri.toString());
  }
  const starter = `// Collect the stars, then roll to the flag.\n// ${TIPS[request.teach]}\n`;
  const stem = made.title.toLowerCase().replaceAll(' ', '-');
  const [, program] = await createFiles(host, folder, stem, { [MAP_SUFFIX]: mapText, [PROGRAM_SUFFIX]: starter }).catch(
    (cause: unknown) => {
      throw new Error(`The new map can't be saved in ${pathOf(folder)}. Open a folder that you may write to.`, {
        cause,
      });
    },
  );
  await showWithPreview(program);
}
