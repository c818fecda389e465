import type { Command } from 'commander';
import { t } from '../../engine/common/translation';
import { formatMap, formatProgram, parseMap, parseProgram } from '../../engine/kodable';
import { addFormatCommand } from '../common/format-files';
import { refuseErrors, type Source } from '../common/source';
import { holdsProgram } from './level';

export const addFormat = (parent: Command): void =>
  addFormatCommand(parent, [t('tidy programs and maps in place'), t('programs and maps')], format);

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
