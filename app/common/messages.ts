import type { Span } from '../../engine/common/text';
import type { Settings } from './settings';

/** A message between two parts of the product. Both of its types must be plain JSON data. */
export interface MessageType<Params = void, Result = void> {
  readonly name: string;
  /** Never set: it only carries the types. */
  readonly types?: [Params, Result];
}

export const messageType = <Params = void, Result = void>(name: string): MessageType<Params, Result> => ({ name });

/** What every panel keeps across a reload of the window, beside its game's own values. */
export interface PanelState {
  readonly uri?: string | null;
}

export interface NamedText {
  readonly uri: string;
  readonly name: string;
  readonly text: string;
}

/** What the user wants changed, not the text edits: those are built on the text as it is when their turn comes. */
export interface PanelEdit<Edit> {
  readonly uri: string;
  readonly edit: Edit;
}

/** A file as a panel gets it: its text, or why that cannot be had. */
export type PanelFile = NamedText | { readonly failure: string };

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
  /** Saves the files that the panel shows. */
  save: messageType('saveShown'),
  copy: messageType<string>('copy'),
  paste: messageType<void, string>('paste'),
};

/** Messages that every game's panel receives. */
export const toPanel = {
  /** The document that the panel now shows. */
  target: messageType<string | null>('target'),
  /** That document's text, for a panel that calls `shareDocument`. */
  document: messageType<{ readonly file: PanelFile | null; readonly settings: Settings }>('document'),
  /** News that needs no answer. */
  notice: messageType<string>('notice'),
  /** The user moved the cursor in that document. */
  cursor: messageType<number>('cursor'),
};

/** How a panel borrows its host's workers, and the extension the language server's. */
export const jobMessages = {
  run: messageType<{ readonly id: number; readonly name: string; readonly input: unknown }, unknown>('kodable/runJob'),
  progress: messageType<{ readonly id: number; readonly value: unknown }>('kodable/jobProgress'),
};
