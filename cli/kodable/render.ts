import type { Command } from 'commander';
import { basename, resolve } from 'node:path';
import { pictureJob } from '../../app/kodable/jobs';
import { t } from '../../engine/common/translation';
import { visible } from '../../engine/common/words';
import { uriOfInput } from '../common/files';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runSlowly } from '../common/run-job';
import { badFile, locate, readSource } from '../common/source';
import { STANDARD_INPUT } from '../common/standard-input';
import { writeFile } from '../common/write-file';
import { holdsProgram, readLevel, readMap, readMapFor, readProgram } from './level';
import { checkPictureFile } from './picture-file';
import { courseFiles } from './press';

interface Options {
  readonly output: string;
  readonly worksheet?: boolean;
  readonly map?: string;
}

export function addRender(parent: Command): void {
  const command = parent
    .command('render')
    .description(t("draw a map, or animate a program's run, as an SVG picture"))
    .argument('<file>', t('a map or a .kdbl program'))
    .requiredOption('-o, --output <file>', t('the SVG file to write'))
    .option('--worksheet', t('a still page to print, with empty boxes and no answer'))
    .option('--map <map>', t("the map to run on, in place of the program's own"));
  reporting(command, { output: null }, render);
}

async function render(file: string, { output, worksheet: isWorksheet = false, map }: Options): Promise<Report> {
  const isProgram = map !== undefined || holdsProgram(readSource(file));
  // A worksheet shows no run, so mistakes in the program do not matter to it.
  const level = isProgram && !isWorksheet ? await readLevel(file, map) : null;
  const programFile = level?.programFile ?? (isProgram ? readProgram(file) : null);
  const mapFile = level?.mapFile ?? (programFile ? await readMapFor(programFile, map) : readMap(file));
  if ([file, mapFile.file].some((input) => resolve(input) === resolve(output))) {
    throw badFile(
      output,
      'unwritable-file',
      t('The picture would replace the file that it is drawn from. Give it another name.'),
    );
  }
  checkPictureFile(output);
  const drawn = await runSlowly(t('Drawing.'), async ({ signal }, jobs) => {
    if (isWorksheet) {
      const { drawWorksheet } = await import('../../app/kodable/handouts/worksheets');
      return drawWorksheet({ files: courseFiles(), jobs, signal }, uriOfInput(file), mapFile, programFile?.text);
    }
    const input = {
      name: file === STANDARD_INPUT ? 'Kodable' : basename(file),
      map: mapFile.map,
      programText: programFile?.text ?? null,
    };
    return { svg: await jobs.run(pictureJob, input, { signal }), problems: [] };
  });
  const problems = [...(level ?? mapFile).problems, ...locate(mapFile, drawn?.problems ?? [])];
  if (!drawn) return stopped({ output: null, problems });
  writeFile(output, drawn.svg);
  return {
    status: Exit.yes,
    json: { output, problems },
    lines: [t('Wrote {output}', { output: visible(output) })],
    problems,
  };
}
