import { spanOver, textOf } from '../../common/text';
import type { Line, Moves, Note } from './draft';

/** One thing that the text between two boards says. */
export interface Remark extends Note {
  /** Only `text` can be a title. `other` is any field or note that we do not use. */
  readonly kind: 'text' | 'title' | 'collection' | 'author' | 'copyright' | 'moves' | 'other';
  /** How many blank lines come before it, so 0 touches the board above. */
  readonly paragraph: number;
  readonly hasSemicolon: boolean;
}

export interface Notes {
  readonly remarks: readonly Remark[];
  readonly moves: readonly Moves[];
  /** The paragraph that touches the board below. It may be empty. */
  readonly lastParagraph: number;
}

const KEYS = ['title', 'collection', 'author', 'copyright'] as const;
const FIELD = /^([\p{L}][\p{L}' -]{0,39}):(?!\/\/)\s*(.*)$/su;
const PROSE_KEY = /^(?:comment|description|note|remark|hint)s?$/;
const COMMENT_END = /^[;\s]*comment[-_ ]?end\b/i;
const SOLUTION_HEADING = /^(?:best )?solution\b(?:[^:]*:\s*(.*)|(?:[\s\d/]|moves|pushes)*|\s*\(.*)$/is;
const SAVED_GAME_HEADING = /^(?:saved? ?game|snapshot)\b[^:]*(?::\s*(.*))?$/is;

const couldBeMoves = (text: string): boolean => /^[lurd\d()\s*[\]]+$/i.test(text);
const isMoves = (text: string): boolean => couldBeMoves(text) && /[lurd]|\[\]/i.test(text);

/** `12`, `Level 12` or `12 'A name'`. */
export const isNumbered = ({ text }: Note): boolean =>
  /^(?:(?:level|puzzle|maze|no\.?) ?)?[# ]*\d+[a-z]?(?:\W*$|\s*[-–.:'"(])/i.test(text);

function tailOf(line: Line, text: string): Note {
  const end = line.start + line.text.trimEnd().length;
  return { text, span: { start: end - text.length, end } };
}

/** `isWord` says whether a line of LURD with no heading, such as "Dull", is text after all. */
export function readNotes(file: string, lines: readonly Line[], isWord: (text: string) => boolean): Notes {
  const remarks: Remark[] = [];
  const moves: Moves[] = [];
  const bare = (line?: Line): string => line?.text.trim().replace(/^;[;\s]*/, '') ?? '';
  const lastCommentEnd = lines.findLastIndex((line) => COMMENT_END.test(line.text));
  let paragraph = 0;
  let heading: 'solution' | 'game' | null = null;
  let isInProse = false;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const text = bare(line);
    const hasSemicolon = line.text.trimStart().startsWith(';');
    const add = (kind: Remark['kind'], note = tailOf(line, text)): void =>
      void remarks.push({ text: note.text, span: note.span, kind, paragraph, hasSemicolon });
    if (text === '') {
      if (!hasSemicolon) paragraph++;
      isInProse = false;
      continue;
    }
    const solution = SOLUTION_HEADING.exec(text);
    const headed = solution ?? SAVED_GAME_HEADING.exec(text);
    if (headed) heading = solution ? 'solution' : 'game';
    const first = headed ? (headed[1] ?? '') : text;
    if (isMoves(first) && (heading || !hasSemicolon)) {
      const goesOn = (next?: Line): boolean => couldBeMoves(hasSemicolon ? bare(next) : (next?.text.trim() ?? ''));
      const isWrapped = goesOn(lines.at(index + 1)) && isMoves(bare(lines[index + 1]));
      if (heading || isWrapped || !isWord(first)) {
        let { span } = tailOf(line, first);
        while (goesOn(lines.at(index + 1)) && !/^\d+$/.test(bare(lines[index + 1]))) {
          span = spanOver(span, tailOf(lines[++index], '').span);
        }
        const lurd = textOf(file, span).replaceAll(';', ' ');
        // The line that leads into moves is their title.
        const above = remarks.at(-1);
        const isTitled = above?.kind === 'text' && above.paragraph === paragraph;
        if (isTitled) remarks[remarks.length - 1] = { ...above, kind: 'other' };
        const isSolution = heading === 'solution' || (isTitled && /^solution\b/i.test(above.text));
        moves.push({ text: lurd, span, mustWin: isSolution && !/[*[]/.test(lurd) });
        add('moves');
        heading = null;
        continue;
      }
    }
    const field = FIELD.exec(text);
    if (!headed) heading = null;
    if (solution || (headed && field)) add('other');
    else if (field) {
      const key = field[1].trim().toLowerCase();
      const kind = KEYS.find((known) => known === key && field[2] !== '');
      add(kind ?? 'other', tailOf(line, field[2]));
      isInProse = PROSE_KEY.test(key);
      if (key === 'comment' && field[2] === '' && index < lastCommentEnd) {
        while (!COMMENT_END.test(lines[index].text)) index++;
        isInProse = false;
      }
    } else if (!text.startsWith('::') && /[\p{L}\p{N}\p{So}]/u.test(text) && !COMMENT_END.test(text)) {
      add(isInProse && !isNumbered(tailOf(line, text)) ? 'other' : 'text');
    }
  }
  return { remarks, moves, lastParagraph: paragraph };
}
