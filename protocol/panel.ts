import type { Span } from '../engine/common/text';
import { messageType } from './channel';
import type { JobProgressParams, RunJobParams } from './server';

/** What every panel keeps across a reload of the window, beside its game's own values. */
export interface PanelState {
  readonly uri?: string | null;
}

/** Messages that every game's panel may send. */
export const toHost = {
  /** Sent whenever the page has loaded, which includes each time that a hidden panel is shown. */
  ready: messageType('ready'),
  /** Lights the running code of the panel's document, or of another. */
  highlight: messageType<{ readonly spans: readonly Span[]; readonly uri?: string }>('highlight'),
  /** Opens the document and selects some text. */
  select: messageType<{ readonly span: Span; readonly uri?: string }>('select'),
  /** The editor's own undo or redo on the document. */
  history: messageType<{ readonly step: 'undo' | 'redo'; readonly uri?: string }>('history'),
  copy: messageType<string>('copy'),
  paste: messageType<void, string>('paste'),
  runJob: messageType<RunJobParams, unknown>('runJob'),
  cancelJob: messageType<number>('cancelJob'),
};

/** Messages that every game's panel receives. */
export const toPanel = {
  /** The document that the panel now shows. */
  target: messageType<string | null>('target'),
  /** The user moved the cursor in that document. */
  cursor: messageType<number>('cursor'),
  jobProgress: messageType<JobProgressParams>('jobProgress'),
};
