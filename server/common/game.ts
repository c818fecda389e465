import type { JobRunner } from '../../app/common/jobs';
import type { MessageType } from '../../app/common/messages';
import type { Settings } from '../../app/common/settings';
import type { FileEdits, Source } from '../../app/common/source';
import type { Rename } from '../../app/common/uri';
import type { Editor } from './editor';
import type { Language } from './language';
import type { Workspace } from './workspace';

/** All that a game's part of the server may use. */
export interface ServerHost {
  readonly workspace: Workspace;
  readonly editor: Editor;
  /** For what the user asked. */
  readonly jobs: JobRunner;
  /** For what nobody waits on, one job at a time. */
  readonly backgroundJobs: JobRunner;
  readonly settings: () => Settings;
  /** Checks a document again and renews its lenses, after a slow result has come. */
  readonly refresh: (source: Source) => void;
}

export interface CommandHandler {
  readonly name: string;
  readonly run: (argument: unknown, signal: AbortSignal) => unknown;
}

export const handle = <Argument, Result>(
  type: MessageType<Argument, Result>,
  run: (argument: Argument, signal: AbortSignal) => Result | Promise<Result>,
): CommandHandler => ({ name: type.name, run: (argument, signal) => run(argument as Argument, signal) });

export interface GameService {
  /** By language id. */
  readonly languages: Readonly<Record<string, Language>>;
  readonly commands?: readonly CommandHandler[];
  /** The edits that keep files pointing at each other. They apply before anything moves. */
  readonly beforeRename?: (renames: readonly Rename[]) => Promise<FileEdits[]>;
}

/** The little that the server knows of a game before one of its files is opened. */
export interface ServerGame {
  /** Each language id with its suffixes, for clients that name languages otherwise. */
  readonly suffixes: Readonly<Record<string, readonly string[]>>;
  readonly commands?: readonly { readonly name: string }[];
  readonly load: () => Promise<{ createService: (host: ServerHost) => GameService }>;
}
