import { findHint, type Solve } from '../../app/sokoban/hint';
import { type Direction, yOf } from '../../engine/common/grid';
import { visible } from '../../engine/common/words';
import type { Game, Level } from '../../engine/sokoban';
import {
  describeScore,
  isBetter,
  isWon,
  redo,
  restart,
  scoreOf,
  startGame,
  step,
  stuckBoxes,
  stuckWarning,
  undo,
  verdictOf,
  wrapMoves,
} from '../../engine/sokoban';
import { paint, STYLES } from '../common/terminal';
import { boardLines } from './board';
import type { CollectionFile } from './collection';
import { headingOf } from './list';

export type Action = Direction | 'undo' | 'redo' | 'restart' | 'hint' | 'enter' | 'menu';

/** The terminal game: a start screen, and a level in play. It neither reads keys nor prints. */
export class Session {
  private index = 0;
  private play: { readonly level: Level; readonly game: Game } | null = null;
  private note = '';
  private readonly best = new Map<number, string>();
  private plan = '';

  constructor(
    private readonly collection: CollectionFile,
    private readonly solverFor: (level: Level) => Solve,
  ) {}

  get isPlaying(): boolean {
    return this.play !== null;
  }

  open(number: number): void {
    const { levels } = this.collection;
    const entry = number > 0 ? levels.at(number - 1) : undefined;
    if (entry) this.index = number - 1;
    this.plan = '';
    this.play = entry?.level ? { level: entry.level, game: startGame(entry.level) } : null;
    if (entry?.level && isWon(entry.level, entry.level.start)) this.best.set(this.index, '');
    if (!entry) this.note = `Choose a level from 1 to ${levels.length}.`;
    else this.note = entry.level ? '' : (entry.problems.find(({ severity }) => severity === 'error')?.message ?? '');
  }

  async act(action: Action): Promise<void> {
    this.note = '';
    const last = this.collection.levels.length - 1;
    if (!this.play) {
      const jumps: Partial<Record<Action, number>> = { Up: -1, Down: 1, Left: -10, Right: 10 };
      if (action === 'enter') this.open(this.index + 1);
      else this.index = Math.max(0, Math.min(last, this.index + (jumps[action] ?? 0)));
      return;
    }
    const { level, game } = this.play;
    if (action === 'menu') this.play = null;
    else if (action === 'hint') {
      const { hint, plan } = await findHint(level, game, this.plan, this.solverFor(level));
      [this.note, this.plan] = [hint.message, plan];
    } else if (action === 'enter') {
      if (isWon(level, game) && this.index < last) this.open(this.index + 2);
      else if (isWon(level, game)) this.play = null;
    } else {
      const isHistory = action === 'undo' || action === 'redo' || action === 'restart';
      const next = isHistory ? { undo, redo, restart }[action](level, game) : step(level, game, action);
      this.play = { level, game: next };
      if (isWon(level, next) && isBetter(next.moves, this.best.get(this.index))) this.best.set(this.index, next.moves);
    }
  }

  /** At most `height` lines. */
  picture(height: number): string[] {
    const note = this.note === '' ? [] : [paint(this.note, STYLES.warning)];
    const { levels } = this.collection;
    if (!this.play) {
      const rows = levels.map(({ number, title, level }, index) => {
        const best = this.best.get(index);
        const state = best === undefined ? '' : `  solved in ${describeScore(scoreOf(best))}`;
        const row = `${String(number).padStart(4)}  ${visible(title)}${level ? state : '  (has an error)'}`;
        return index === this.index ? paint(`>${row}`, STYLES.good) : ` ${row}`;
      });
      return [paint(headingOf(this.collection), STYLES.strong), ...around(rows, this.index, height - 2), ...note];
    }
    const { level, game } = this.play;
    const { number, title, author } = levels[this.index];
    const stuck = stuckBoxes(level, game);
    const status = isWon(level, game)
      ? [
          paint(verdictOf(level, game), STYLES.good),
          ...wrapMoves(game.moves).slice(0, height / 3),
          'Press Enter to go on.',
        ]
      : [verdictOf(level, game), ...(stuck.length > 0 ? [paint(stuckWarning(stuck.length), STYLES.error)] : [])];
    return [
      paint(visible(`${number}. ${title}${author === null ? '' : `, by ${author}`}`), STYLES.strong),
      ...around(boardLines(level, game, stuck), yOf(level, game.player), height - 1 - Math.max(3, status.length + 1)),
      ...status,
      ...note,
    ];
  }
}

/** As many lines as fit, keeping one in view. */
function around(lines: readonly string[], kept: number, most: number): readonly string[] {
  const count = Math.max(1, most);
  const first = Math.max(0, Math.min(lines.length - count, kept - Math.floor(count / 2)));
  return lines.slice(first, first + count);
}
