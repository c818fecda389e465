import { messageType } from '../../app/common/messages';
import type { Attempt } from '../../app/kodable/predictions';
import type { Solution } from '../../engine/kodable';

export interface DocumentArgument {
  readonly uri: string;
}

/** The language server's commands for Kodable. */
export const kodableCommands = {
  /** On a program, or on a map, which then gets a program file. */
  insertShortest: messageType<DocumentArgument>('kodable.server.insertShortest'),
  /** Keeps as much of a program as can still win, and completes it. */
  finish: messageType<DocumentArgument>('kodable.server.finish'),
  /** Creates the missing map that a program names. */
  createMap: messageType<DocumentArgument>('kodable.server.createMap'),
  /** Play was pressed for this program, as it is now or else in `attempt`: "predict first" holds its run back no longer. */
  played: messageType<DocumentArgument & { readonly attempt?: Attempt }>('kodable.server.played'),
  isReleased: messageType<DocumentArgument & { readonly attempt: Attempt }, boolean>('kodable.server.isReleased'),
  /** Solves a valid map in the background, and changes nothing. */
  par: messageType<{ readonly mapText: string }, Solution>('kodable.server.par'),
};
