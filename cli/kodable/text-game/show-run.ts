import { setImmediate } from 'node:timers/promises';
import { type Cell, neighbour, xOf, yOf } from '../../../engine/common/grid';
import { t } from '../../../engine/common/translation';
import { ordinal } from '../../../engine/common/words';
import type { GameMap, Segment, Trace } from '../../../engine/kodable';
import { explainRun, printInstruction, starsText, verdictOf } from '../../../engine/kodable';
import { isTerminal, paint, print, Screen, STYLES } from '../../common/terminal';
import type { MapFile } from '../level';
import { Board } from './board';

const FRAME_MS = 55;
/** A longer run skips frames, so that it still ends soon. */
const MOST_FRAMES = 130;

const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

const bonusLine = (count: number): string => `got the ${ORDINALS[count - 1] ?? ordinal(count)} bonus!`;

export function showMap({ map, layout }: MapFile): void {
  const board = new Board(map, layout.notation);
  const picture = isTerminal() ? board.picture('still') : null;
  print('Initial:', (picture?.lines ?? board.rows()).join('\n'));
  if (picture?.isWhole === false)
    print(paint(t('The map is wider than this window, so only a part shows.'), STYLES.quiet));
}

/** Shows a run and says how it ends. The signal skips to the end. */
export async function showRun({ map, layout }: MapFile, trace: Trace, signal: AbortSignal): Promise<void> {
  const board = new Board(map, layout.notation);
  const rolls = trace.segments.filter(({ from, to }) => from !== to);
  const blocked = trace.outcome === 'blocked' ? trace.failure : null;
  const sorry = blocked
    ? [paint(`Sorry, error: cannot move to the ${blocked.move.direction}.`, STYLES.error), 'Your current board:']
    : [];

  if (isTerminal()) {
    const screen = new Screen();
    await animate(screen, map, board, rolls, signal);
    const bonuses = Array.from({ length: trace.bonuses }, (_, index) => bonusLine(index + 1)).slice(-ORDINALS.length);
    const { lines } = board.picture('still');
    screen.draw(blocked ? [...bonuses, ...sorry, ...lines] : [...lines, ...bonuses]);
  } else {
    await printEachMove(board, rolls, signal);
    if (signal.aborted) return;
    if (blocked) print(...sorry, board.rows().join('\n'));
  }
  if (trace.outcome === 'won') {
    print(paint('Congratulations! You win the game!', STYLES.good), paint(verdictOf(map, trace), STYLES.quiet));
  } else print(explainRun(map, trace).message, t('Type play to try again, or hint for some help.'));
}

async function printEachMove(board: Board, rolls: readonly Segment[], signal: AbortSignal): Promise<void> {
  let held = 0;
  for (const { to, collected } of rolls) {
    board.moveBall(to);
    for (const cell of collected) board.collect(cell);
    print([...board.rows(), ...collected.map(() => bonusLine(++held))].join('\n'), '');
    // Lets Ctrl+C and a closed pipe through.
    await setImmediate();
    if (signal.aborted) return;
  }
}

const lengthOf = (map: GameMap, { from, to }: Segment): number =>
  Math.abs(xOf(map, to) - xOf(map, from)) + Math.abs(yOf(map, to) - yOf(map, from));

/** The cell that a roll has reached after this many tiles. */
const cellAfter = (map: GameMap, { from, move }: Segment, tiles: number): Cell =>
  from + tiles * (neighbour(map, from, move.direction) - from);

async function animate(
  screen: Screen,
  map: GameMap,
  board: Board,
  rolls: readonly Segment[],
  signal: AbortSignal,
): Promise<void> {
  const stride = Math.ceil(rolls.reduce((sum, roll) => sum + lengthOf(map, roll), 0) / MOST_FRAMES);
  let held = 0;
  let nextFrameAt = 0;
  for (const [index, roll] of rolls.entries()) {
    const length = lengthOf(map, roll);
    let taken = 0;
    const advance = (tiles: number): void => {
      board.moveBall(cellAfter(map, roll, tiles));
      const reach = Math.abs(cellAfter(map, roll, tiles) - roll.from);
      for (; taken < roll.collected.length && Math.abs(roll.collected[taken] - roll.from) <= reach; held++) {
        board.collect(roll.collected[taken++]);
      }
    };
    for (; nextFrameAt < length && !signal.aborted; nextFrameAt += stride) {
      advance(nextFrameAt);
      const stars = map.bonuses.length > 0 ? `   ${held}/${starsText(map.bonuses.length)}` : '';
      const caption = `${t('Move {number}', { number: index + 1 })}: ${paint(printInstruction(roll.move), STYLES.strong)}${stars}`;
      await screen.show([...board.picture('frame').lines, caption, held > 0 ? bonusLine(held) : ''], FRAME_MS);
    }
    nextFrameAt -= length;
    advance(length);
  }
}
