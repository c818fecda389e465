import { env, Uri, workspace } from 'vscode';
import { LANGUAGE_INDEX, matchLanguage } from '../../app/common/languages';
import { type Translation, useTranslation } from '../../engine/common/translation';

/** Turns the extension to VS Code's own language, if we have it. */
export async function followEditorLanguage(extension: Uri): Promise<void> {
  const read = async (name: string): Promise<unknown> =>
    JSON.parse(new TextDecoder().decode(await workspace.fs.readFile(Uri.joinPath(extension, 'dist', 'locales', name))));
  const language = matchLanguage([env.language], (await read(LANGUAGE_INDEX)) as string[]);
  if (language) useTranslation((await read(`${language}.json`)) as Translation);
}
