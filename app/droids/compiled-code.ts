import { isError, withLineNumber } from '../../engine/common/problem';
import { compile, listing, parseProgram } from '../../engine/droids';
import { readPanelFile } from '../common/files';
import type { FileReader } from '../common/host';

/** A program's code with what each number means, or else why it has none. */
export async function compiledCodeOf(files: FileReader, uri: string): Promise<string> {
  const file = await readPanelFile(files, uri);
  if ('failure' in file) return file.failure;
  const program = parseProgram(file.text);
  const error = program.problems.find(isError);
  if (error) return `There is no code yet.\n${withLineNumber(file.text, error)}\n`;
  const { code } = compile(program);
  return [`[${code.join(', ')}]`, '', ...listing(code), ''].join('\n');
}
