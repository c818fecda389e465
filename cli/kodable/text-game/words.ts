import { DIRECTIONS } from '../../../engine/common/grid';
import { t } from '../../../engine/common/translation';
import { closestWord, quoted } from '../../../engine/common/words';
import { COLOURS, parseProgram } from '../../../engine/kodable';
import { pathsStarting } from './files';
import type { Completer } from './prompt';

const COMMANDS = [
  'load',
  'check',
  'solve',
  'play',
  'hint',
  'undo',
  'run',
  'new',
  'generate',
  'save',
  'help',
  'quit',
] as const;
export type CommandName = (typeof COMMANDS)[number];

/** The commands that also work while directions are being entered. */
export const WHILE_ENTERING: readonly CommandName[] = ['hint', 'undo', 'check', 'solve', 'help', 'quit'];

const OTHER_NAMES = new Map<string, CommandName>([
  ['exit', 'quit'],
  ['?', 'help'],
]);

export const welcome = (): string =>
  t('Welcome to Kodable! Type new for a fresh map, load "map.txt" for your own, or help.');

export function help(): string {
  const commands = [
    ['load "map.txt"', t('read a map, or a .kdbl program with its map')],
    ['new, generate', t('make a fresh map; new loop makes one that needs a loop')],
    ['check', t('say whether the map can be won')],
    ['solve', t('show a shortest program')],
    ['play', t('enter directions; an empty line runs them')],
    ['play Right Up Down', t('the same, with these three moves as the function')],
    ['hint', t('mend your program, or add its next instruction')],
    ['undo', t('take back the last line or hint')],
    ['run', t('run your program again, as it is now')],
    ['save FILE', t('save the map, or your program if FILE ends in .kdbl')],
    ['quit', t('leave the game')],
  ];
  const instructions = [
    [t('Left Right Up Down'), t('roll that way')],
    ['Cond{p}{Down}', t('turn Down on the next pink tile (o is orange, y yellow)')],
    ['Loop{2}{Right,Up}', t('do two moves, up to 5 times')],
    ['Function', t("do the function's three moves")],
    ['with Right Up Down', t('say what those three moves are')],
  ];
  const table = (rows: string[][]): string => rows.map(([words, use]) => `  ${words.padEnd(20)}${use}`).join('\n');
  return [
    t('Roll the ball @ over every star b to the flag t. It rolls until it meets grass *.'),
    table(commands),
    table(instructions),
  ].join('\n\n');
}

/** The command that a line starts with, if any, and the rest of the line. */
export function splitCommand(line: string): { name: CommandName | undefined; rest: string } {
  const [word] = /^(?:\p{L}+|\S*)/u.exec(line) ?? [''];
  const lowerCase = word.toLowerCase();
  const name = COMMANDS.find((command) => command === lowerCase) ?? OTHER_NAMES.get(lowerCase);
  return { name, rest: line.slice(word.length).trim() };
}

export function explainUnknown(line: string): string {
  const program = parseProgram(line);
  if (program.isValid && program.instructions.length > 0) return t('Type play first, and then the directions.');
  const [word] = line.split(/\s/, 1);
  const near = closestWord(word, COMMANDS);
  return near
    ? t("{word} isn't a command. Did you mean {near}?", { word: quoted(word), near })
    : t("{word} isn't a command. Type help to see them all.", { word: quoted(word) });
}

const MOVES = [...DIRECTIONS, ...COLOURS.flatMap((colour) => DIRECTIONS.map((way) => `Cond{${colour}}{${way}}`))];

const starting = (typed: string, words: readonly string[]): ReturnType<Completer> => [
  words.filter((word) => word.toLowerCase().startsWith(typed.toLowerCase())),
  typed,
];

export const completeDirections: Completer = (line) => {
  const typed = /(?:cond\{[^\s,]*|\w*)$/i.exec(line)?.[0] ?? '';
  return starting(typed, [...MOVES, 'Loop{', 'Function', 'with', ...(typed === line ? WHILE_ENTERING : [])]);
};

export const completeCommand: Completer = (line) => {
  if (!/\s/.test(line.trimStart())) return starting(line.trimStart(), COMMANDS);
  const { name, rest } = splitCommand(line.trimStart());
  if (name === 'play') return completeDirections(line);
  const path = rest.replace(/^["']/, '');
  return name === 'load' || name === 'save' ? [pathsStarting(path), path] : [[], line];
};
