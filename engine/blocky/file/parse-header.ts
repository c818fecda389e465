import { fix } from '../../common/problem';
import { insert, lineEndingOf, remove, replace, type Span, START_OF_TEXT } from '../../common/text';
import { formatNumber } from '../../common/words';
import { COLOUR_NAMES, COLOURS } from '../board/block';
import { GOAL_KINDS } from '../board/grid';
import {
  boardFromSeed,
  DEFAULT_SETTINGS,
  type Game,
  MAX_PLAYERS,
  type Player,
  PLAYER_KINDS,
  PLAYER_KINDS_IN_WORDS,
  RANGES,
  type Settings,
} from '../game';
import { parseBoard, type ParsedBoard } from './parse-board';
import { printPlayer } from './print';
import { type Reader, spanOfWords, type Word } from './reader';

export const SETTING_NAMES = ['depth', 'seed', 'turns', 'player', 'board'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

const FIRST_PLAYER = printPlayer({ kind: 'human', goal: 'blob', colour: 'r' });

/** Gathers the settings, the players and the first board, a line at a time. */
export class Header {
  private readonly settings: Record<keyof Settings, number> = { ...DEFAULT_SETTINGS };
  private readonly players: Player[] = [];
  private readonly seen = new Set<SettingName>();
  private board: ParsedBoard | undefined;
  private depthWord: Span | undefined;

  constructor(private readonly reader: Reader) {}

  /** `values` are the words after the colon. */
  read(name: SettingName, line: Span, values: readonly Word[]): void {
    const { problems, text } = this.reader;
    const removal = fix('Remove this line', remove(text, line));
    if (name === 'player') {
      if (this.players.length < MAX_PLAYERS) this.readPlayer(line, values);
      else problems.error('too-many-players', line, `A game has at most ${MAX_PLAYERS} players.`, removal);
    } else if (this.seen.has(name)) {
      problems.error('repeated-setting', line, `The ${name} is already set above. Keep just one.`, removal);
    } else if (name !== 'board') {
      this.readNumber(name, line, values);
    } else if (values.length > 0) {
      this.board = parseBoard(this.reader, values);
    } else {
      const message = 'Write a board here, like (r g b y), or remove this line for a random one.';
      problems.error('missing-board', line, message, removal);
    }
    this.seen.add(name);
  }

  /** Makes the checks that need every line. The result is only good if there was no error. */
  finish(): Omit<Game, 'moves'> {
    const { problems, text } = this.reader;
    const { settings, players, board } = this;
    if (!this.seen.has('player')) {
      const addition = fix('Add a player', insert(0, FIRST_PLAYER + lineEndingOf(text)));
      problems.error(
        'no-players',
        START_OF_TEXT,
        `A game needs a player. Add a line like "${FIRST_PLAYER}".`,
        addition,
      );
    }
    const isDepthKnown = this.depthWord !== undefined || !this.seen.has('depth');
    if (board && isDepthKnown && board.splits.length > settings.depth) {
      const needed = board.splits.length;
      const edit = this.depthWord
        ? replace(this.depthWord, String(needed))
        : insert(0, `depth: ${needed}${lineEndingOf(text)}`);
      const message = `This block is split too finely for depth ${settings.depth}. The board needs depth ${needed}.`;
      problems.error('board-too-deep', board.splits[settings.depth], message, fix(`Set the depth to ${needed}`, edit));
    }
    return { ...settings, players, board: board?.board ?? boardFromSeed(settings) };
  }

  private readNumber(name: keyof Settings, line: Span, values: readonly Word[]): void {
    const [least, most] = RANGES[name];
    const value = values.length === 1 && /^\d+$/.test(values[0].text) ? Number(values[0].text) : NaN;
    if (value >= least && value <= most) {
      this.settings[name] = value;
      this.reader.mark(values[0], 'number', String(value));
      if (name === 'depth') this.depthWord = values[0];
      return;
    }
    const span = values.length > 0 ? spanOfWords(values) : line;
    const nearest = value < least ? least : most;
    const fixes = Number.isNaN(value) ? [] : [fix(`Change to ${nearest}`, replace(span, String(nearest)))];
    const message = `The ${name} must be a whole number from ${least} to ${formatNumber(most)}, written in digits only.`;
    this.reader.problems.error('bad-number', span, message, ...fixes);
  }

  private readPlayer(line: Span, values: readonly Word[]): void {
    const { reader, players } = this;
    const free = COLOURS.filter((colour) => players.every((player) => player.colour !== colour))[0];
    if (values.length < 3) {
      const rest = ['human', 'blob', free].slice(values.length).join(' ');
      const message = `A player needs a kind, a goal and a colour, like "${FIRST_PLAYER}".`;
      return reader.problems.error(
        'incomplete-player',
        line,
        message,
        fix(`Add ${rest}`, insert(line.end, ` ${rest}`)),
      );
    }
    const kind = reader.expect(values[0], 'player', PLAYER_KINDS, 'a kind of player', PLAYER_KINDS_IN_WORDS);
    const goal = reader.expect(values[1], 'goal', GOAL_KINDS, 'a goal', 'blob or perimeter');
    const colour = reader.colour(values[2]);
    reader.nothingMore(values.slice(3), 'A player has a kind, a goal and a colour.');
    if (colour && players.some((player) => player.colour === colour)) {
      const message = `Another player already has ${COLOUR_NAMES[colour]}. Each needs a colour of their own.`;
      const change = fix(`Change to ${free}`, replace(values[2], free));
      reader.problems.error('colour-taken', spanOfWords([values[2]]), message, change);
    }
    if (kind && goal && colour) players.push({ kind, goal, colour });
  }
}
