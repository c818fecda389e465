import { type Command, Option } from 'commander';
import { generateJob } from '../../app/kodable/jobs';
import { t } from '../../engine/common/translation';
import type { MapRequestWithPar } from '../../engine/kodable';
import {
  DEFAULT_SIZE,
  DEFAULT_STARS,
  HIGHEST_PAR,
  IDEAS,
  LONGEST_SIDE,
  MAX_TILES,
  SHORT_SEEDS,
  SHORTEST_SIDE,
} from '../../engine/kodable';
import { seedOption, wholeNumber } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { runJob } from '../common/run-job';

const NO_MAP = { map: null, program: null, boxes: null, seed: null };

export function addGenerate(parent: Command): void {
  const side = wholeNumber(SHORTEST_SIDE, LONGEST_SIDE);
  const command = parent
    .command('generate')
    .description(t('print a new map that can be won'))
    .addOption(seedOption(t('the same seed and options give the same map (default: by chance)')))
    .option('--width <tiles>', t('the number of columns (default: {usual})', { usual: DEFAULT_SIZE.width }), side)
    .option('--height <tiles>', t('the number of rows (default: {usual})', { usual: DEFAULT_SIZE.height }), side)
    .option(
      '--stars <n>',
      t('at most the width plus the height (default: {usual})', { usual: DEFAULT_STARS }),
      wholeNumber(0, MAX_TILES),
    )
    .option(
      '--par <boxes>',
      t('the exact size of a shortest program; a side left out grows to fit'),
      wholeNumber(1, HIGHEST_PAR),
    )
    .addOption(new Option('--teach <idea>', t('what a shortest program needs; else the seed chooses')).choices(IDEAS));
  reporting(command, NO_MAP, generate);
}

async function generate(options: Partial<MapRequestWithPar>): Promise<Report> {
  const { seed = Math.floor(Math.random() * SHORT_SEEDS), width, height, stars, teach, par } = options;
  const end = await runJob(
    generateJob,
    { seed, width, height, stars, teach, par },
    { describe: () => t('Making a map.') },
  );
  if (end.isCancelled) return { status: Exit.noAnswer, json: { ...NO_MAP, problems: [] }, lines: [] };
  if ('failure' in end.output) {
    const message = end.output.failure;
    const problems = [{ file: null, line: null, column: null, severity: 'error', code: 'no-such-map', message }];
    return { status: Exit.badInput, json: { ...NO_MAP, problems }, lines: [], notes: [`kodable: error: ${message}`] };
  }
  const { map, program, boxes } = end.output;
  const notes = options.seed === undefined ? [t('Add --seed {seed} to make this map again.', { seed })] : [];
  return { status: Exit.yes, json: { map, program, boxes, seed, problems: [] }, lines: [map.trimEnd()], notes };
}
