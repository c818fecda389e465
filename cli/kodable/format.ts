import type { Command } from 'commander';
import { t } from '../../engine/common/translation';
import { formatMap, formatProgram, MAP_SUFFIX, parseMap, parseProgram, PROGRAM_SUFFIX } from '../../engine/kodable';
import { formatFiles } from '../common/format-files';
import { reporting } from '../common/report';
import { refuseErrors, type Source } from '../common/source';
import { holdsProgram } from './level';

export function addFormat(parent: Command): void {
  const command = parent
    .command('format')
    .description(t('tidy programs and maps in place'))
    .argument('<paths...>', t('programs, maps and folders of them; - tidies standard input and prints it'))
    .option('--check', t('change nothing, and exit with 1 if a file is untidy'));
  reporting(command, { files: [] }, (paths: string[], { check }: { check?: boolean }) =>
    formatFiles(paths, [PROGRAM_SUFFIX, MAP_SUFFIX], format, check === true),
  );
}

/** A map may have any name. */
function format(source: Source): string {
  if (holdsProgram(source)) {
    const program = parseProgram(source.text);
    refuseErrors(source, program.problems);
    return formatProgram(source.text, program);
  }
  const { layout, problems } = parseMap(source.text);
  refuseErrors(source, problems);
  return formatMap(source.text, layout);
}
