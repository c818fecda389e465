import type { TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { FolderEntry } from '../../app/common/host';
import type { OpenSource, Source, Sources } from '../../app/common/source';
import { isAtOrUnder, keyOf } from '../../app/common/uri';
import type { ReadFailure } from '../../engine/common/read-failure';
import type { Files } from './files';

/** A file that open documents have read. */
interface Dependency {
  /** The state of each document that read it, by key. An old state no longer counts. */
  readonly readers: Map<string, Source>;
  content?: Promise<Source | ReadFailure>;
  stamp?: string;
}

const POLL_MS = 400;

/** The open documents, and the files that they depend on. Every spelling of a URI is settled here. */
export class Workspace implements Sources {
  /** The URIs of the workspace's folders. */
  folders: readonly string[] = [];
  private readonly documents = new Map<string, OpenSource & { text: TextDocument }>();
  /** Documents whose file has been deleted or moved. They count as closed until they change, or it is back. */
  private readonly orphans = new Map<string, OpenSource & { text: TextDocument }>();
  private readonly dependencies = new Map<string, Dependency>();
  private poller?: ReturnType<typeof setInterval>;

  /** `onStale` hears of each open document whose problems may have changed. */
  constructor(
    private readonly files: Files,
    private readonly onStale: (uri: string) => void,
  ) {}

  get(uri: string): OpenSource | undefined {
    return this.documents.get(keyOf(uri));
  }

  all(): OpenSource[] {
    return [...this.documents.values()];
  }

  open({ uri, languageId, version, text }: TextDocumentItem): void {
    this.store(TextDocument.create(uri, languageId, version, text));
  }

  change(uri: string, version: number, changes: TextDocumentContentChangeEvent[]): void {
    const document = this.documents.get(keyOf(uri)) ?? this.orphans.get(keyOf(uri));
    if (document) this.store(TextDocument.update(document.text, changes, version));
  }

  close(uri: string): void {
    this.documents.delete(keyOf(uri));
    this.orphans.delete(keyOf(uri));
    this.invalidate(keyOf(uri));
  }

  /** A file or a folder is gone. Gives the documents that this has closed. */
  orphan(uri: string): OpenSource[] {
    const gone = [...this.documents].filter(([key]) => isAtOrUnder(key, keyOf(uri)));
    for (const [key, document] of gone) {
      this.close(key);
      this.orphans.set(key, document);
    }
    this.changedOnDisk(uri);
    return gone.map(([, document]) => document);
  }

  /** A file or a folder has been created, or saved. */
  restore(uri: string): void {
    for (const [key, { text }] of this.orphans) if (isAtOrUnder(key, keyOf(uri))) this.store(text);
    this.changedOnDisk(uri);
  }

  /** A file or a folder has changed outside the open documents. */
  changedOnDisk(uri: string): void {
    const changed = keyOf(uri);
    for (const key of this.dependencies.keys()) if (isAtOrUnder(key, changed)) this.invalidate(key);
  }

  /** A file's text: its open buffer first. `reader` is checked again whenever the file changes. */
  read(uri: string, reader?: Source): Promise<Source | ReadFailure> {
    const key = keyOf(uri);
    const dependency = reader ? this.depend(key, reader) : this.dependencies.get(key);
    const open = this.documents.get(key);
    if (open) return Promise.resolve(open.source);
    if (!dependency) return this.load(key, false);
    this.checkStamp(key, dependency);
    return (dependency.content ??= this.load(key, true));
  }

  list(folderUri: string): Promise<readonly FolderEntry[]> {
    return this.files.list(folderUri);
  }

  dispose(): void {
    clearInterval(this.poller);
    this.poller = undefined;
  }

  private store(text: TextDocument): void {
    const { uri, languageId, version } = text;
    const key = keyOf(uri);
    this.orphans.delete(key);
    this.documents.set(key, { text, languageId, source: { uri, version, text: text.getText() } });
    this.onStale(uri);
    this.invalidate(key);
  }

  private async load(uri: string, follow: boolean): Promise<Source | ReadFailure> {
    const content = await this.files.read(uri, follow);
    return 'text' in content ? { uri, text: content.text, version: null } : content.failure;
  }

  private depend(key: string, reader: Source): Dependency {
    const dependency = this.dependencies.get(key) ?? { readers: new Map<string, Source>() };
    this.dependencies.set(key, dependency);
    const readerKey = keyOf(reader.uri);
    // A slow request may still hold an old state, which must not displace the present one.
    if (this.documents.get(readerKey)?.source === reader) dependency.readers.set(readerKey, reader);
    this.poller ??= setInterval(() => this.poll(), POLL_MS);
    return dependency;
  }

  private invalidate(key: string): void {
    const dependency = this.dependencies.get(key);
    if (!dependency) return;
    dependency.content = undefined;
    for (const reader of dependency.readers.keys()) this.onStale(reader);
  }

  private checkStamp(key: string, dependency: Dependency): void {
    const stamp = this.files.stamp?.(key);
    if (dependency.content && stamp !== dependency.stamp) this.invalidate(key);
    dependency.stamp = stamp;
  }

  /** Drops the files that nobody reads any more, and looks for changes in the rest. */
  private poll(): void {
    for (const [key, dependency] of this.dependencies) {
      const { readers } = dependency;
      for (const [reader, source] of readers) if (this.documents.get(reader)?.source !== source) readers.delete(reader);
      if (readers.size > 0) this.checkStamp(key, dependency);
      else if (this.dependencies.delete(key)) this.files.forget?.(key);
    }
    if (this.dependencies.size === 0) this.dispose();
  }
}
