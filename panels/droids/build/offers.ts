import { type PadButton, WORD_BUTTONS } from '../../../app/droids/keys';
import type { TeamProgram } from '../../../app/droids/messages';
import type { Keyword, Pad, ParsedProgram, Test } from '../../../engine/droids';
import { describeKeyword, lastPlace, offeredAfter, SIGHTS } from '../../../engine/droids';

/** After `IF` or `WHILE`, the same eight buttons offer its conditions. */
export type Opening = 'IF' | 'WHILE' | null;

export interface Situation {
  readonly entry: TeamProgram;
  readonly program: ParsedProgram;
  readonly pad: Pad;
  readonly opening: Opening;
}

/** What a button does just now. */
export interface Offer {
  readonly label: string;
  readonly help?: string;
  readonly keyword?: Keyword;
  readonly isOffered: boolean;
}

const CONDITIONS: readonly Test[] = [...SIGHTS, ...SIGHTS.map((sight) => `not-${sight}` as const)];

export function offerOf(button: PadButton, situation: Situation): Offer {
  const offer = offerIfEditable(button, situation);
  return situation.entry.isStock || situation.entry.failure ? { ...offer, isOffered: false } : offer;
}

function offerIfEditable(button: PadButton, { program, pad, opening }: Situation): Offer {
  const keywords = offeredAfter(program, pad.after);
  const adding = (keyword: Keyword, label: string = keyword, help = describeKeyword(keyword)): Offer => ({
    label,
    help,
    keyword,
    isOffered: keywords.includes(keyword),
  });
  const condition = CONDITIONS.find((_, index) => WORD_BUTTONS[index] === button);
  if (opening && condition) return adding(`${opening}-next-is-${condition}`, condition);
  const tool = (isOffered: boolean, help: string): Offer => ({ label: button, help, isOffered: isOffered && !opening });
  switch (button) {
    case 'IF':
    case 'WHILE':
      return tool(
        keywords.includes(`${button}-next-is-wall`),
        `Looks at the tile in front, and runs what is inside ${button === 'IF' ? 'once' : 'again and again'}.`,
      );
    case 'END':
      return keywords.includes('BEGIN') ? adding('BEGIN') : adding('END', 'END', 'Steps out of this IF or WHILE.');
    case 'up':
      return tool(program.isValid && pad.after > 0, 'Goes up a line.');
    case 'down':
      return tool(program.isValid && pad.after < lastPlace(program), 'Goes down a line.');
    case 'delete':
      if (opening) return { label: 'back', help: `Leaves out the ${opening}.`, isOffered: true };
      return tool(program.isValid && pad.after > 0, 'Deletes the line above the gap, or its whole block.');
    case 'undo':
      return tool(pad.undo.length > 0, 'Takes back your last change.');
    case 'redo':
      return tool(pad.redo.length > 0, 'Makes that change again.');
    default:
      return adding(button);
  }
}
