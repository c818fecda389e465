import { onceEach } from '../../engine/common/once-each';
import type { Problem } from '../../engine/common/problem';
import type { ReadFailure } from '../../engine/common/read-failure';
import type { Span, TextEdit } from '../../engine/common/text';
import type { FolderEntry } from './host';
import type { OpenNotice } from './progress';

/** One state of a file's text. It never changes, so results can be cached by it. */
export interface Source {
  /** As the client spells it. */
  readonly uri: string;
  readonly text: string;
  /** Null for a file that is not open. */
  readonly version: number | null;
}

/** Computes something once for each state of a file. */
export const perSource = <T>(compute: (source: Source) => T): ((source: Source) => T) => onceEach(compute);

export interface LinkedProblem extends Problem {
  readonly related?: readonly { readonly source: Source; readonly span: Span; readonly message: string }[];
}

export interface FileEdits {
  readonly source: Source;
  readonly edits: readonly TextEdit[];
}

export interface OpenSource {
  readonly source: Source;
  readonly languageId: string;
}

/** The user's files, open or not, for work that is done again at each keystroke. */
export interface Sources {
  readonly folders: readonly string[];
  get(uri: string): OpenSource | undefined;
  all(): OpenSource[];
  /** `reader` is checked again whenever the file changes. */
  read(uri: string, reader?: Source): Promise<Source | ReadFailure>;
  list(folder: string): Promise<readonly FolderEntry[]>;
}

/** How a command speaks to the user and writes for them. An edit gives false if it was refused. */
export interface SourceEditor {
  inform(message: string): void;
  warn(message: string): void;
  ask(message: string, button: string): Promise<string | undefined>;
  readonly openNotice: OpenNotice;
  show(uri: string): Promise<void>;
  apply(label: string, source: Source, edits: readonly TextEdit[]): Promise<boolean>;
  createFile(label: string, uri: string, text: string): Promise<boolean>;
}
