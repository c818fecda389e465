import type { BoxEdit } from '../../engine/kodable/building/boxes';
import type { MapEdit } from '../../engine/kodable/building/paint';
import type { Solution } from '../../engine/kodable/solver/solution';
import { messageType } from '../channel';
import type { NamedText, PanelEdit } from '../panel';
import type { Settings } from '../settings';

/** What the preview shows. It parses and runs the texts itself. */
export interface LevelFiles {
  /** Null when a map is shown on its own. */
  readonly program: NamedText | null;
  readonly map: NamedText | null;
  /** Why there is no map. */
  readonly failure: string | null;
}

export const toPreview = {
  level: messageType<LevelFiles & { readonly settings: Settings }>('level'),
  /** The debugger has stopped after this many moves of a program. Null when it has ended. */
  debugged: messageType<{ readonly uri: string; readonly moves: number } | null>('debugged'),
};

export const fromPreview = {
  editBoxes: messageType<PanelEdit<BoxEdit>, string>('editBoxes'),
  editMap: messageType<PanelEdit<MapEdit>, string>('editMap'),
  /** Null if the answer is no longer wanted, or could not be had. */
  par: messageType<string, Solution | null>('par'),
  /** Play was pressed, which "predict first" waits for. */
  played: messageType('played'),
  /** Runs one of the extension's commands on the panel's document. */
  command: messageType<'solve' | 'exportPicture'>('command'),
  /** Opens the program's map in the editor, and so in the panel. */
  openMap: messageType<string>('openMap'),
};
