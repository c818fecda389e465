import type { FileContent, FolderEntry } from '../../app/common/host';
import type { Line } from '../../app/common/line';
import { fileMessages } from '../messages';

/** How the server reaches files that are not open: on disk, or through the client. */
export interface Files {
  /** With `follow`, the client is asked to report changes until `forget`. */
  read(uri: string, follow: boolean): Promise<FileContent>;
  forget?(uri: string): void;
  /** Empty if the folder cannot be read. */
  list(uri: string): Promise<readonly FolderEntry[]>;
  /** Differs whenever the file does. Where there is a disk, this catches what no watcher reports. */
  readonly stamp?: (uri: string) => string;
}

/** Our own client also sees virtual file systems, and unsaved text in languages that are not ours. */
export const clientFiles = (line: Line, disk?: Files): Files => ({
  read: (uri, follow) => line.request(fileMessages.read, { uri, follow }),
  forget: (uri) => line.send(fileMessages.forget, { uri }),
  list: (uri) => line.request(fileMessages.list, { uri }),
  stamp: disk?.stamp,
});
