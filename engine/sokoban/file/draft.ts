import type { Problem } from '../../common/problem';
import type { Span } from '../../common/text';
import { formatNumber } from '../../common/words';

export const MAX_LEVELS = 100_000;

export interface Line extends Span {
  readonly text: string;
  /** The file spells it another way, such as `&#35;`, so no edit can be aimed at one tile. */
  readonly isEscaped?: boolean;
}

/** A piece of the text, without its marker and the space around it. */
export interface Note {
  readonly text: string;
  readonly span: Span;
}

export interface Moves extends Note {
  /** The file calls them a solution. Other moves are a saved game, which need not win. */
  readonly mustWin: boolean;
}

/** A level as a file lays it out, before its board and moves are checked. */
export interface LevelDraft {
  readonly rows: readonly Line[];
  readonly title: Note | null;
  readonly author: string | null;
  readonly moves: readonly Moves[];
  readonly span: Span;
}

/** What the text form and the XML form are both read into. */
export interface CollectionDraft {
  readonly title: string | null;
  readonly author: string | null;
  readonly levels: readonly LevelDraft[];
  readonly problem?: Problem;
}

export const refused = (problem: Problem): CollectionDraft => ({ title: null, author: null, levels: [], problem });

export function overLimit(most: number, things: string, span: Span): CollectionDraft {
  const message = `This file is over the limit of ${formatNumber(most)} ${things}. Split it into smaller files.`;
  return refused({ code: 'file-too-large', severity: 'error', message, span });
}
