import { type Command, Option } from 'commander';
import { t } from '../../engine/common/translation';
import { CODE_LANGUAGES, type CodeLanguage, printCode, showAs } from '../../engine/kodable';
import { Exit, type Report, reporting } from '../common/report';
import { refuseErrors } from '../common/source';
import { readProgram } from './level';

export function addTranslate(parent: Command): void {
  const command = parent
    .command('translate')
    .description(t('print a program in Python or JavaScript'))
    .argument('<program>', t('a .kdbl file, or - for standard input'))
    .addOption(new Option('--to <language>', t('the language to print')).choices(CODE_LANGUAGES).makeOptionMandatory());
  reporting(command, { language: null, code: null }, (file: string, { to }: { to: CodeLanguage }): Report => {
    const programFile = readProgram(file);
    const { text, program } = programFile;
    const problems = refuseErrors(programFile, program.problems);
    const code = printCode(showAs(to, text, program));
    return { status: Exit.yes, json: { language: to, code, problems }, lines: [code.trimEnd()], problems };
  });
}
