import { readSave, refuseToOverwrite } from '../../engine/caves';
import type { Problem } from '../../engine/common/problem';
import { readProblem } from '../../engine/common/read-failure';
import type { Files } from '../common/host';
import { fileNameOf, folderOf, uriUnder } from '../common/uri';

export const SAVE_SUFFIX = 'cavesave';

const failure = (uri: string, { message }: Pick<Problem, 'message'>): Error =>
  new Error(`${fileNameOf(uri)}: ${message}`);

/** Null if a save may go there. No cave or save is too large to read. */
export async function whyNotSavedAt(files: Pick<Files, 'read'>, uri: string): Promise<Problem | null> {
  const old = await files.read(uri);
  if ('text' in old) return refuseToOverwrite(old.text);
  return old.failure === 'missing' || old.failure === 'too-large' ? null : readProblem(old.failure);
}

/** Saved games, in files that the player names. */
export class Saves {
  private lastFolder?: string;

  /** `askWhere` gives undefined if the player changes their mind. */
  constructor(
    private readonly files: Files,
    private readonly askWhere: (suggested: string | undefined) => Promise<string | undefined>,
  ) {}

  /** Where the last save went or came from. */
  get usualFolder(): string | undefined {
    return this.lastFolder ?? this.files.folders().at(0);
  }

  /** Gives the file's name, or null if nothing was saved. */
  async write(title: string, save: string): Promise<string | null> {
    const stem = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game']).join('-').slice(0, 40);
    const uri = await this.askWhere(this.usualFolder && uriUnder(this.usualFolder, `${stem}.${SAVE_SUFFIX}`));
    if (!uri) return null;

    const problem = await whyNotSavedAt(this.files, uri);
    if (problem) throw failure(uri, problem);
    await this.files.write(uri, save, { overwrite: true }).catch(() => {
      throw failure(uri, { message: "The game can't be saved there. Choose another folder." });
    });
    this.lastFolder = folderOf(uri);
    return fileNameOf(uri);
  }

  /** The text of a sound save. */
  async read(uri: string): Promise<string> {
    const content = await this.files.read(uri);
    if ('failure' in content) throw failure(uri, readProblem(content.failure));
    const { problem } = readSave(content.text);
    if (problem) throw failure(uri, problem);
    this.lastFolder = folderOf(uri);
    return content.text;
  }
}
