import type { Instruction, Move, Program } from './program';

export function printInstruction(instruction: Instruction): string {
  switch (instruction.kind) {
    case 'move':
      return instruction.colour ? `Cond{${instruction.colour}}{${instruction.direction}}` : instruction.direction;
    case 'loop':
      return `Loop{${instruction.count}}{${instruction.body.map(printInstruction).join(',')}}`;
    case 'call':
      return 'Function';
  }
}

export const printInstructions = (instructions: readonly Instruction[]): string =>
  instructions.map(printInstruction).join(' ');

export const printDefinition = (moves: readonly Move[]): string => `with ${printInstructions(moves)}`;

/** In double quotes, unless the path holds some. */
export function printPath(path: string): string {
  if (!/["“”]/.test(path)) return `"${path}"`;
  return /['‘’]/.test(path) ? path : `'${path}'`;
}

export const printLoad = (path: string): string => `load ${printPath(path)}`;

/** The whole program on one line. */
export const printProgram = ({ instructions, definition }: Program): string =>
  [printInstructions(instructions), definition && printDefinition(definition)].filter(Boolean).join(' ');

const LINE_WIDTH = 80;

/** The program as lines for a file: wrapped, with the definition on its own. */
export function printProgramLines({ instructions, definition }: Program): string[] {
  const lines: string[] = [];
  for (const word of instructions.map(printInstruction)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= LINE_WIDTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return definition ? [...lines, printDefinition(definition)] : lines;
}
