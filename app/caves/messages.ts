import type { CaveRecord } from '../../engine/caves';
import { messageType, type PanelFile } from '../common/messages';

export interface LevelText {
  readonly id: string;
  readonly text: string;
}

/** All that the menu shows is worked out from this. */
export interface Library {
  /** In the order of play. */
  readonly levels: readonly LevelText[];
  readonly records: readonly CaveRecord[];
  /** The id of the profile that was last chosen in any window. */
  readonly lastProfile: string | null;
  /** Says which stored files could not be used. */
  readonly notice: string | null;
}

export const toCaves = {
  library: messageType<Library>('library'),
  showMenu: messageType('showMenu'),
  playFile: messageType<PanelFile>('playFile'),
  /** The text of a save that has been checked. */
  resume: messageType<{ readonly save: string }>('resume'),
};

/** A request that can't be met fails with a message for the player. */
export const fromCaves = {
  /** From a typed name to the new profile's id. */
  createProfile: messageType<string, string>('createProfile'),
  deleteProfile: messageType<string>('deleteProfile'),
  choseProfile: messageType<string>('choseProfile'),
  /** Gives the id of the win's record. */
  won: messageType<{ readonly profile: string; readonly save: string }, string>('won'),
  /** Gives the file's name, or null if nothing was saved. */
  save: messageType<{ readonly title: string; readonly save: string }, string | null>('save'),
  load: messageType('load'),
  /** Opens the first stored file that could not be used. */
  showUnusable: messageType('showUnusable'),
};
