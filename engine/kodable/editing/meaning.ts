import type { Direction } from '../../common/grid';
import { t } from '../../common/translation';
import { aColouredTile, wayText } from '../map/names';
import type { Instruction } from '../program/program';

export type MeaningfulWord = 'Cond' | 'Loop' | 'Function' | 'with' | 'load';

/** What a word does, in Markdown, for hovers and suggestions alike. */
export const meaningOfWord = (word: MeaningfulWord): string =>
  ({
    Cond: t('Stops the rolling ball on the first tile of a colour, and sends it off in a direction.'),
    Loop: t('Runs its two moves again and again, up to five times.'),
    Function: t('Runs the three moves after `with`.'),
    with: t('Gives `Function` its three moves. It comes last in the program.'),
    load: t("Names this program's map. The path starts from the program's folder."),
  })[word];

export const meaningOfDirection = (direction: Direction): string =>
  t('Rolls the ball {way} until grass stops it, or until it meets the colour of a `Cond` that comes next.', {
    way: wayText(direction),
  });

export function meaningOf(instruction: Instruction): string {
  if (instruction.kind === 'call') return meaningOfWord('Function');
  if (instruction.kind === 'loop')
    return t('Runs its two moves {times, plural, one {# time} other {# times}}.', { times: instruction.count });
  const { colour, direction } = instruction;
  return colour
    ? t('When the rolling ball meets {colouredTile}, it goes {way} from there.', {
        colouredTile: aColouredTile(colour),
        way: wayText(direction),
      })
    : meaningOfDirection(direction);
}
