import type { ProgramEdit, Team } from '../../engine/droids';
import { messageType, type PanelEdit } from '../common/messages';
import type { KeyMap } from './keys';

/** A team's program, as the arena gets it. */
export interface TeamProgram {
  /** Edits name this in place of a URI, since a new program has no file until its first one. */
  readonly id: string;
  readonly uri: string | null;
  readonly name: string;
  readonly text: string;
  /** A stock opponent can be copied, but not changed. */
  readonly isStock: boolean;
  /** Why the file can't be read. */
  readonly failure?: string;
}

export type TeamPrograms = Readonly<Record<Team, TeamProgram>>;

export const toArena = {
  lineup: messageType<{ readonly entries: TeamPrograms; readonly keys: KeyMap }>('droids.lineup'),
};

export const fromArena = {
  edit: messageType<PanelEdit<ProgramEdit>, string>('droids.edit'),
  /** Asks the user for a team's program. */
  choose: messageType<Team>('droids.choose'),
  /** Gives a team a file of its own, with the text of its stock opponent. */
  copy: messageType<Team>('droids.copy'),
  /** Null puts the default keys back. */
  setKeys: messageType<KeyMap | null>('droids.setKeys'),
};
