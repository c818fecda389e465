import { refuseIfTooLarge } from '../../common/limits';
import { isError, type Problem, ProblemList } from '../../common/problem';
import { type Span, spanOver, START_OF_TEXT } from '../../common/text';
import { formatNumber } from '../../common/words';
import { type Level, MAX_SIDE } from '../level';
import { MAX_MOVES, parseMoves, replay } from '../lurd';
import { type Board, readBoard } from './board';
import { type Line, type Moves, refused } from './draft';
import { draftOfXml, isXml } from './slc';
import { draftOfText } from './sok';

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

/** Reads either form. Never fails: a level with an error keeps its number, and the others can still be played. */
export function parseCollection(text: string): Collection {
  const allowance = { left: MAX_TILES_AND_MOVES };
  const refusal = refuseIfTooLarge(text);
  const draft = refusal ? refused(refusal) : isXml(text) ? draftOfXml(text) : draftOfText(text, wordTester());
  const problems = new ProblemList();
  if (draft.problem) problems.add(draft.problem);
  else if (draft.levels.length === 0) problems.error('no-levels', START_OF_TEXT, NO_LEVELS);

  const levels: LevelEntry[] = [];
  for (const [index, { rows, title, author, moves, span }] of draft.levels.entries()) {
    if (allowance.left < 0) {
      problems.error('file-too-large', spanOver(rows[0], rows[0]), tooMuch());
      break;
    }
    const own = new ProblemList();
    const board = readBoard(rows, own);
    allowance.left -= tilesIn(board);
    const solution = board.level && firstSolution(board.level, moves, own, allowance);
    levels.push({
      ...board,
      number: index + 1,
      title: title?.text ?? `Level ${index + 1}`,
      author: author ?? draft.author,
      solution,
      span,
      boardSpan: spanOver(rows[0], rows[rows.length - 1]),
      titleSpan: title?.span ?? null,
      problems: own.toArray(),
    });
    for (const problem of levels[index].problems) problems.add(problem);
  }
  return { title: draft.title, author: draft.author, levels, problems: problems.toArray() };
}

const tilesIn = ({ width, height }: Board): number => width * height || MAX_SIDE ** 2;

/** A short word is moves if it wins, or if it starts with a walk and can be played. */
function wordTester(): (rows: readonly Line[], word: string) => boolean {
  let left = MAX_TILES_AND_MOVES;
  return (rows, word) => {
    if (left < 0) return false;
    const board = readBoard(rows, new ProblemList());
    left -= tilesIn(board) + rows.reduce((sum, row) => sum + row.text.length, costOf(word));
    const outcome = board.level && replay(board.level, word).outcome;
    return outcome === 'won' || (outcome === 'unfinished' && /^[a-z]/.test(word));
  };
}

function costOf(lurd: string): number {
  const { moves, problems } = parseMoves(lurd);
  return problems[0]?.code === 'too-many-moves' ? MAX_MOVES : moves.length;
}

/** Replays the moves after a board. Bad ones are only a warning, since the level can still be played. */
function firstSolution(
  level: Level,
  games: readonly Moves[],
  problems: ProblemList,
  allowance: { left: number },
): string | null {
  let solution: string | null = null;
  for (const { text, span, mustWin } of games) {
    if (allowance.left < 0) break;
    allowance.left -= costOf(text) + level.start.boxes.length;
    const played = replay(level, text);
    if (played.outcome === 'won') solution ??= played.game.moves;
    // Square brackets come from games played backwards, which need not be legal forwards.
    if (text.includes('[')) continue;
    for (const problem of played.problems) {
      const moved = { start: span.start + problem.span.start, end: span.start + problem.span.end };
      problems.add({ ...problem, span: moved, severity: isError(problem) ? 'warning' : 'hint' });
    }
    if (mustWin && played.outcome === 'unfinished') {
      problems.warning('unfinished-solution', span, 'These moves end before every box is on storage.');
    }
  }
  return solution;
}
