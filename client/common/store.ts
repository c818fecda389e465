import { type Disposable, FileType, RelativePattern, Uri, workspace } from 'vscode';
import { decodeText } from '../../engine/common/encoding';
import { MAX_FILE_BYTES } from '../../engine/common/limits';
import { listFolder } from './files';

export interface StoredFile {
  readonly id: string;
  readonly uri: Uri;
  /** Null if it cannot be read. */
  readonly text: string | null;
}

const SUFFIX = '.json';

/** Unique across windows, and in the order of their making when sorted. */
export const newRecordId = (): string =>
  `${Date.now().toString(36).padStart(9, '0')}-${crypto.randomUUID().slice(0, 8)}`;

/** Writes a whole file or nothing, so that a crash never leaves half of one. */
export async function writeAtomically(uri: Uri, text: string, { overwrite }: { overwrite: boolean }): Promise<void> {
  const draft = uri.with({ path: `${uri.path}.${newRecordId()}.tmp` });
  await workspace.fs.writeFile(draft, new TextEncoder().encode(text));
  try {
    await workspace.fs.rename(draft, uri, { overwrite });
  } catch (error) {
    await workspace.fs.delete(draft).then(undefined, () => undefined);
    throw error;
  }
}

/**
 * Profiles, scores and solutions: one file for each record, merged by the game on reading.
 * A record is never rewritten, so two windows cannot lose each other's, nor can a damaged or newer one be overwritten.
 */
export class RecordStore {
  private readonly folder: Uri;

  /** `storage` is the extension's `globalStorageUri`. */
  constructor(storage: Uri, collection: string) {
    this.folder = Uri.joinPath(storage, collection);
  }

  async readAll(): Promise<StoredFile[]> {
    const names = (await listFolder(this.folder)).map(({ name }) => name).filter((name) => name.endsWith(SUFFIX));
    return Promise.all(names.sort().map((name) => this.read(name.slice(0, -SUFFIX.length))));
  }

  async add(id: string, text: string): Promise<void> {
    await workspace.fs.createDirectory(this.folder);
    await writeAtomically(this.uriOf(id), text, { overwrite: false });
  }

  /** Hears of records that any window adds, where the file system can tell. */
  onChange(listener: () => void): Disposable {
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(this.folder, `*${SUFFIX}`));
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) event(listener);
    return watcher;
  }

  private uriOf(id: string): Uri {
    return Uri.joinPath(this.folder, id + SUFFIX);
  }

  private async read(id: string): Promise<StoredFile> {
    const uri = this.uriOf(id);
    try {
      const { type, size } = await workspace.fs.stat(uri);
      const isReadable = (type & FileType.File) !== 0 && size <= MAX_FILE_BYTES;
      return { id, uri, text: isReadable ? decodeText(await workspace.fs.readFile(uri)).text : null };
    } catch {
      return { id, uri, text: null };
    }
  }
}
