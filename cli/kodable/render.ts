import type { Command } from 'commander';
import { basename, resolve } from 'node:path';
import { pictureJob } from '../../app/kodable/jobs';
import { visible } from '../../engine/common/words';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runJob } from '../common/run-job';
import { badFile, readSource } from '../common/source';
import { STANDARD_INPUT } from '../common/standard-input';
import { writeFile } from '../common/write-file';
import { holdsProgram, readLevel, readMap, readMapFor, readProgram } from './level';
import { checkPictureFile } from './picture-file';

interface Options {
  readonly output: string;
  readonly worksheet?: boolean;
  readonly map?: string;
}

export function addRender(parent: Command): void {
  const command = parent
    .command('render')
    .description("draw a map, or animate a program's run, as an SVG picture")
    .argument('<file>', 'a map or a .kdbl program')
    .requiredOption('-o, --output <file>', 'the SVG file to write')
    .option('--worksheet', 'a still page to print, with empty boxes and no answer')
    .option('--map <map>', "the map to run on, in place of the program's own");
  reporting(command, { output: null }, render);
}

async function render(file: string, { output, worksheet: isWorksheet = false, map }: Options): Promise<Report> {
  const isProgram = map !== undefined || holdsProgram(readSource(file));
  // A worksheet shows no run, so mistakes in the program do not matter to it.
  const level = isProgram && !isWorksheet ? await readLevel(file, map) : null;
  const mapFile = level?.mapFile ?? (isProgram ? await readMapFor(readProgram(file), map) : readMap(file));
  if ([file, mapFile.file].some((input) => resolve(input) === resolve(output))) {
    throw badFile(
      output,
      'unwritable-file',
      'The picture would replace the file that it is drawn from. Give it another name.',
    );
  }
  checkPictureFile(output);
  const input = {
    name: file === STANDARD_INPUT ? 'Kodable' : basename(file),
    map: mapFile.map,
    programText: level?.programFile.text ?? null,
    isWorksheet,
  };
  const end = await runJob(pictureJob, input, { describe: () => 'Drawing.' });
  const { problems } = level ?? mapFile;
  if (end.isCancelled) return stopped({ output: null, problems });
  writeFile(output, end.output);
  return { status: Exit.yes, json: { output, problems }, lines: [`Wrote ${visible(output)}`], problems };
}
