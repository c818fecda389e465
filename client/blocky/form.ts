import { type QuickPickItem, window } from 'vscode';
import {
  DEFAULT_SETTINGS,
  describeKind,
  kindName,
  MAX_PLAYERS,
  PLAYER_KINDS,
  type PlayerKind,
  RANGES,
  sideOf,
} from '../../engine/blocky';
import { formatNumber } from '../../engine/common/words';

const TITLE = 'New Blocky game';

type Row<Value> = QuickPickItem & { readonly value: Value };

/** A seat is filled, or is a question to ask. */
type Seat = PlayerKind | { readonly question: string };

const LINE_UPS: readonly Row<readonly Seat[] | 'custom'>[] = [
  { label: '$(robot) Against the computer', value: ['human', { question: 'Who do you want to play against?' }] },
  { label: '$(person) Solo', description: 'score as much as you can', value: ['human'] },
  { label: '$(organization) Two people', description: 'take turns on one board', value: ['human', 'human'] },
  {
    label: '$(eye) Computer against computer',
    description: 'watch and learn',
    value: [{ question: 'Who goes first?' }, { question: 'Who goes second?' }],
  },
  { label: '$(settings) Choose each player', description: `up to ${MAX_PLAYERS}`, value: 'custom' },
];

const KIND_ROWS = PLAYER_KINDS.map((value) => ({ label: kindName(value), description: describeKind(value), value }));
const COMPUTER_ROWS = KIND_ROWS.filter(({ value }) => value !== 'human');

/** Each question opens on a good answer, so that Enter alone starts a game. Undefined if the user gives up. */
export async function askForGame(): Promise<{ kinds: PlayerKind[]; depth: number; turns: number } | undefined> {
  const lineUp = await choose('Who is playing?', LINE_UPS);
  const kinds = lineUp && (await (lineUp === 'custom' ? askForEachPlayer() : fill(lineUp)));
  const depth = kinds && (await askForDepth());
  const turns = depth && (await askForTurns());
  return kinds && depth && turns ? { kinds, depth, turns } : undefined;
}

function choose<Value>(question: string, rows: readonly Row<Value>[], first?: Value): Promise<Value | undefined> {
  const list = window.createQuickPick<Row<Value>>();
  Object.assign(list, { title: TITLE, placeholder: question, items: rows, ignoreFocusOut: true });
  list.activeItems = [rows.find(({ value }) => value === first) ?? rows[0]];
  return new Promise<Value | undefined>((resolve) => {
    list.onDidAccept(() => list.selectedItems.length > 0 && resolve(list.selectedItems[0].value));
    list.onDidHide(() => resolve(undefined));
    list.show();
  }).finally(() => list.dispose());
}

async function fill(seats: readonly Seat[]): Promise<PlayerKind[] | undefined> {
  const kinds: PlayerKind[] = [];
  for (const seat of seats) {
    const kind = typeof seat === 'string' ? seat : await choose<PlayerKind>(seat.question, COMPUTER_ROWS, 'smart:3');
    if (!kind) return undefined;
    kinds.push(kind);
  }
  return kinds;
}

async function askForEachPlayer(): Promise<PlayerKind[] | undefined> {
  const kinds: PlayerKind[] = [];
  while (kinds.length < MAX_PLAYERS) {
    const done = kinds.length > 0 ? [{ label: '$(check) No more players', value: null }] : [];
    const kind = await choose<PlayerKind | null>(`Who is player ${kinds.length + 1}?`, [...done, ...KIND_ROWS]);
    if (kind === undefined) return undefined;
    if (kind === null) break;
    kinds.push(kind);
  }
  return kinds;
}

function askForDepth(): Promise<number | undefined> {
  const [least, most] = RANGES.depth;
  const rows = Array.from({ length: most - least + 1 }, (_, index) => least + index).map((value) => ({
    label: `Depth ${value}`,
    description: `${sideOf(value)} × ${sideOf(value)} cells`,
    value,
  }));
  return choose('How small may the blocks get?', rows, DEFAULT_SETTINGS.depth);
}

async function askForTurns(): Promise<number | undefined> {
  const [least, most] = RANGES.turns;
  const isGood = (text: string): boolean => /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most;
  const text = await window.showInputBox({
    title: TITLE,
    prompt: 'How many turns does each player get?',
    value: String(DEFAULT_SETTINGS.turns),
    ignoreFocusOut: true,
    validateInput: (typed) => (isGood(typed) ? null : `Type a whole number from ${least} to ${formatNumber(most)}.`),
  });
  return text === undefined ? undefined : Number(text);
}
