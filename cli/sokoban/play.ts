import type { Command } from 'commander';
import { on } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { directionOf, parseMoves } from '../../engine/sokoban';
import { refuseStandardInput } from '../common/source';
import { isTerminal, paint, print, Screen, STYLES } from '../common/terminal';
import { chooseLevel, fileArgument, levelOption, readCollection } from './collection';
import { type Action, Session } from './session';
import { solverFor } from './solve';

const HINT_SECONDS = 3;

const KEYS = new Map<string | undefined, Action>([
  ['up', 'Up'],
  ['right', 'Right'],
  ['down', 'Down'],
  ['left', 'Left'],
  ['z', 'undo'],
  ['backspace', 'undo'],
  ['y', 'redo'],
  ['r', 'restart'],
  ['h', 'hint'],
  ['return', 'enter'],
  ['enter', 'enter'],
  ['escape', 'menu'],
]);
const WORDS = ['undo', 'redo', 'restart', 'hint', 'menu'] as const;

export function addPlay(parent: Command): void {
  parent
    .command('play')
    .description('play in the terminal')
    .addArgument(fileArgument())
    .addOption(levelOption('go straight to this level, counting from 1'))
    .action(async (file: string, options: { level?: number }) => {
      refuseStandardInput(file);
      const collection = readCollection(file);
      const session = new Session(collection, (level) => solverFor(level, HINT_SECONDS));
      if (options.level !== undefined) session.open(chooseLevel(collection, options.level).entry.number);
      await (process.stdin.isTTY && isTerminal() ? playWithKeys(session) : playWithLines(session));
    });
}

async function playWithKeys(session: Session): Promise<void> {
  const { stdin, stdout } = process;
  const screen = new Screen();
  const draw = (): void => {
    const help = session.isPlaying
      ? 'Arrows move   Z undo   Y redo   R restart   H hint   Esc levels   Q quit'
      : 'Arrows choose   Enter plays   Q quits';
    screen.draw([...session.picture((stdout.rows || 24) - 2), paint(help, STYLES.quiet)]);
  };
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  try {
    draw();
    for await (const event of on(stdin, 'keypress', { close: ['end'] })) {
      const [, { name, ctrl }] = event as [unknown, Key];
      if (name === 'q' || (ctrl && (name === 'c' || name === 'd'))) break;
      const action = KEYS.get(name);
      if (action) await session.act(action);
      draw();
    }
  } finally {
    stdin.setRawMode(false).pause();
  }
}

/** For a pipe, or a terminal that cannot redraw. */
async function playWithLines(session: Session): Promise<void> {
  const help = `Type a level's number, moves (l, u, r, d), ${WORDS.join(', ')} or quit.`;
  print(...session.picture(Infinity), help);
  for await (const line of createInterface({ input: process.stdin })) {
    const typed = line.trim().toLowerCase();
    if (typed === 'quit' || typed === 'q') break;
    const word = typed === '' ? 'enter' : WORDS.find((known) => known === typed);
    const { moves, problems } = parseMoves(typed);
    if (word) await session.act(word);
    else if (/^\d+$/.test(typed)) session.open(Number(typed));
    else if (problems.length > 0 || !session.isPlaying) {
      print(...(session.isPlaying ? [problems[0].message] : []), help);
      continue;
    } else for (const letter of moves) await session.act(directionOf(letter));
    print(...session.picture(Infinity));
  }
  process.stdin.destroy();
}
