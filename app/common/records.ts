import type { Reading } from '../../engine/common/stored-document';
import { namesIn, textAt } from './files';
import type { Host, Subscription } from './host';
import { uriUnder } from './uri';

/** Files that were left as they are. */
export interface Unusable {
  readonly damaged: number;
  readonly newer: number;
  readonly firstUri: string;
}

const SUFFIX = '.json';

/** Unique across windows, and in the order of their making when sorted. A page on plain http has no `randomUUID`. */
export const newRecordId = (): string =>
  `${Date.now().toString(36).padStart(9, '0')}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, '0')}`;

/**
 * Profiles, scores and solutions: one file for each record, merged by the game on reading.
 * A record is never rewritten, so two windows cannot lose each other's, nor can a damaged or newer one be overwritten.
 */
export class RecordStore<Value> {
  private readonly folder: string;

  constructor(
    private readonly host: Host,
    collection: string,
    private readonly parse: (text: string) => Reading<Value>,
  ) {
    this.folder = uriUnder(host.store.folder, collection);
  }

  async readAll(): Promise<{ records: Value[]; unusable: Unusable | null }> {
    const { files } = this.host;
    const uris = (await namesIn(files, this.folder, SUFFIX)).map((name) => uriUnder(this.folder, name));
    const readings = await Promise.all(
      uris.map(async (uri) => ({ uri, ...this.parse((await textAt(files, uri)) ?? '') })),
    );
    const refused = readings.filter(({ problem }) => problem);
    const newer = refused.filter(({ problem }) => problem?.code.startsWith('newer-')).length;
    return {
      records: readings.flatMap((reading) => (reading.problem ? [] : [reading.value])),
      unusable: refused.length > 0 ? { damaged: refused.length - newer, newer, firstUri: refused[0].uri } : null,
    };
  }

  add(id: string, text: string): Promise<void> {
    return this.host.files.write(uriUnder(this.folder, id + SUFFIX), text, { overwrite: false });
  }

  /** Hears of records that any window adds. */
  onChange(listener: () => void): Subscription {
    return this.host.files.followFolder(this.folder, listener);
  }
}
