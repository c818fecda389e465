import { refuseIfTooLarge } from '../../common/limits';
import { isError, type Problem, ProblemList } from '../../common/problem';
import { type Span, spanOver, START_OF_TEXT, textOf } from '../../common/text';
import { formatNumber } from '../../common/words';
import { type Level, MAX_SIDE } from '../level';
import { MAX_MOVES, parseMoves, replay } from '../lurd';
import { type Board, readBoard } from './board';
import { isTitleLine, type Note, type Notes, readNotes, splitAtBoard, titlePlacement } from './notes';
import { sectionsOf } from './sections';

/** Run-length coding lets a small file stand for a vast one, so tiles and moves are counted too. */
const MAX_TILES_AND_MOVES = 16_000_000;

export interface LevelEntry extends Board {
  /** From 1. */
  readonly number: number;
  /** `Level N` if the file gives none. */
  readonly title: string;
  /** Its own, or else the collection's. */
  readonly author: string | null;
  /** The first solution after the board that wins, one letter a move. */
  readonly solution: string | null;
  /** From the title or board to the last of its title, author and solutions. */
  readonly span: Span;
  readonly boardSpan: Span;
  readonly titleSpan: Span | null;
  readonly problems: readonly Problem[];
}

export interface Collection {
  readonly title: string | null;
  readonly author: string | null;
  readonly levels: readonly LevelEntry[];
  /** Those of the file and of its levels. */
  readonly problems: readonly Problem[];
}

const NO_LEVELS = 'There is no Sokoban level here. Draw one with # for walls, @ the player, $ a box and . storage.';
const tooMuch = (): string =>
  `This file is over the limit of ${formatNumber(MAX_TILES_AND_MOVES)} tiles and moves, so the rest is not read. Split it in two.`;

/** Never fails: a level with an error keeps its number, and the others can still be played. */
export function parseCollection(text: string): Collection {
  const refusal = refuseIfTooLarge(text);
  if (refusal) return { title: null, author: null, levels: [], problems: [refusal] };
  const { header, sections } = sectionsOf(text);
  const { fields } = readNotes(header);
  const author = (fields.get('author') ?? fields.get('copyright'))?.text ?? null;
  const problems = new ProblemList();
  const levels: LevelEntry[] = [];
  if (sections.length === 0) problems.error('no-levels', START_OF_TEXT, NO_LEVELS);

  const allowance = { left: MAX_TILES_AND_MOVES };
  let lastText = readNotes(header).lastText;
  const placement = titlePlacement(header, sections);
  const isHeaderSplit = placement !== 'before' && header.some((line) => line.text.trim() === '');
  // The last `Title:` of the header is the first level's; an earlier one is the collection's.
  const ownHeader = placement === 'before' ? header.slice(header.findLastIndex(isTitleLine)) : header;
  let before = readNotes(isHeaderSplit ? splitAtBoard(header)[1] : ownHeader);
  for (const [index, { rows, after }] of sections.entries()) {
    const boardSpan = spanOver(rows[0], rows[rows.length - 1]);
    if (allowance.left < 0) {
      problems.error('file-too-large', spanOver(rows[0], rows[0]), tooMuch());
      break;
    }
    const own = new ProblemList();
    const board = readBoard(rows, own);
    allowance.left -= board.width * board.height || MAX_SIDE ** 2;
    const isLast = index === sections.length - 1;
    const [below, next] =
      isLast || placement === 'after' ? [after, []] : placement === 'before' ? [[], after] : splitAtBoard(after);
    const notes = readNotes(after);
    const { fields: given } = next.length > 0 ? readNotes(below) : notes;
    const title = given.get('title') ?? before.fields.get('title') ?? lastText;
    const by = given.get('author') ?? before.fields.get('author');
    const { solution, spans, word } = readSolutions(text, board.level, notes, isLast, own, allowance);
    const parts = [boardSpan, title?.span ?? boardSpan, given.get('author')?.span ?? boardSpan, ...spans];
    levels.push({
      ...board,
      number: index + 1,
      title: title?.text ?? `Level ${index + 1}`,
      author: by?.text ?? author,
      solution,
      span: parts.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) })),
      boardSpan,
      titleSpan: title?.span ?? null,
      problems: own.toArray(),
    });
    for (const problem of levels[index].problems) problems.add(problem);
    lastText = word && word.span.start > (notes.lastText?.span.start ?? 0) ? word : notes.lastText;
    before = readNotes(next);
  }
  const title = (fields.get('collection') ?? fields.get('title'))?.text ?? null;
  return { title, author, levels, problems: problems.toArray() };
}

/** Replays the solutions after a board. A bad one is only a warning, since the level can still be played. */
function readSolutions(
  text: string,
  level: Level | null,
  notes: Notes,
  isLast: boolean,
  problems: ProblemList,
  allowance: { left: number },
): { solution: string | null; spans: Span[]; word: Note | null } {
  let solution: string | null = null;
  let word: Note | null = null;
  const spans: Span[] = [];
  for (const { span, isAnnounced } of notes.solutions) {
    if (allowance.left < 0) break;
    const lurd = textOf(text, span);
    const read = parseMoves(lurd);
    allowance.left -=
      read.problems[0]?.code === 'too-many-moves' ? MAX_MOVES : read.moves.length + (level?.start.boxes.length ?? 0);
    const played = level && replay(level, lurd);
    if (
      played?.outcome !== 'won' &&
      !isAnnounced &&
      !isLast &&
      /^[A-Z\d ]{1,8}$|^(\d+ )?[A-Z]?[a-z]{1,7}( \d+)?$/.test(lurd)
    ) {
      word = { text: lurd, span };
      continue;
    }
    spans.push(span);
    if (!played) continue;
    if (played.outcome === 'won') solution ??= played.game.moves;
    for (const problem of played.problems) {
      const moved = { start: span.start + problem.span.start, end: span.start + problem.span.end };
      problems.add({ ...problem, span: moved, severity: isError(problem) ? 'warning' : 'hint' });
    }
    if (played.outcome === 'unfinished') {
      problems.warning('unfinished-solution', span, 'These moves end before every box is on storage.');
    }
  }
  return { solution, spans, word };
}
