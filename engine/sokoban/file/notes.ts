import type { Span } from '../../common/text';
import type { Line, Section } from './sections';

/** A piece of the text, without its marker and the space around it. */
export interface Note {
  readonly text: string;
  readonly span: Span;
}

/** What the lines between two boards say. */
export interface Notes {
  /** `Key: value` lines by their key in lower case; the first of each. */
  readonly fields: ReadonlyMap<string, Note>;
  /** The last line that could be the next board's title. */
  readonly lastText: Note | null;
  /** Runs of LURD lines. One that no `Solution` line announces may be a word, such as "Dull". */
  readonly solutions: readonly { readonly span: Span; readonly isAnnounced: boolean }[];
}

const FIELD = /^([\p{L}][\p{L}' -]{0,39}):(?!\/\/)\s*(.*)$/su;
const SOLUTION_HEADING = /^(?:best )?solution\b(?:[^:]*:\s*(.*)|(?:[\s\d/]|moves|pushes)*|\s*\(.*)$/is;

const isMoves = (text: string): boolean => /^[lurd\d()\s]+$/i.test(text) && /[lurd]/i.test(text);

function tailOf(line: Line, text: string): Note {
  const end = line.start + line.text.trimEnd().length;
  return { text, span: { start: end - text.length, end } };
}

export function readNotes(lines: readonly Line[]): Notes {
  const fields = new Map<string, Note>();
  const solutions: { span: Span; isAnnounced: boolean }[] = [];
  const commentEnd = lines.findLastIndex((line) => /^\s*comment[-_ ]?end:/i.test(line.text));
  let lastText: Note | null = null;
  let state: 'text' | 'comment' | 'announced' | 'moves' = 'text';
  for (const [index, line] of lines.entries()) {
    const trimmed = line.text.trim();
    const text = trimmed.replace(/^;[;\s]*/, '');
    if (state === 'comment' && index <= commentEnd) continue;
    const heading = SOLUTION_HEADING.exec(text);
    const moves = heading ? (heading[1] ?? '') : trimmed;
    if (heading) state = 'announced';
    if (isMoves(moves)) {
      const { span } = tailOf(line, moves);
      const open = state === 'moves' ? solutions.pop() : undefined;
      const isAnnounced = open?.isAnnounced ?? state === 'announced';
      solutions.push({ span: { start: (open?.span ?? span).start, end: span.end }, isAnnounced });
      state = 'moves';
      continue;
    }
    if (heading || (state === 'announced' && text === '')) continue;
    state = 'text';
    const field = FIELD.exec(text);
    if (field) {
      const key = field[1].trim().toLowerCase();
      if (key === 'comment' && field[2] === '') state = 'comment';
      if (field[2] !== '' && !fields.has(key)) fields.set(key, tailOf(line, field[2]));
    } else if (!text.startsWith('::') && /[\p{L}\p{N}\p{So}]/u.test(text)) lastText = tailOf(line, text);
  }
  return { fields, lastText, solutions };
}

/**
 * Splits the lines before a board into what belongs to the text above, and a last paragraph
 * that touches the board and so describes it.
 */
export function splitAtBoard(lines: readonly Line[]): [above: readonly Line[], own: readonly Line[]] {
  const blank = lines.findLastIndex((line) => line.text.trim() === '');
  return blank < 0 ? [lines, []] : [lines.slice(0, blank), lines.slice(blank + 1)];
}

export const isTitleLine = ({ text }: Line): boolean => /^[;\s]*title\s*:\s*\S/i.test(text);

/** Whether a file puts every `Title:` after its board or before it. Where that is clear, blank lines do not matter. */
export function titlePlacement(header: readonly Line[], sections: readonly Section[]): 'after' | 'before' | 'mixed' {
  const hasTitle = (lines: readonly Line[]): boolean => lines.some(isTitleLine);
  if (sections.every(({ after }) => hasTitle(after))) return 'after';
  const leadsOn = ({ after }: Section, index: number): boolean =>
    index === sections.length - 1 ? !hasTitle(after) : hasTitle(after) && after[0].text.trim() === '';
  return sections.length > 1 && hasTitle(header) && sections.every(leadsOn) ? 'before' : 'mixed';
}
