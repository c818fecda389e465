import { type Cell, describePlace, neighbour } from '../common/grid';
import type { Problem, Severity } from '../common/problem';
import { counted, formatNumber, ordinal, quoted } from '../common/words';
import { attempt, directionOf, type Game, isPush, letterOf, startGame } from './game';
import { isStorage, type Level, type Position, storedCount } from './level';
import { expand, RUN_LENGTH_MESSAGES } from './run-length';

export const MAX_MOVES = 1_000_000;

export interface ParsedMoves {
  /** One letter a move. Empty if the text has an error. */
  readonly moves: string;
  /** Where each move stands in the text. */
  readonly offsets: readonly number[];
  readonly problems: readonly Problem[];
}

const problemAt = (start: number, severity: Severity, code: string, message: string): Problem => ({
  code,
  severity,
  message,
  span: { start, end: start + 1 },
});

/** Reads LURD, which may be wrapped, spaced or run-length coded. A saved game's marks, `*`, `[` and `]`, are skipped. */
export function parseMoves(text: string): ParsedMoves {
  const refuse = (offset: number, code: string, message: string): ParsedMoves => ({
    moves: '',
    offsets: [],
    problems: [problemAt(offset, 'error', code, message)],
  });
  const stray = /[^lurdLURD\d()\s*[\]]/u.exec(text);
  if (stray) {
    const message = `${quoted(stray[0])} isn't a move. Use l, u, r and d to walk, and L, U, R and D to push.`;
    return refuse(stray.index, 'unknown-move', message);
  }
  const expanded = expand(text, MAX_MOVES, /[\s*[\]]/);
  if ('text' in expanded) return { moves: expanded.text, offsets: expanded.offsets, problems: [] };
  return expanded.fault === 'too-long'
    ? refuse(expanded.offset, 'too-many-moves', `This is over the limit of ${formatNumber(MAX_MOVES)} moves.`)
    : refuse(expanded.offset, 'bad-run-length', RUN_LENGTH_MESSAGES[expanded.fault]);
}

/** LURD in lines of at most `width` letters. */
export const wrapMoves = (moves: string, width = 70): string[] => moves.match(new RegExp(`.{1,${width}}`, 'g')) ?? [];

export interface Replay {
  /** `invalid` text plays nothing, and a `blocked` move ends the replay. */
  readonly outcome: 'won' | 'unfinished' | 'blocked' | 'invalid';
  /** Where it ended. Its `moves` are those that were made, with the right capitals. */
  readonly game: Game;
  /** Spans are in the LURD text. */
  readonly problems: readonly Problem[];
}

const OBSTACLES = {
  wall: 'there is a wall in the way',
  'box-at-wall': 'the box has a wall behind it',
  'box-at-box': 'the box has another box behind it',
} as const;

/** Plays LURD text. A wrong capital earns a warning, since the direction alone decides what happens. */
export function replay(level: Level, text: string, from: Position = level.start): Replay {
  const { moves, offsets, problems: errors } = parseMoves(text);
  if (errors.length > 0) return { outcome: 'invalid', game: startGame(level, from), problems: errors };
  const boxAt = new Map(from.boxes.map((box, index) => [box, index]));
  const hasBox = (cell: Cell): boolean => boxAt.has(cell);
  const boxes = [...from.boxes];
  const made: string[] = [];
  const problems: Problem[] = [];
  let { player, facing, pushes } = startGame(level, from);
  let loose = boxes.length - storedCount(level, from);
  const end = (outcome: Replay['outcome']): Replay => ({
    outcome,
    game: { player, boxes, facing, moves: made.join(''), pushes, undone: '' },
    problems,
  });
  const report = (severity: Severity, code: string, message: string): void =>
    void problems.push(problemAt(offsets[made.length], severity, code, message));

  for (const letter of moves) {
    if (loose === 0) {
      const extra = counted(moves.length - made.length, 'more move');
      report('warning', 'moves-after-win', `The level is already won here, so it doesn't need ${extra}.`);
      break;
    }
    facing = directionOf(letter);
    const result = attempt(level, player, hasBox, facing);
    if (result !== 'walk' && result !== 'push') {
      const move = `The ${ordinal(made.length + 1)} move can't go ${facing} from ${describePlace(level, player)}`;
      report('error', 'blocked-move', `${move}: ${OBSTACLES[result]}.`);
      return end('blocked');
    }
    const right = letterOf(facing, result === 'push');
    if (right !== letter && problems.length === 0) {
      const does = isPush(right) ? 'pushes a box' : 'pushes nothing';
      report('warning', 'wrong-case', `The ${ordinal(made.length + 1)} move ${does}, so it is written ${right}.`);
    }
    made.push(right);
    player = neighbour(level, player, facing);
    const box = boxAt.get(player);
    if (box === undefined) continue;
    boxes[box] = neighbour(level, player, facing);
    boxAt.set(boxes[box], box).delete(player);
    loose += Number(isStorage(level, player)) - Number(isStorage(level, boxes[box]));
    pushes++;
  }
  return end(loose === 0 ? 'won' : 'unfinished');
}
