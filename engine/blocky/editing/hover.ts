import { type Span, touches } from '../../common/text';
import { capitalised } from '../../common/words';
import { COLOUR_NAMES, COLOURS } from '../board/block';
import { describeKind, describeMove, GOAL_HELP, MOVE_HELP } from '../describe';
import type { ParsedGame } from '../file/parse';
import type { SettingName } from '../file/parse-header';
import { DEFAULT_SETTINGS, type Game, PLAYER_KINDS, RANGES } from '../game';
import { replay, scoresOf, seatToMove } from '../position';

export const SETTING_HELP: Readonly<Record<SettingName, string>> = {
  depth: `How many times a block may be split, from ${RANGES.depth.join(' to ')}. It is ${DEFAULT_SETTINGS.depth} if left out.`,
  seed: 'A number that decides the smashes, and the board if none is written.',
  turns: `How many turns each player has. It is ${DEFAULT_SETTINGS.turns} if left out.`,
  player: 'A player: who plays, their goal and their colour. Players move in the order of these lines.',
  board: 'The first board: a colour, or four blocks in brackets (upper right, upper left, lower left, lower right).',
};

const PATH_HELP =
  'A block is `root`, or the way to it from there: 0 is upper right, 1 upper left, 2 lower left, 3 lower right.';

/** By a word's standard spelling. */
const WORD_HELP = new Map<string, string>([
  ...Object.entries({ ...SETTING_HELP, ...MOVE_HELP, ...GOAL_HELP }),
  ...PLAYER_KINDS.map((kind) => [kind, describeKind(kind)] as const),
  ...COLOURS.map((colour) => [colour, `${capitalised(COLOUR_NAMES[colour])}.`] as const),
]);

export function hoverAt(
  { game, tokens, moveSpans }: ParsedGame,
  offset: number,
): { span: Span; markdown: string } | null {
  const token = tokens.find((candidate) => touches(candidate, offset));
  const help = token && (token.kind === 'path' ? PATH_HELP : WORD_HELP.get(token.value));
  if (!token || !help) return null;
  const index = moveSpans.findIndex((span) => touches(span, offset));
  return { span: token, markdown: game && index >= 0 ? `${describePlayed(game, index)}\n\n${help}` : help };
}

function describePlayed(game: Game, index: number): string {
  const [before, after] = replay(game).slice(index);
  const [from, to] = [scoresOf(before), scoresOf(after)];
  return [
    `**Move ${index + 1}.** Player ${seatToMove(before) + 1} ${describeMove(game.moves[index], 'past')}.`,
    '',
    ...game.players.map(
      ({ colour }, seat) => `- Player ${seat + 1} (${COLOUR_NAMES[colour]}): ${from[seat]} → ${to[seat]}`,
    ),
  ].join('\n');
}
