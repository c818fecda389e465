import type { Direction } from '../../common/grid';
import { counted } from '../../common/words';
import { aColouredTile } from '../map/tiles';
import type { Instruction } from '../program/program';

/** What each word does, in Markdown, for hovers and suggestions alike. */
export const MEANINGS = {
  Cond: 'Stops the rolling ball on the first tile of a colour, and sends it off in a direction.',
  Loop: 'Runs its two moves again and again, up to five times.',
  Function: 'Runs the three moves after `with`.',
  with: 'Gives `Function` its three moves. It comes last in the program.',
  load: "Names this program's map. The path starts from the program's folder.",
} as const;

export const meaningOfDirection = (direction: Direction): string =>
  `Rolls the ball ${direction.toLowerCase()} until grass stops it, or until it meets the colour of a \`Cond\` that comes next.`;

export function meaningOf(instruction: Instruction): string {
  if (instruction.kind === 'call') return MEANINGS.Function;
  if (instruction.kind === 'loop') return `Runs its two moves ${counted(instruction.count, 'time')}.`;
  const { colour, direction } = instruction;
  return colour
    ? `When the rolling ball meets ${aColouredTile(colour)}, it goes ${direction.toLowerCase()} from there.`
    : meaningOfDirection(direction);
}
