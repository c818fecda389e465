import type { BoxEdit, HintPlace, MapEdit, Solution } from '../../engine/kodable';
import { messageType, type NamedText, type PanelEdit } from '../common/messages';
import type { Settings } from '../common/settings';
import type { Attempt } from './predictions';

/** What the preview shows. It parses and runs the texts itself. */
export interface LevelFiles {
  /** Null when a map is shown on its own. */
  readonly program: NamedText | null;
  readonly map: NamedText | null;
  /** Why there is no map. */
  readonly failure: string | null;
}

/** Where the debugger is in a program. */
export interface DebugStop {
  readonly uri: string;
  /** How many moves are done. */
  readonly moves: number;
  readonly isOver: boolean;
  /** The first stop of a session, to which the ball rolls from its start. */
  readonly isFirst?: boolean;
}

/** One step of a hint. Each gives away more than the one before. */
export interface HintRung extends HintPlace {
  readonly actionLabel?: string;
  /** Names the button that leads to the next rung. */
  readonly moreLabel?: string;
}

/** Asking again about the same text leads to this rung. Only its own button leads to the whole answer. */
export const rungWhenAskedAgain = (rungs: readonly HintRung[]): number => Math.min(1, rungs.length - 1);

export interface LessonLink {
  readonly uri: string;
  readonly title: string;
}

/** The preview's buttons that a host may leave out. */
export const OFFERS = ['editMap', 'exportPicture', 'solve'] as const;
export type Offer = (typeof OFFERS)[number];

export interface PreviewLevel extends LevelFiles {
  readonly settings: Settings;
  readonly offers: readonly Offer[];
  readonly isSoundOn: boolean;
  /** How often the host has asked this page to open a hint. */
  readonly hintsAsked: number;
  /** Play was pressed for these texts, which "predict first" waits for. */
  readonly isReleased?: boolean;
}

export const toPreview = {
  level: messageType<PreviewLevel>('level'),
  debugged: messageType<DebugStop>('debugged'),
};

export const fromPreview = {
  editBoxes: messageType<PanelEdit<BoxEdit>, string>('editBoxes'),
  editMap: messageType<PanelEdit<MapEdit>, string>('editMap'),
  /** Null if the answer is no longer wanted, or could not be had. */
  par: messageType<string, Solution | null>('par'),
  /** Play was pressed, which "predict first" waits for. */
  played: messageType<Attempt>('played'),
  /** Runs one of the extension's commands on the panel's document. */
  command: messageType<'solve' | 'exportPicture'>('command'),
  setSound: messageType<{ readonly isOn: boolean }>('setSound'),
  hints: messageType<void, readonly HintRung[]>('hints'),
  /** Does the action of the rung with this index. */
  takeHint: messageType<number>('takeHint'),
  nextLesson: messageType<void, LessonLink | null>('nextLesson'),
  openLesson: messageType<string>('openLesson'),
  /** Opens the program's map in the editor, and so in the panel. */
  openMap: messageType<string>('openMap'),
};
