import type { Command } from 'commander';
import { type Stats, statSync } from 'node:fs';
import { extname } from 'node:path';
import { writeVariant } from '../../app/kodable/handouts/variants';
import { t } from '../../engine/common/translation';
import { printable, printableLines } from '../../engine/common/words';
import { parseMap, variantOfMapText, variantOfProgramText } from '../../engine/kodable';
import { uriOfPath } from '../common/files';
import { locateFound } from '../common/found';
import { wholeNumber } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { badFile, BadInput, locate, readSource, type Source } from '../common/source';
import { writeFile, writeFolder } from '../common/write-file';
import { holdsProgram } from './level';
import { courseFiles } from './press';

const NOTHING = { variant: null, text: null, output: null, lessons: null };

export function addVariant(parent: Command): void {
  const command = parent
    .command('variant')
    .description(t('turn or mirror a map, a program or a course, for another answer at the same par'))
    .argument('<source>', t("a map, a .kdbl program or a course's folder"))
    .argument('<number>', t('which variant: 1 is the file itself, and 49 is 1 again'), wholeNumber(1, 999_999))
    .option('-o, --output <path>', t('the file to write, or a new folder for a course'));
  reporting(command, NOTHING, (path: string, variant: number, { output }: { output?: string }) =>
    statsOf(path)?.isDirectory() ? ofCourse(path, variant, output) : ofFile(readSource(path), variant, output),
  );
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading or writing it will say why.
    return undefined;
  }
}

function ofFile(source: Source, variant: number, output?: string): Report {
  const { problems: ofMap } = parseMap(source.text);
  const isProgram = holdsProgram(source) || ofMap[0]?.code === 'program-as-map';
  const text = (isProgram ? variantOfProgramText : variantOfMapText)(source.text, variant);
  if (text === null) throw new BadInput(locate(source, ofMap));
  const json = { ...NOTHING, variant, text, output: output ?? null, problems: [] };
  if (output === undefined) {
    const shown = process.stdout.isTTY ? printableLines(text.replace(/\r\n?/g, '\n')) : text;
    return { status: Exit.yes, json, lines: text === '' ? [] : [shown.replace(/\n$/, '')] };
  }
  const old = statsOf(output);
  const isSameKind = extname(output).toLowerCase() === extname(source.file).toLowerCase();
  if (old?.isFile() && old.size > 0 && (!isSameKind || old.ino === statsOf(source.file)?.ino)) {
    const message = t('A variant replaces neither its own source nor another kind of file. Choose another name.');
    throw badFile(output, 'file-exists', message);
  }
  writeFile(output, text);
  return { status: Exit.yes, json, lines: [printable(t('Wrote {file}', { file: output }))] };
}

async function ofCourse(folder: string, variant: number, output?: string): Promise<Report> {
  if (output === undefined)
    throw badFile(folder, 'no-output', t("A course's variant is a new folder. Name it, as in -o variant-2."));
  const order = { source: uriOfPath(folder), variant, output: uriOfPath(output) };
  const { summary, lessons, found } = await writeVariant(courseFiles(), order, (texts) => writeFolder(output, texts));
  const problems = locateFound(found, [folder, output]);
  if (summary === null) throw new BadInput(problems);
  const json = { ...NOTHING, variant, output, lessons, problems };
  return { status: Exit.yes, json, lines: [printable(summary)], problems };
}
