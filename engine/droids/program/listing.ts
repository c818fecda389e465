import { type Code, decode, type Instruction } from './compile';

/** The compiled code for people: a heading, a line for each instruction, and one for the address past the end. */
export function listing(code: Code): string[] {
  const width = Math.max('code'.length, `-13 ${code.length}`.length);
  const line = (address: number | string, integers: string, meaning: string): string =>
    `${String(address).padStart('address'.length)}  ${integers.padEnd(width)}  ${meaning}`;
  const lines = Array.from(decode(code), ([address, instruction]) => {
    const integers = code.slice(address, address + (instruction.kind === 'test' ? 2 : 1));
    return line(address, integers.join(' '), meaningOf(instruction));
  });
  return [line('address', 'code', 'meaning'), ...lines, line(code.length, '', 'start again from 0')];
}

function meaningOf(instruction: Instruction): string {
  switch (instruction.kind) {
    case 'action':
      return instruction.action;
    case 'test':
      return `test next-is-${instruction.test}; if false, go to ${instruction.otherwise}`;
    case 'jump':
      return `go to ${instruction.target}`;
  }
}
