import type { PlayerKind } from '../../engine/blocky';
import {
  DEFAULT_SETTINGS,
  describeKind,
  kindName,
  MAX_PLAYERS,
  newGameText,
  PLAYER_KINDS,
  RANGES,
  sideOf,
} from '../../engine/blocky';
import { MAX_SEED } from '../../engine/common/random';
import { formatNumber } from '../../engine/common/words';
import { createFiles } from '../common/files';
import type { Host } from '../common/host';
import { BLOCKY_SUFFIX } from './language';

export interface Row<Value> {
  readonly icon?: string;
  readonly label: string;
  readonly description?: string;
  readonly value: Value;
}

/** How a host asks. Each question opens on a good answer, so that Enter alone starts a game. Undefined gives up. */
export interface Ask {
  choose<Value>(question: string, rows: readonly Row<Value>[], first?: Value): PromiseLike<Value | undefined>;
  type(question: string, first: string, problemOf: (typed: string) => string | null): PromiseLike<string | undefined>;
}

/** A seat is filled, or is a question to ask. */
type Seat = PlayerKind | { readonly question: string };

const LINE_UPS: readonly Row<readonly Seat[] | 'custom'>[] = [
  { icon: 'robot', label: 'Against the computer', value: ['human', { question: 'Who do you want to play against?' }] },
  { icon: 'person', label: 'Solo', description: 'score as much as you can', value: ['human'] },
  { icon: 'organization', label: 'Two people', description: 'take turns on one board', value: ['human', 'human'] },
  {
    icon: 'eye',
    label: 'Computer against computer',
    description: 'watch and learn',
    value: [{ question: 'Who goes first?' }, { question: 'Who goes second?' }],
  },
  { icon: 'settings', label: 'Choose each player', description: `up to ${MAX_PLAYERS}`, value: 'custom' },
];

const KIND_ROWS = PLAYER_KINDS.map((value) => ({ label: kindName(value), description: describeKind(value), value }));
const COMPUTER_ROWS = KIND_ROWS.filter(({ value }) => value !== 'human');

/** Asks for a game and saves it under a free name. With nowhere to save it, it has no `uri`. */
export async function newGame(host: Host, ask: Ask): Promise<{ text: string; uri?: string } | undefined> {
  const lineUp = await ask.choose('Who is playing?', LINE_UPS);
  const kinds = lineUp && (await (lineUp === 'custom' ? askForEachPlayer(ask) : fill(ask, lineUp)));
  const depth = kinds && (await askForDepth(ask));
  const turns = depth && (await askForTurns(ask));
  if (!kinds || !depth || !turns) return undefined;
  const text = newGameText({ depth, turns, seed: Math.floor(Math.random() * MAX_SEED) }, kinds);
  const folder = host.files.folderInUse();
  const [uri] = folder ? await createFiles(host, folder, 'game', { [BLOCKY_SUFFIX]: text }).catch(() => []) : [];
  return { text, uri };
}

async function fill(ask: Ask, seats: readonly Seat[]): Promise<PlayerKind[] | undefined> {
  const kinds: PlayerKind[] = [];
  for (const seat of seats) {
    const kind = typeof seat === 'string' ? seat : await ask.choose(seat.question, COMPUTER_ROWS, 'smart:3');
    if (!kind) return undefined;
    kinds.push(kind);
  }
  return kinds;
}

async function askForEachPlayer(ask: Ask): Promise<PlayerKind[] | undefined> {
  const kinds: PlayerKind[] = [];
  while (kinds.length < MAX_PLAYERS) {
    const done = kinds.length > 0 ? [{ icon: 'check', label: 'No more players', value: null }] : [];
    const kind = await ask.choose<PlayerKind | null>(`Who is player ${kinds.length + 1}?`, [...done, ...KIND_ROWS]);
    if (kind === undefined) return undefined;
    if (kind === null) break;
    kinds.push(kind);
  }
  return kinds;
}

function askForDepth(ask: Ask): PromiseLike<number | undefined> {
  const [least, most] = RANGES.depth;
  const rows = Array.from({ length: most - least + 1 }, (_, index) => least + index).map((value) => ({
    label: `Depth ${value}`,
    description: `${sideOf(value)} × ${sideOf(value)} cells`,
    value,
  }));
  return ask.choose('How small may the blocks get?', rows, DEFAULT_SETTINGS.depth);
}

async function askForTurns(ask: Ask): Promise<number | undefined> {
  const [least, most] = RANGES.turns;
  const isGood = (text: string): boolean => /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most;
  const text = await ask.type('How many turns does each player get?', String(DEFAULT_SETTINGS.turns), (typed) =>
    isGood(typed) ? null : `Type a whole number from ${least} to ${formatNumber(most)}.`,
  );
  return text === undefined ? undefined : Number(text);
}
