import { t } from '../../engine/common/translation';
import { type Idea, MAP_SUFFIX, type MapRequest, PROGRAM_SUFFIX } from '../../engine/kodable';
import { createFiles } from '../common/files';
import type { Host } from '../common/host';
import { shownPathOf, uriUnder } from '../common/uri';
import { generateJob } from './jobs';

const tipFor = (idea: Idea): string =>
  ({
    sequence: t('Use Left, Right, Up and Down.'),
    conditional: t('Turn on a colour with a Cond, like Cond{p}{Down}.'),
    loop: t('Save boxes with a loop, like Loop{3}{Right,Down}.'),
    function: t('Look for three moves that repeat, and use Function.'),
  })[idea];

/** Saves a new map with a starter program beside it, and gives that. With no folder open, they are kept in the product's own. */
export async function makeMap(host: Host, request: Required<MapRequest>): Promise<string> {
  const made = await host.jobs.run(generateJob, request);
  if ('failure' in made) throw new Error(made.failure);
  const map = `${made.map}// ${t('Made from seed {seed}.', { seed: request.seed })}\n`;
  const folder = host.files.folderInUse() ?? uriUnder(host.store.folder, 'maps');
  const starter = `// ${t('Collect the stars, then roll to the flag.')}\n// ${tipFor(request.teach)}\n`;
  const stem = made.title.toLowerCase().replaceAll(' ', '-');
  try {
    const [, programUri] = await createFiles(host, folder, stem, { [MAP_SUFFIX]: map, [PROGRAM_SUFFIX]: starter });
    return programUri;
  } catch (cause) {
    throw new Error(
      t("The new map can't be saved in {path}. Open a folder that you may write to.", { path: shownPathOf(folder) }),
      { cause },
    );
  }
}
