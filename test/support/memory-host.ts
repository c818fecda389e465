import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
// The worker loads each game with `import()`, which the hook for `require` does not see.
import 'tsx/esm';
import { Emitter } from 'vscode-jsonrpc';
import type { Host } from '../../app/common/host';
import { editQueue } from '../../app/common/timing';
import { afterRenames, folderOf, isAtOrUnder, pathOf, uriUnder } from '../../app/common/uri';
import { type SpawnWorker, WorkerPool } from '../../app/common/worker-pool';
import { answer } from '../../app/worker';
import { applyEdits } from '../../engine/common/text';
import { messageOf } from '../../engine/common/words';
import { ROOT } from './cases';

export const FOLDER = 'memory:/puzzles';
const PRODUCT = 'product:';

/** The URI of a file in the host's open folder. A URI stays as it is. */
export const uriOf = (name: string) => (/^\w+:/.test(name) ? name : uriUnder(FOLDER, name));

/** A worker on this thread, so a job runs to its end. A test that cancels one gives the host real workers. */
const onThisThread: SpawnWorker = (onReply) => ({
  post: (request) => void setImmediate(() => answer(structuredClone(request), onReply)),
  end() {},
});

function values() {
  const kept = new Map();
  return { get: (key) => kept.get(key), update: async (key, value) => void kept.set(key, value) };
}

/** A host with no editor and no disk. Its own methods do what a user or another window would. */
export class MemoryHost implements Host {
  /** The saved files, by URI. */
  readonly disk = new Map<string, string>();
  readonly unsaved = new Map<string, string>();
  /** The files that have an editor. */
  readonly visible = new Set<string>();
  readonly readOnly = new Set<string>();
  /** What the user was told had failed. */
  readonly failures: string[] = [];
  folders = [FOLDER];
  private readonly section = {};
  private readonly history = new Map<string, Record<'undo' | 'redo', string[]>>();
  private readonly changes = new Emitter<string>();
  private readonly renames = new Emitter<(uri: string) => string>();
  private readonly settingsChanges = new Emitter<void>();

  jobs = new WorkerPool(onThisThread);
  readonly store = { folder: 'memory:/storage', forUser: values(), forWorkspace: values() };
  readonly reportFailure = (error) => void this.failures.push(messageOf(error));

  /** Settings are named within the `kodable` section, as in `teacher.hideAnswers`. */
  constructor(files: Record<string, string> = {}, settings: Record<string, unknown> = {}) {
    this.write(files);
    this.configure(settings);
  }

  readonly files: Host['files'] = {
    examples: `${PRODUCT}/examples`,
    folders: () => this.folders,
    folderInUse: () => this.folders[0],
    onRename: this.renames.event,
    follow: (uri, onChange) => this.changes.event((changed) => changed === uri && onChange()),
    followFolder: (uri, onChange) => this.changes.event((changed) => folderOf(changed) === uri && onChange()),
    read: async (uri) => {
      const text = this.text(uri);
      if (text !== undefined) return { text };
      return { failure: (await this.files.list(uri)) ? 'folder' : 'missing' };
    },
    list: async (uri) => {
      // As on the web, where the product's files come over https.
      if (uri.startsWith(PRODUCT)) return null;
      const inside = [...this.disk.keys()].filter((file) => file !== uri && isAtOrUnder(file, uri));
      const paths = inside.map((file) => pathOf(file).slice(pathOf(uri).length).split('/').filter(Boolean));
      const entries = new Map(paths.map(([name, ...rest]) => [name, { name, isFolder: rest.length > 0 }]));
      return entries.size > 0 || this.folders.includes(uri) ? [...entries.values()] : null;
    },
    write: async (uri, text, { overwrite }) => {
      this.requireWritable(uri);
      if (!overwrite && this.disk.has(uri)) throw new Error('The file is there already.');
      this.write({ [uri]: text });
    },
  };

  readonly edits: Host['edits'] = {
    inTurn: editQueue(),
    apply: (uri, build) =>
      this.edits.inTurn(() => {
        this.requireWritable(uri);
        const before = this.text(uri);
        const after = applyEdits(before, build(before));
        if (after !== before) this.type(uri, after);
        return after;
      }),
    documentAt: (uri) =>
      this.unsaved.has(uri) || this.visible.has(uri)
        ? { language: '', isUnsaved: this.unsaved.has(uri), isVisible: this.visible.has(uri) }
        : undefined,
    save: async (uri) => {
      this.disk.set(uri, this.text(uri));
      this.unsaved.delete(uri);
    },
  };

  readonly settings: Host['settings'] = {
    section: () => this.section,
    update: async (name, value) => this.configure({ [name]: value }),
    onChange: this.settingsChanges.event,
  };

  /** A file's text, saved or not. */
  text(name: string): string | undefined {
    const uri = uriOf(name);
    if (!uri.startsWith(PRODUCT)) return this.unsaved.get(uri) ?? this.disk.get(uri);
    return existsSync(join(ROOT, pathOf(uri))) ? readFileSync(join(ROOT, pathOf(uri)), 'utf8') : undefined;
  }

  /** Changes files on the disk. Null deletes one. */
  write(files: Record<string, string | null>) {
    for (const [name, text] of Object.entries(files)) {
      if (text === null) this.disk.delete(uriOf(name));
      else this.disk.set(uriOf(name), text);
      this.changes.fire(uriOf(name));
    }
  }

  /** Replaces a file's text, undoably and without saving it. */
  type(name: string, text: string) {
    const uri = uriOf(name);
    this.history.set(uri, { undo: [...(this.history.get(uri)?.undo ?? []), this.text(uri)], redo: [] });
    this.show(uri, text);
  }

  step(name: string, step: 'undo' | 'redo') {
    const steps = this.history.get(uriOf(name));
    if (!steps?.[step].length) return;
    steps[step === 'undo' ? 'redo' : 'undo'].push(this.text(name));
    this.show(uriOf(name), steps[step].pop());
  }

  rename(from: string, to: string) {
    this.write({ [to]: this.text(from), [from]: null });
    this.renames.fire((uri) => afterRenames(uri, [{ from: uriOf(from), to: uriOf(to) }]));
  }

  configure(settings: Record<string, unknown>) {
    for (const [name, value] of Object.entries(settings)) {
      const keys = name.split('.');
      keys.slice(0, -1).reduce((group, key) => (group[key] ??= {}), this.section)[keys.at(-1)] = value;
    }
    this.settingsChanges.fire();
  }

  private show(uri: string, text: string) {
    if (text === this.disk.get(uri)) this.unsaved.delete(uri);
    else this.unsaved.set(uri, text);
    this.changes.fire(uri);
  }

  private requireWritable(uri: string) {
    if ([...this.readOnly].some((place) => isAtOrUnder(uri, place))) throw new Error('That place is read-only.');
  }
}
