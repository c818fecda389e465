import { readProblem } from '../../engine/common/read-failure';
import { isSameText } from '../../engine/common/text';
import type { FileReader, Files, Host, Subscription } from './host';
import type { NamedText, PanelFile } from './messages';
import { fileNameOf, uriUnder } from './uri';

export const namedText = (uri: string, text: string): NamedText => ({ uri, name: fileNameOf(uri), text });

export async function readPanelFile(files: FileReader, uri: string): Promise<PanelFile> {
  const content = await files.read(uri);
  return 'text' in content
    ? namedText(uri, content.text)
    : { failure: `${fileNameOf(uri)}: ${readProblem(content.failure).message}` };
}

/** Null if the file cannot be read. */
export async function textAt(files: FileReader, uri: string): Promise<string | null> {
  const content = await files.read(uri);
  return 'text' in content ? content.text : null;
}

export async function isMissing(files: FileReader, uri: string): Promise<boolean> {
  const content = await files.read(uri);
  return 'failure' in content && content.failure === 'missing';
}

/** The names in a folder that have this suffix, sorted. None if the folder cannot be read. */
export const namesIn = async (files: FileReader, folder: string, suffix = ''): Promise<string[]> =>
  ((await files.list(folder)) ?? []).flatMap(({ name }) => (name.endsWith(suffix) ? name : [])).sort();

/** Makes a file for each suffix, named `STEM`, or `STEM-2` and so on if any of them is taken. */
export async function createFiles(
  { files, edits }: Host,
  folder: string,
  stem: string,
  textBySuffix: Readonly<Record<string, string>>,
): Promise<string[]> {
  const names = new Set((await namesIn(files, folder)).map((name) => name.toLowerCase()));
  // A file that was deleted may still be open, with work in it.
  const isTaken = (name: string): unknown => names.has(name.toLowerCase()) || edits.documentAt(uriUnder(folder, name));
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? stem : `${stem}-${copy}`;
    const suffixes = Object.keys(textBySuffix);
    if (suffixes.some((suffix) => isTaken(name + suffix))) continue;
    const uris = suffixes.map((suffix) => uriUnder(folder, name + suffix));
    for (const [index, uri] of uris.entries())
      await files.write(uri, textBySuffix[suffixes[index]], { overwrite: false });
    return uris;
  }
}

/** Calls back when a file no longer has this text. Opening, saving or closing it is no edit. */
export function whenEdited(files: Files, { uri, text }: NamedText, listener: () => void): Subscription {
  const compare = (now: string | null): unknown => (now !== null && isSameText(now, text)) || listener();
  return files.follow(uri, () => void textAt(files, uri).then(compare));
}
