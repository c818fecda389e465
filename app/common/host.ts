import type { ReadFailure } from '../../engine/common/read-failure';
import type { TextEdit } from '../../engine/common/text';
import type { JobRunner } from './jobs';

/** All that the application needs from the place where it runs. Files and folders are URIs. */
export interface Host {
  readonly files: Files;
  readonly edits: Edits;
  readonly store: Store;
  readonly jobs: JobRunner;
  readonly settings: SettingsSource;
  /** Tells the user of a failure that nobody is waiting for. */
  readonly reportFailure: (error: unknown) => void;
}

export interface Subscription {
  dispose(): void;
}

export type FileContent = { readonly text: string } | { readonly failure: ReadFailure };

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
  readonly isLink?: boolean;
}

export interface FileReader {
  /** Unsaved text counts. */
  readonly read: (uri: string) => Promise<FileContent>;
  /** Null if the folder cannot be read. */
  readonly list: (uri: string) => Promise<readonly FolderEntry[] | null>;
}

export interface Files extends FileReader {
  /** The examples and levels that come with the product. They may not be listed or changed everywhere. */
  readonly examples: string;
  /** The folders that the user has open. The paths in an untitled file start from the first. */
  readonly folders: () => readonly string[];
  /** Where new files go, if any open folder can be written. */
  readonly folderInUse: () => string | undefined;
  /** Writes a whole file or nothing, and makes its folder. */
  readonly write: (uri: string, text: string, options: { overwrite: boolean }) => Promise<void>;
  /** Calls back whenever `read` may give something new. */
  readonly follow: (uri: string, onChange: () => void) => Subscription;
  /** Calls back whenever a file in this folder may have come, changed or gone. */
  readonly followFolder: (uri: string, onChange: () => void) => Subscription;
  /** Hears of each rename, with a function from a file's old URI to its new one. */
  readonly onRename: (listener: (moved: (uri: string) => string) => void) => Subscription;
}

interface OpenDocument {
  readonly language: string;
  readonly isUnsaved: boolean;
  readonly isVisible: boolean;
}

export interface Edits {
  /** Makes one undoable edit in its turn, built on the text at that moment, and gives the text after it. */
  readonly apply: (uri: string, build: (text: string) => readonly TextEdit[]) => Promise<string>;
  /** Runs anything else that touches a document, after the edits before it. See `editQueue`. */
  readonly inTurn: <T>(work: () => T | PromiseLike<T>) => Promise<T>;
  readonly documentAt: (uri: string) => OpenDocument | undefined;
  readonly save: (uri: string) => Promise<void>;
}

export interface Values {
  get<T>(key: string): T | undefined;
  update(key: string, value: unknown): PromiseLike<void>;
}

interface Store {
  /** A folder of the product's own, for records and for files with no other home. */
  readonly folder: string;
  readonly forUser: Values;
  readonly forWorkspace: Values;
}

interface SettingsSource {
  /** The whole `kodable` section, as the user wrote it. */
  readonly section: () => unknown;
  /** `name` is within that section. Undefined puts the default back. */
  readonly update: (name: string, value: unknown) => PromiseLike<void>;
  readonly onChange: (listener: () => void) => Subscription;
}
