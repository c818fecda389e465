import type { FileContent, FolderEntry } from '../app/common/host';
import { messageType } from '../app/common/messages';
import type { Translation } from '../engine/common/translation';

export interface InitializationOptions {
  /** The client is our own extension: it answers the requests below, and has the commands that lenses name. */
  readonly isKodableClient?: boolean;
}

/** The extension's first message to the server in a browser: what a web worker cannot read for itself. */
export interface WebStart {
  /** The address of the job worker's code. */
  readonly workerUrl: string;
  readonly translation: Translation;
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
