import type { Connection } from 'vscode-languageserver';
import { type FileContent, type FolderEntry, Method } from '../../protocol/server';

/** How the server reaches files that are not open: on disk, or through the client. */
export interface Files {
  /** With `follow`, the client is asked to report changes until `forget`. */
  read(uri: string, follow: boolean): Promise<FileContent>;
  forget?(uri: string): void;
  /** Empty if the folder cannot be read. */
  list(uri: string): Promise<FolderEntry[]>;
  /** Differs whenever the file does. Where there is a disk, this catches what no watcher reports. */
  readonly stamp?: (uri: string) => string;
}

/** Our own client also sees virtual file systems, and unsaved text in languages that are not ours. */
export const clientFiles = (connection: Connection, disk?: Files): Files => ({
  read: (uri, follow) => connection.sendRequest(Method.readFile, { uri, follow }),
  forget: (uri) => void connection.sendNotification(Method.forgetFile, { uri }),
  list: (uri) => connection.sendRequest(Method.listFolder, { uri }),
  stamp: disk?.stamp,
});
