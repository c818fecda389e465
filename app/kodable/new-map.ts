import { type Idea, MAP_SUFFIX, type MapRequest, PROGRAM_SUFFIX } from '../../engine/kodable';
import { createFiles } from '../common/files';
import type { Host } from '../common/host';
import { pathOf, uriUnder } from '../common/uri';
import { generateJob } from './jobs';

const TIPS: Readonly<Record<Idea, string>> = {
  sequence: 'Use Left, Right, Up and Down.',
  conditional: 'Turn on a colour with a Cond, like Cond{p}{Down}.',
  loop: 'Save boxes with a loop, like Loop{3}{Right,Down}.',
  function: 'Look for three moves that repeat, and use Function.',
};

/** Saves a new map with a starter program beside it, and gives that. With no folder open, they are kept in the product's own. */
export async function makeMap(host: Host, request: Required<MapRequest>): Promise<string> {
  const made = await host.jobs.run(generateJob, request);
  if ('failure' in made) throw new Error(made.failure);
  const map = `${made.map}// Made from seed ${request.seed}.\n`;
  const folder = host.files.folderInUse() ?? uriUnder(host.store.folder, 'maps');
  const starter = `// Collect the stars, then roll to the flag.\n// ${TIPS[request.teach]}\n`;
  const stem = made.title.toLowerCase().replaceAll(' ', '-');
  try {
    const [, programUri] = await createFiles(host, folder, stem, { [MAP_SUFFIX]: map, [PROGRAM_SUFFIX]: starter });
    return programUri;
  } catch (cause) {
    throw new Error(`The new map can't be saved in ${pathOf(folder)}. Open a folder that you may write to.`, { cause });
  }
}
