import type { Subscription } from '../../app/common/host';
import type { KeptFile, WorkStore } from '../../app/common/work-store';
import { ensure, type Format, readDocument, wholeNumber, writeDocument } from '../../engine/common/stored-document';
import { t } from '../../engine/common/translation';

const FORMAT: Format = { name: 'kodable-work', version: 1, noun: 'work' };

/** An entry that is damaged or newer is left as it is, and work goes on under its key with this added. */
const BESIDE = '\n';

/** Null where the browser refuses it. Unlike IndexedDB, it has kept a change before the tab can close. */
function browserStorage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** Work in the browser's storage. Each file is an entry of its own, so that two tabs cannot lose each other's. */
export class BrowserStore implements WorkStore {
  private readonly prefix: string;

  /** `names` set it apart from every other store on the same site: the publication's id, then the pupil's. */
  constructor(
    names: readonly string[],
    private readonly storage = browserStorage(),
  ) {
    this.prefix = `kodable:${JSON.stringify(names)}:`;
  }

  paths(): string[] {
    const paths = new Set(Object.keys(this.storage ?? {}).flatMap((key) => this.pathOf(key) ?? []));
    return [...paths].filter((path) => this.get(path));
  }

  get(path: string): KeptFile | undefined {
    return this.entryFor(path).file;
  }

  put(path: string, file: KeptFile): void {
    if (!this.storage) throw new Error(t("This browser won't keep your work, so it is lost when you close the page."));
    try {
      this.storage.setItem(this.entryFor(path).key, writeDocument(FORMAT, file));
    } catch (cause) {
      throw new Error(t('This browser has no room left, so your newest work is lost when you close the page.'), {
        cause,
      });
    }
  }

  onChange(listener: (path: string) => void): Subscription {
    const hear = ({ key }: StorageEvent): void => {
      const path = this.pathOf(key ?? '');
      if (path !== null) listener(path);
    };
    addEventListener('storage', hear);
    return { dispose: () => removeEventListener('storage', hear) };
  }

  /** True if an entry cannot be read, and no work has been done in its place. */
  hasUnreadable(): boolean {
    return Object.keys(this.storage ?? {}).some((key) => {
      const path = this.pathOf(key);
      return path !== null && !this.get(path);
    });
  }

  private pathOf(key: string): string | null {
    return key.startsWith(this.prefix) ? key.slice(this.prefix.length).split(BESIDE)[0] : null;
  }

  private entryFor(path: string): { key: string; file?: KeptFile } {
    for (let key = this.prefix + path; ; key += BESIDE) {
      const entry = this.storage?.getItem(key) ?? null;
      if (entry === null) return { key };
      const { value } = readDocument(FORMAT, entry, ({ text, at }) => {
        ensure(typeof text === 'string', 'text');
        return { text, at: wholeNumber(at, 'at') };
      });
      if (value) return { key, file: value };
    }
  }
}
