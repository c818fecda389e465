import { type Disposable, type ExtensionContext, Uri } from 'vscode';
import { createProfile, deleteProfile, profilesOf, recordWin } from '../../engine/caves/progress';
import { type CaveRecord, readRecord, type Stamp, writeRecord } from '../../engine/caves/stored/records';
import { readSave } from '../../engine/caves/stored/save';
import { counted } from '../../engine/common/words';
import type { LevelText, Library } from '../../protocol/caves/panel';
import { lazy } from '../common/commands';
import { listFolder, readText } from '../common/files';
import { newRecordId, RecordStore } from '../common/store';

const LAST_PROFILE = 'caves.lastProfile';
const SUFFIX = '.cave';

const stamp = (): Stamp => ({ id: newRecordId(), at: Date.now() });

interface Unusable {
  readonly uri: Uri;
  readonly isNewer: boolean;
}

/** The levels, and the profiles and scores that all windows share. Every change reads the store afresh. */
export class Progress {
  private readonly store: RecordStore;
  private readonly levels = lazy(() => readLevels(Uri.joinPath(this.context.extensionUri, 'examples', 'caves')));

  constructor(private readonly context: ExtensionContext) {
    this.store = new RecordStore(context.globalStorageUri, 'caves');
  }

  onChange(listener: () => void): Disposable {
    return this.store.onChange(listener);
  }

  async library(): Promise<Library> {
    const [levels, { records, unusable }] = await Promise.all([this.levels(), this.read()]);
    const lastProfile = this.context.globalState.get<string>(LAST_PROFILE) ?? null;
    return { levels, records, lastProfile, notice: noticeOf(unusable) };
  }

  async firstUnusable(): Promise<Uri | undefined> {
    return (await this.read()).unusable.at(0)?.uri;
  }

  async choose(profile: string): Promise<void> {
    await this.context.globalState.update(LAST_PROFILE, profile);
  }

  async createProfile(name: string): Promise<string> {
    const record = createProfile((await this.read()).records, name, stamp());
    if (typeof record === 'string') throw new Error(record);
    return this.add(record);
  }

  async deleteProfile(id: string): Promise<void> {
    const profile = profilesOf((await this.read()).records, []).find((other) => other.id === id);
    if (profile) await this.add(deleteProfile(profile, stamp()));
  }

  async recordWin(profileId: string, saveText: string): Promise<string> {
    const { levels, records } = await this.library();
    const ids = levels.map(({ id }) => id);
    const profile = profilesOf(records, ids).find(({ id }) => id === profileId);
    if (!profile) throw new Error("This score wasn't kept, because your player has been deleted.");
    const { game, level } = readSave(saveText).value ?? {};
    const record = game && level ? recordWin(records, ids, { profile, level, game }, stamp()) : null;
    if (!record) throw new Error(`This score wasn't kept, because ${profile.name} hasn't unlocked this level yet.`);
    return this.add(record);
  }

  private async add(record: CaveRecord): Promise<string> {
    await this.store.add(record.id, writeRecord(record)).catch(() => {
      throw new Error("This couldn't be stored. Check that the disk has room, and try again.");
    });
    return record.id;
  }

  private async read(): Promise<{ records: CaveRecord[]; unusable: Unusable[] }> {
    const records: CaveRecord[] = [];
    const unusable: Unusable[] = [];
    for (const { uri, text } of await this.store.readAll()) {
      const { value, problem } = readRecord(text ?? '');
      if (problem) unusable.push({ uri, isNewer: problem.code === 'newer-record' });
      else records.push(value);
    }
    return { records, unusable };
  }
}

async function readLevels(folder: Uri): Promise<LevelText[]> {
  const names = (await listFolder(folder)).map(({ name }) => name).filter((name) => name.endsWith(SUFFIX));
  return Promise.all(
    names.sort().map(async (name) => {
      const content = await readText(Uri.joinPath(folder, name));
      return { id: name.slice(0, -SUFFIX.length), text: 'text' in content ? content.text : '' };
    }),
  );
}

function noticeOf(unusable: readonly Unusable[]): string | null {
  if (unusable.length === 0) return null;
  const newer = unusable.filter(({ isNewer }) => isNewer).length;
  const damaged = unusable.length - newer;
  const causes = [
    damaged > 0 && `${counted(damaged, 'file is', 'files are')} damaged`,
    newer > 0 && `${counted(newer, 'file needs', 'files need')} a newer Kodable`,
  ];
  return `Some players or scores may be missing: ${causes.filter(Boolean).join(' and ')}. Nothing was changed or deleted.`;
}
