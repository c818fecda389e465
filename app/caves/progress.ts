import type { CaveRecord, Stamp } from '../../engine/caves';
import {
  createProfile,
  deleteProfile,
  profilesOf,
  readRecord,
  readSave,
  recordWin,
  writeRecord,
} from '../../engine/caves';
import { counted } from '../../engine/common/words';
import { textAt } from '../common/files';
import type { Files, Host, Subscription } from '../common/host';
import { newRecordId, RecordStore, type Unusable } from '../common/records';
import { lazy } from '../common/timing';
import { uriUnder } from '../common/uri';
import { LEVEL_IDS } from './levels';
import type { LevelText, Library } from './messages';

const LAST_PROFILE = 'caves.lastProfile';

const stamp = (): Stamp => ({ id: newRecordId(), at: Date.now() });

/** The levels, and the profiles and scores that all windows share. Every change reads the store afresh. */
export class Progress {
  private readonly store: RecordStore<CaveRecord>;
  private readonly levels = lazy(() => Promise.all(LEVEL_IDS.map((id) => readLevel(this.host.files, id))));

  constructor(private readonly host: Host) {
    this.store = new RecordStore(host, 'caves', readRecord);
  }

  onChange(listener: () => void): Subscription {
    return this.store.onChange(listener);
  }

  async library(): Promise<Library> {
    const [levels, { records, unusable }] = await Promise.all([this.levels(), this.store.readAll()]);
    const lastProfile = this.host.store.forUser.get<string>(LAST_PROFILE) ?? null;
    return { levels, records, lastProfile, notice: unusable && noticeOf(unusable) };
  }

  async firstUnusable(): Promise<string | undefined> {
    return (await this.store.readAll()).unusable?.firstUri;
  }

  async choose(profile: string): Promise<void> {
    await this.host.store.forUser.update(LAST_PROFILE, profile);
  }

  async createProfile(name: string): Promise<string> {
    const record = createProfile((await this.store.readAll()).records, name, stamp());
    if (typeof record === 'string') throw new Error(record);
    return this.add(record);
  }

  async deleteProfile(id: string): Promise<void> {
    const profile = profilesOf((await this.store.readAll()).records, []).find((other) => other.id === id);
    if (profile) await this.add(deleteProfile(profile, stamp()));
  }

  async recordWin(profileId: string, saveText: string): Promise<string> {
    const { levels, records } = await this.library();
    const ids = levels.map(({ id }) => id);
    const profile = profilesOf(records, ids).find(({ id }) => id === profileId);
    if (!profile) throw new Error("This score wasn't kept, because your player has been deleted.");
    const { game, level, run } = readSave(saveText).value ?? {};
    const record = game && level ? recordWin(records, ids, { profile, level, game, run }, stamp()) : null;
    if (!record) throw new Error(`This score wasn't kept, because ${profile.name} hasn't unlocked this level yet.`);
    return this.add(record);
  }

  private async add(record: CaveRecord): Promise<string> {
    await this.store.add(record.id, writeRecord(record)).catch(() => {
      throw new Error("This couldn't be stored. Check that the disk has room, and try again.");
    });
    return record.id;
  }
}

async function readLevel(files: Files, id: string): Promise<LevelText> {
  const text = await textAt(files, uriUnder(files.examples, `caves/${id}.cave`));
  if (text === null) throw new Error("The caves couldn't be loaded. Check your connection, and open the game again.");
  return { id, text };
}

function noticeOf({ damaged, newer }: Unusable): string {
  const causes = [
    damaged > 0 && `${counted(damaged, 'file is', 'files are')} damaged`,
    newer > 0 && `${counted(newer, 'file needs', 'files need')} a newer Kodable`,
  ];
  return `Some players or scores may be missing: ${causes.filter(Boolean).join(' and ')}. Nothing was changed or deleted.`;
}
