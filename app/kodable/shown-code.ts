import { t } from '../../engine/common/translation';
import { CODE_STYLES, type CodeLanguage, parseProgram, printCode, showAs } from '../../engine/kodable';
import { textAt } from '../common/files';
import type { Host } from '../common/host';
import { showAsJob } from './jobs';

/** Up to here, showing a program is quicker than asking a worker to. */
const LONGEST_SHOWN_AT_ONCE = 5000;

export const codeIn = (language: CodeLanguage, text: string): string =>
  printCode(showAs(language, text, parseProgram(text)));

/** A program's file in another programming language, or a comment that says why not. */
export async function shownCodeOf({ files, jobs }: Host, uri: string, language: CodeLanguage): Promise<string> {
  const text = await textAt(files, uri);
  if (text === null)
    return `${CODE_STYLES[language].commentMark} ${t('The program has been moved or deleted. Open it, and show it again.')}\n`;
  return text.length <= LONGEST_SHOWN_AT_ONCE ? codeIn(language, text) : jobs.run(showAsJob, { language, text });
}
