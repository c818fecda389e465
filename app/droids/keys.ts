import { type Team, TEAMS } from '../../engine/droids';

export const WORD_BUTTONS = ['move', 'turn-left', 'turn-right', 'hack', 'skip', 'IF', 'WHILE', 'END'] as const;
export const TOOL_BUTTONS = ['up', 'down', 'delete', 'undo', 'redo'] as const;
const BUTTONS = [...WORD_BUTTONS, ...TOOL_BUTTONS];
export type PadButton = (typeof BUTTONS)[number];

/** A key is a character, or a name such as `ArrowUp`. An empty one means that the button has none. */
export type PadKeys = Readonly<Record<PadButton, string>>;
export type KeyMap = Readonly<Record<Team, PadKeys>>;

const padOf = (keyOf: (button: PadButton, index: number) => string): PadKeys =>
  Object.fromEntries(BUTTONS.map((button, index) => [button, keyOf(button, index)])) as PadKeys;

const mapOf = (keyOf: (team: Team, button: PadButton, index: number) => string): KeyMap => ({
  red: padOf((button, index) => keyOf('red', button, index)),
  blue: padOf((button, index) => keyOf('blue', button, index)),
});

/** The two ends of a keyboard, in the same three rows as the buttons. */
export const DEFAULT_KEYS = mapOf((team, _, index) => (team === 'red' ? 'qwerasdfzxcvb' : 'uiopjkl;nm,./')[index]);

const NAMED_KEYS =
  'Space ArrowUp ArrowDown ArrowLeft ArrowRight Backspace Delete Insert Home End PageUp PageDown'.split(' ');

/** A key's usual spelling, or undefined if a button can't have it: Tab, Enter and Escape work the panel. */
export function playableKey(name: unknown): string | undefined {
  if (typeof name !== 'string') return undefined;
  const lower = name.toLowerCase();
  return /^\S$/.test(name) ? lower : NAMED_KEYS.find((named) => named.toLowerCase() === lower);
}

/** Reads the setting. What is missing or odd gets its default, and a key never works two buttons: a chosen one wins. */
export function readKeys(setting: unknown): KeyMap {
  const raw = setting as Partial<Record<Team, Partial<Record<PadButton, unknown>>>> | null | undefined;
  const taken = new Set<string>();
  const claim = (key: string | undefined): string => (key && !taken.has(key) && taken.add(key) ? key : '');
  const chosen = mapOf((team, button) => claim(playableKey(raw?.[team]?.[button])));
  return mapOf((team, button) => chosen[team][button] || claim(DEFAULT_KEYS[team][button]));
}

export function buttonOfKey(keys: KeyMap, key: string): { team: Team; button: PadButton } | undefined {
  return TEAMS.flatMap((team) => BUTTONS.map((button) => ({ team, button }))).find(
    ({ team, button }) => keys[team][button] === key,
  );
}

/** Gives a button a key. Any button that had that key gets this one's old key. */
export const withKey = (keys: KeyMap, team: Team, button: PadButton, key: string): KeyMap =>
  mapOf((eachTeam, each) => {
    if (eachTeam === team && each === button) return key;
    return keys[eachTeam][each] === key ? keys[team][button] : keys[eachTeam][each];
  });
