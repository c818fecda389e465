import type { Command } from 'commander';
import { placeOf } from '../../engine/common/grid';
import { t } from '../../engine/common/translation';
import { run, runProblems, verdictOf } from '../../engine/kodable';
import { Exit, type Report, reporting } from '../common/report';
import { locate } from '../common/source';
import { paint, STYLES } from '../common/terminal';
import { readLevel } from './level';

export function addRun(parent: Command): void {
  const command = parent
    .command('run')
    .description(t('run a program and say how it ends'))
    .argument('<program>', t('a .kdbl file, or - for standard input'))
    .option('--map <map>', t("the map to run on, in place of the program's own"))
    .option('--ignore-limit', t("leave out the map's box limit"));
  reporting(command, { outcome: 'invalid', bonuses: null, row: null, column: null, boxes: null }, runProgram);
}

async function runProgram(file: string, options: { map?: string; ignoreLimit?: boolean }): Promise<Report> {
  const { programFile, mapFile, problems: warnings } = await readLevel(file, options.map);
  const { program, text } = programFile;
  const map = options.ignoreLimit ? { ...mapFile.map, boxLimit: null } : mapFile.map;
  const trace = run(map, program);
  const { outcome, bonuses, boxes } = trace;
  const problems = [...warnings, ...locate(programFile, runProblems(text, program, map, trace))];
  return {
    status: outcome === 'won' ? Exit.yes : Exit.no,
    json: { outcome, bonuses, ...placeOf(map, trace.end), boxes, problems },
    lines: [paint(verdictOf(map, trace), outcome === 'won' ? STYLES.good : STYLES.strong)],
    problems,
  };
}
