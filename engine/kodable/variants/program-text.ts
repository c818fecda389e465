import type { Direction } from '../../common/grid';
import { applyEdits, replace, type TextEdit } from '../../common/text';
import { type Colour, colourName } from '../map/tiles';
import { arrowOf, isDirection, keywordOf, piecesOf } from '../program/keywords';
import { ARROWS, type Token, tokenReader } from '../program/lexer';
import { colourOf } from '../program/parts';
import { type Change, changedColour, changedDirection, changeOf, changesNothing } from './variant';

/** A starter's spelling mistake may be its lesson, so every variant has one in the same place. */
const SLIPS: Readonly<Record<Direction | Colour, string>> = {
  Up: 'upp',
  Right: 'rigth',
  Down: 'dwon',
  Left: 'lfet',
  p: 'pnik',
  o: 'ornage',
  y: 'yelow',
};

/** A program's file in a variant. Only its directions and colours change, so it may have errors, and keeps them. */
export function variantOfProgramText(text: string, variant: number): string {
  if (changesNothing(variant)) return text;
  const change = changeOf(variant);
  const edits: TextEdit[] = [];
  const next = tokenReader(text);
  let isAfterLoad = false;
  for (let token = next(); token.kind !== 'end'; token = next()) {
    if (token.kind === 'comment') continue;
    if (token.kind === 'word') {
      for (const word of piecesOf(token) ?? [token]) edits.push(replace(word, changedWord(word, change)));
    } else if (token.kind === 'path' && !isAfterLoad) {
      // Code that was put in quotes by mistake.
      const inside = { start: token.start + 1, end: token.end - 1 };
      edits.push(replace(inside, variantOfProgramText(token.text.slice(1, -1), variant)));
    }
    isAfterLoad = token.text.toLowerCase() === 'load';
  }
  return applyEdits(text, edits);
}

function changedWord(token: Token, change: Change): string {
  const { text } = token;
  const colour = colourOf(text);
  if (colour) {
    const changed = changedColour(colour, change);
    if (text.length === 1) return inCaseOf(text, changed);
    return respelt(text, colourName(colour), colourName(changed), SLIPS[changed]);
  }
  const direction = keywordOf(token);
  if (!isDirection(direction)) return text;
  const changed = changedDirection(direction, change);
  if (arrowOf(token))
    return (ARROWS[changed][ARROWS[direction].indexOf(text[0])] ?? ARROWS[changed][0]) + text.slice(1);
  return respelt(text, direction.toLowerCase(), changed.toLowerCase(), SLIPS[changed]);
}

/** Writes `to` in the way that `written` spells `from`: whole, within a word such as `goLeft`, by its initial, or wrongly. */
function respelt(written: string, from: string, to: string, slip: string): string {
  if (from === to) return written;
  const word = new RegExp(`(?<=^|^go|^move|^roll|^turn|_)${from}$`, 'i');
  if (word.test(written)) return written.replace(word, (found) => inCaseOf(found, to));
  return inCaseOf(written, written.length === 1 ? to[0] : slip);
}

function inCaseOf(model: string, word: string): string {
  if (model === model.toUpperCase()) return word.toUpperCase();
  return model[0] === model[0].toUpperCase() ? word[0].toUpperCase() + word.slice(1) : word;
}
