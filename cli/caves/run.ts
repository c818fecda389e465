import { type Command, InvalidArgumentError } from 'commander';
import { setImmediate } from 'node:timers/promises';
import { whyNotSavedAt } from '../../app/caves/saves';
import type { SlowWork } from '../../app/common/progress';
import {
  Game,
  type GameEvent,
  type Key,
  looksLikeSave,
  parseCave,
  parseKeys,
  playKeys,
  readSave,
  type Save,
  verdictOf,
  writeSave,
} from '../../engine/caves';
import { counted, visible } from '../../engine/common/words';
import { disk } from '../../server/node/disk';
import { uriOfPath } from '../common/files';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runSlowly } from '../common/run-job';
import { BadInput, locate, type LocatedProblem, readSource } from '../common/source';
import { paint, STYLES } from '../common/terminal';
import { writeFile } from '../common/write-file';

interface Options {
  readonly keys: readonly Key[];
  readonly save?: string;
}

const NO_RESULT = { state: null, diamonds: null, score: null, ticks: null, rows: null };

export function addRun(parent: Command): void {
  const command = parent
    .command('run')
    .description('play a cave with a list of keys, and show how it ends')
    .argument('<file>', 'a .cave file, or a save to carry on from')
    .requiredOption('--keys <keys>', 'U, D, L or R for each move, or a dot to wait, such as RRD..L', keysArgument)
    .option('--save <file>', 'save the game afterwards, over any file but a cave or a damaged or newer save');
  reporting(command, NO_RESULT, run);
}

function keysArgument(text: string): Key[] {
  const keys = parseKeys(text);
  if (typeof keys === 'string') throw new InvalidArgumentError(keys);
  return keys;
}

async function run(file: string, { keys, save }: Options): Promise<Report> {
  const { game, level, run, problems } = readGame(file);
  if (save !== undefined) await checkOverwrite(save);
  const events = await runSlowly('Playing.', (slow) => play(game, keys, slow));
  if (!events) return stopped({ ...NO_RESULT, problems });
  if (save !== undefined) writeFile(save, writeSave({ game, level, run }));

  const { state, diamonds, score, ticks, secondsLeft } = game;
  const rows = game.rows();
  const figures = [counted(diamonds, 'diamond'), counted(score, 'point'), counted(ticks, 'tick')];
  return {
    status: state === 'won' ? Exit.yes : Exit.no,
    json: { state, diamonds, score, ticks, rows, problems },
    lines: [
      ...aligned(rows),
      paint(verdictOf(game, events), state === 'won' ? STYLES.good : STYLES.strong),
      `${figures.join(', ')}, ${counted(secondsLeft, 'second')} left`,
    ],
    problems,
    notes: save === undefined ? [] : [`Saved to ${visible(save)}.`],
  };
}

/** Gives the last tick's events, or null if it was stopped. */
async function play(
  game: Game,
  keys: readonly Key[],
  { signal, report }: SlowWork,
): Promise<readonly GameEvent[] | null> {
  let events: readonly GameEvent[] = [];
  for (const [index, key] of keys.entries()) {
    if (game.state !== 'playing') break;
    report('Playing.', index / keys.length);
    // The pause lets Ctrl+C and the progress line through.
    await setImmediate();
    if (signal.aborted) return null;
    events = playKeys(game, [key]);
  }
  return events;
}

function readGame(file: string): Save & { problems: LocatedProblem[] } {
  const source = readSource(file);
  if (looksLikeSave(source.text)) {
    const { value, problem } = readSave(source.text);
    if (problem) throw new BadInput(locate(source, [problem]));
    return { ...value, problems: [] };
  }
  const { cave, problems } = parseCave(source.text);
  if (!cave) throw new BadInput(locate(source, problems));
  return { game: new Game(cave), level: null, problems: locate(source, problems) };
}

async function checkOverwrite(file: string): Promise<void> {
  const problem = await whyNotSavedAt(disk, uriOfPath(file));
  if (problem) throw new BadInput(locate({ file, text: '' }, [problem]));
}

/** Keeps the columns straight where tiles have two or three letters. */
function aligned(rows: readonly string[]): string[] {
  const table = rows.map((row) => row.split(' '));
  const widths = table[0].map((_, x) => Math.max(...table.map((row) => row[x].length)));
  return table.map((row) =>
    row
      .map((symbol, x) => symbol.padEnd(widths[x]))
      .join(' ')
      .trimEnd(),
  );
}
