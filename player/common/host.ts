import { Emitter } from 'vscode-jsonrpc';
import type { FolderEntry, Host, Subscription, Values } from '../../app/common/host';
import type { JobRunner } from '../../app/common/jobs';
import type { Publication } from '../../app/common/publication';
import type { KeptFile, WorkStore } from '../../app/common/work-store';
import { editQueue } from '../../app/common/timing';
import { folderOf, pathOf, uriUnder } from '../../app/common/uri';
import { applyEdits } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import { messageOf } from '../../engine/common/words';

/** The folder that holds the publication's files. */
export const FOLDER = 'player:/puzzles';

export const uriOf = (path: string): string => uriUnder(FOLDER, path);

/** A file's path in the publication, and in a store. One outside the folder keeps its first slash. */
export const pathIn = (uri: string): string => pathOf(uri).replace(/^\/puzzles(?:\/|$)/, '');

const MOST_UNDOS = 200;

/** The published files, with a pupil's own laid over them. Each change goes to the store as it is made. */
export class PlayerHost implements Host {
  private refusal: string | null = null;
  private readonly originals: Map<string, string>;
  private readonly unkeptByStore = new Map<WorkStore, Map<string, KeptFile>>();
  private readonly history = new Map<string, Record<'undo' | 'redo', string[]>>();
  /** Null when any file may have changed. */
  private readonly changes = new Emitter<string | null>();
  private otherTabs: Subscription | undefined;
  private troubles: Subscription | undefined;

  constructor(
    publication: Publication,
    private work: WorkStore,
    readonly jobs: JobRunner,
    readonly reportFailure: (error: unknown) => void,
  ) {
    this.originals = new Map(Object.entries(publication.files));
    this.turnTo(work);
  }

  /** Hears the path of each file that changes, or null for all. `trouble` is up to date by then. */
  readonly onChange = this.changes.event;

  /** Has the last word on each text that `edits` makes. */
  afterEdit = (_path: string, text: string): string => text;

  readonly files: Host['files'] = {
    examples: FOLDER,
    folders: () => [FOLDER],
    folderInUse: () => FOLDER,
    onRename: () => ({ dispose: () => undefined }),
    follow: (uri, onChange) => {
      const followed = pathIn(uri);
      return this.onChange((path) => (path === null || path === followed) && onChange());
    },
    followFolder: (uri, onChange) =>
      this.onChange((path) => (path === null || folderOf(uriOf(path)) === uri) && onChange()),
    read: (uri) => {
      const text = this.textOf(pathIn(uri));
      return Promise.resolve(text === undefined ? { failure: this.entriesIn(uri) ? 'folder' : 'missing' } : { text });
    },
    list: (uri) => Promise.resolve(this.entriesIn(uri)),
    write: (uri, text, { overwrite }) => {
      if (!overwrite && this.textOf(pathIn(uri)) !== undefined)
        return Promise.reject(new Error(t('The file is there already.')));
      return Promise.resolve(this.keep(pathIn(uri), text));
    },
  };

  readonly edits: Host['edits'] = {
    inTurn: editQueue(),
    apply: (uri, build) =>
      this.edits.inTurn(() => {
        const before = this.textOf(pathIn(uri)) ?? '';
        const after = this.afterEdit(pathIn(uri), applyEdits(before, build(before)));
        this.change(pathIn(uri), after);
        return after;
      }),
    documentAt: () => undefined,
    save: () => Promise.resolve(),
  };

  readonly store = { folder: uriOf('.store'), forUser: this.valuesIn('.user'), forWorkspace: this.valuesIn('.course') };

  readonly settings: Host['settings'] = {
    section: () => {
      const section: Record<string, unknown> = {};
      for (const path of this.ownPaths().filter((each) => each.startsWith('.settings/'))) {
        const name = path.slice('.settings/'.length);
        const keys = name.split('.');
        const group = keys.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}) as typeof section, section);
        group[keys[keys.length - 1]] = this.valuesIn('.settings').get(name);
      }
      return section;
    },
    update: (name, value) => this.valuesIn('.settings').update(name, value),
    onChange: (listener) => this.files.followFolder(uriOf('.settings'), listener),
  };

  /** Why some work is only in memory, or null while all of it is kept. */
  get trouble(): string | null {
    return this.refusal ?? this.work.trouble ?? null;
  }

  /** True if closing the page would lose work, this pupil's or another's. */
  get wouldLoseWork(): boolean {
    return this.trouble !== null || [...this.unkeptByStore.values()].some((files) => files.size > 0);
  }

  /** Puts another pupil's work in place of this one's. */
  turnTo(store: WorkStore): void {
    this.work = store;
    this.history.clear();
    this.otherTabs?.dispose();
    this.otherTabs = store.onChange?.((path) => {
      // Undo would take back the other tab's work too.
      this.history.delete(path);
      this.changes.fire(path);
    });
    this.troubles?.dispose();
    this.troubles = store.onTrouble?.(() => void this.changes.fire(null));
    this.flush();
    this.changes.fire(null);
  }

  /** Puts other texts in place of the published ones. Undo would bring back work that was made for the old. */
  republish(files: Publication['files']): void {
    for (const [path, text] of Object.entries(files)) this.originals.set(path, text);
    this.history.clear();
    this.changes.fire(null);
  }

  /** The paths of the files that the pupil has made or changed. */
  ownPaths(): string[] {
    return [...new Set([...this.work.paths(), ...this.unkept.keys()])];
  }

  own(path: string): KeptFile | undefined {
    return this.unkept.get(path) ?? this.work.get(path);
  }

  published(path: string): string | undefined {
    return this.originals.get(path);
  }

  /** Makes a file that was not published count as published, and empty. */
  supply(path: string): void {
    if (!this.originals.has(path)) this.originals.set(path, '');
  }

  textOf(path: string): string | undefined {
    return this.own(path)?.text ?? this.originals.get(path);
  }

  /** Replaces a file's text, undoably. */
  change(path: string, text: string, at?: number): void {
    const before = this.textOf(path) ?? '';
    if (text === before) return;
    this.history.set(path, { undo: [...(this.history.get(path)?.undo ?? []), before].slice(-MOST_UNDOS), redo: [] });
    this.keep(path, text, at);
  }

  step(path: string, step: 'undo' | 'redo'): void {
    const steps = this.history.get(path);
    const text = steps?.[step].pop();
    if (!steps || text === undefined) return;
    steps[step === 'undo' ? 'redo' : 'undo'].push(this.textOf(path) ?? '');
    this.keep(path, text);
  }

  private get unkept(): Map<string, KeptFile> {
    const files = this.unkeptByStore.get(this.work) ?? new Map<string, KeptFile>();
    this.unkeptByStore.set(this.work, files);
    return files;
  }

  private keep(path: string, text: string, at = Date.now()): void {
    this.unkept.set(path, { text, at });
    this.flush();
    this.changes.fire(path);
  }

  /** What the store refuses stays in memory, and is offered again with the next change. */
  private flush(): void {
    this.refusal = null;
    for (const [path, file] of this.unkept) {
      try {
        this.work.put(path, file);
        this.unkept.delete(path);
      } catch (error) {
        this.refusal = messageOf(error);
      }
    }
  }

  private entriesIn(uri: string): FolderEntry[] | null {
    const start = pathIn(uri).replace(/([^/])$/, '$1/');
    const entries = new Map<string, FolderEntry>();
    for (const path of [...this.originals.keys(), ...this.ownPaths()].filter((each) => each.startsWith(start))) {
      const [name, ...rest] = path.slice(start.length).split('/');
      entries.set(name, { name, isFolder: rest.length > 0 });
    }
    return entries.size > 0 ? [...entries.values()] : null;
  }

  /** Each value is a file of its own, so that two tabs cannot lose each other's. */
  private valuesIn(folder: string): Values {
    return {
      get: <T>(key: string) => {
        try {
          return (JSON.parse(this.textOf(`${folder}/${key}`) ?? 'null') ?? undefined) as T | undefined;
        } catch {
          return undefined;
        }
      },
      update: (key, value) => Promise.resolve(this.keep(`${folder}/${key}`, JSON.stringify(value ?? null))),
    };
  }
}
