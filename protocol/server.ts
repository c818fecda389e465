import type { ReadFailure } from '../engine/common/read-failure';

/** A command of the language server (`workspace/executeCommand`). It takes one argument. */
export interface CommandType<Argument, Result = void> {
  readonly name: string;
  /** Never set: it only carries the types. */
  readonly types?: [Argument, Result];
}

export const commandType = <Argument, Result = void>(name: string): CommandType<Argument, Result> => ({ name });

export interface InitializationOptions {
  /** The client is our own extension: it answers the requests below, and has the commands that lenses name. */
  readonly isKodableClient?: boolean;
}

export type FileContent = { readonly text: string } | { readonly failure: ReadFailure };

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** What our own client and server say to each other beyond LSP. Each file method takes `{ uri }`. */
export const Method = {
  /** To the client; gives `FileContent`. With `follow: true`, it sends `fileChanged` until `forgetFile`. */
  readFile: 'kodable/readFile',
  forgetFile: 'kodable/forgetFile',
  fileChanged: 'kodable/fileChanged',
  /** To the client; gives `FolderEntry[]`. */
  listFolder: 'kodable/listFolder',
  /** To the server, with `RunJobParams`. */
  runJob: 'kodable/runJob',
  /** To the client, with `JobProgressParams`. */
  jobProgress: 'kodable/jobProgress',
} as const;

export interface FileParams {
  readonly uri: string;
  readonly follow?: boolean;
}

export interface RunJobParams {
  readonly id: number;
  readonly name: string;
  readonly input: unknown;
}

export interface JobProgressParams {
  readonly id: number;
  readonly progress: unknown;
}
