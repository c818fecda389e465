import { isLineBreak, type Span } from '../../common/text';
import { COLOUR_NAMES, COLOURS, isSolid } from '../board/block';
import { GOAL_KINDS } from '../board/grid';
import { blocksOf } from '../board/squares';
import { describeBlock, describeKind, GOAL_HELP, MOVE_HELP } from '../describe';
import { parseGame } from '../file/parse';
import { SETTING_NAMES } from '../file/parse-header';
import { printPath } from '../file/print';
import { MOVE_KINDS, type MoveKind, PLAYER_KINDS } from '../game';
import { currentPosition, refusalOf } from '../position';
import { SETTING_HELP } from './hover';

interface Choice {
  readonly label: string;
  readonly kind: 'Property' | 'Keyword' | 'EnumMember' | 'Value';
  readonly text?: string;
  readonly detail: string;
}

const values = <Word extends string>(words: readonly Word[], detailOf: (word: Word) => string): Choice[] =>
  words.map((label) => ({ label, kind: 'EnumMember' as const, detail: detailOf(label) }));

export function completionsAt(text: string, offset: number): (Choice & { span: Span })[] {
  let lineStart = offset;
  while (lineStart > 0 && !isLineBreak(text[lineStart - 1])) lineStart--;
  const line = text.slice(lineStart, offset).toLowerCase();
  if (line.includes('/')) return [];
  const words = line
    .trimStart()
    .replace(/^(player) ?[:=]/, '$1 ')
    .split(/[\s,]+/);
  const typed = words.pop() ?? '';
  const rest = /^[\w.:-]*/.exec(text.slice(offset))?.[0] ?? '';
  const span = { start: offset - typed.length, end: offset + rest.length };
  return choicesAfter(words, text.slice(0, lineStart)).map((choice) => ({ ...choice, span }));
}

function choicesAfter(words: readonly string[], above: string): Choice[] {
  if (words.length === 0) return lineOpenings(above);
  if (words[0] === 'player') return playerWords(words.length, above);
  const kind = MOVE_KINDS.find((known) => known === words[0]);
  return kind && kind !== 'pass' && words.length === 1 ? blocksFor(kind, above) : [];
}

function lineOpenings(above: string): Choice[] {
  const { tokens } = parseGame(above);
  const has = (value: string): boolean => tokens.some((token) => token.value === value);
  const names = MOVE_KINDS.some(has) ? [] : SETTING_NAMES.filter((name) => name === 'player' || !has(name));
  const settings = names.map((name) => ({
    label: name,
    kind: 'Property' as const,
    text: `${name}: `,
    detail: SETTING_HELP[name],
  }));
  const moves = MOVE_KINDS.map((label) => ({ label, kind: 'Keyword' as const, detail: MOVE_HELP[label] }));
  return has('player') ? [...moves, ...settings] : settings;
}

function playerWords(place: number, above: string): Choice[] {
  if (place === 1) return values(PLAYER_KINDS, describeKind);
  if (place === 2) return values(GOAL_KINDS, (goal) => GOAL_HELP[goal]);
  const taken = parseGame(above).game?.players.map(({ colour }) => colour) ?? [];
  const free = COLOURS.filter((colour) => !taken.includes(colour));
  return place === 3 ? values(free, (colour) => COLOUR_NAMES[colour]) : [];
}

/** The blocks that the move may change at that point of the game, biggest first. */
function blocksFor(kind: Exclude<MoveKind, 'pass'>, above: string): Choice[] {
  const { game, isValid } = parseGame(above);
  if (!game || !isValid) return [];
  const position = currentPosition(game);
  return blocksOf(position.board, game.depth)
    .filter(({ path, block }) => !refusalOf(position, { kind, path }) && (kind === 'smash' || !isSolid(block)))
    .sort((a, b) => b.size - a.size)
    .map((placed) => ({
      label: printPath(placed.path),
      kind: 'Value' as const,
      detail: describeBlock(placed),
    }));
}
