import type { FileContent, FolderEntry } from '../app/common/host';
import { messageType } from '../app/common/messages';

export interface InitializationOptions {
  /** The client is our own extension: it answers the requests below, and has the commands that lenses name. */
  readonly isKodableClient?: boolean;
}

/** News for the user, which our own client may show in a panel. */
export const NEWS = messageType<string>('kodable/news');

/** What our own client and server say to each other about files, beyond LSP. */
export const fileMessages = {
  /** With `follow`, the client sends `changed` until `forget`. */
  read: messageType<{ readonly uri: string; readonly follow: boolean }, FileContent>('kodable/readFile'),
  forget: messageType<{ readonly uri: string }>('kodable/forgetFile'),
  changed: messageType<{ readonly uri: string }>('kodable/fileChanged'),
  list: messageType<{ readonly uri: string }, readonly FolderEntry[]>('kodable/listFolder'),
};
