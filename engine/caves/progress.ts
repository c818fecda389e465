import { quoted } from '../common/words';
import type { Game } from './game/game';
import type { CaveRecord, DeletionRecord, ProfileRecord, Stamp, WinRecord } from './stored/records';

const TABLE_LENGTH = 10;
const MAX_NAME_LENGTH = 24;

export interface Profile {
  readonly id: string;
  readonly name: string;
  /** Counted from 1. This level and all before it can be played. */
  readonly highestLevel: number;
  /** The best score on each finished level. */
  readonly bestScores: ReadonlyMap<string, number>;
}

/** Oldest first and each once, so that no answer depends on the order in which files were read. */
function merged(records: readonly CaveRecord[]): CaveRecord[] {
  const byId = new Map(records.map((record) => [record.id, record]));
  return [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/** The profiles that exist, oldest first. `levels` are the levels' ids, in order. */
export function profilesOf(records: readonly CaveRecord[], levels: readonly string[]): Profile[] {
  const all = merged(records);
  const deleted = new Set(all.filter((record) => record.kind === 'deletion').map(({ profile }) => profile));
  const wins = all.filter((record) => record.kind === 'win');
  const created = all.filter((record) => record.kind === 'profile');
  return created
    .filter(({ id }) => !deleted.has(id))
    .map(({ id, name }) => {
      const bestScores = new Map<string, number>();
      for (const { profile, level, score } of wins) {
        if (profile === id) bestScores.set(level, Math.max(score, bestScores.get(level) ?? 0));
      }
      const finished = levels.findLastIndex((level) => bestScores.has(level)) + 1;
      return { id, name, highestLevel: Math.min(finished + 1, levels.length), bestScores };
    });
}

const isUnlocked = (profile: Profile, levels: readonly string[], level: string): boolean =>
  levels.slice(0, profile.highestLevel).includes(level);

/**
 * A level's best scores. On a tie the earlier stays ahead, and scores outlive their profiles.
 * A saved game can be won many times, and only its best win has a place.
 */
export function tableOf(records: readonly CaveRecord[], level: string): WinRecord[] {
  const runs = new Set<string>();
  return merged(records)
    .filter((record): record is WinRecord => record.kind === 'win' && record.level === level)
    .sort((a, b) => b.score - a.score)
    .filter(({ id, run = id }) => !runs.has(run) && runs.add(run))
    .slice(0, TABLE_LENGTH);
}

/** Later than every known record, even if the clock has been put back. */
const after = (records: readonly CaveRecord[], { id, at }: Stamp): Stamp => ({
  id,
  at: records.reduce((latest, record) => Math.max(latest, record.at + 1), Math.floor(at)),
});

/** The record of a new profile. A string says what is wrong with the name. */
export function createProfile(records: readonly CaveRecord[], typed: string, stamp: Stamp): ProfileRecord | string {
  const name = typed.normalize().replace(/\s+/g, ' ').trim();
  if (!/[^\p{Cf} ]/u.test(name)) return 'Type a name.';
  if ([...name].length > MAX_NAME_LENGTH) return `That name is too long. Use up to ${MAX_NAME_LENGTH} letters.`;
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name))
    return "That name has a character that can't be shown. Type it again.";
  const taken = profilesOf(records, []).find((profile) => profile.name.toLowerCase() === name.toLowerCase());
  if (taken) return `There is already a player called ${quoted(taken.name)}. Choose another name.`;
  return { kind: 'profile', ...after(records, stamp), name };
}

export const deleteProfile = (profile: Profile, stamp: Stamp): DeletionRecord => ({
  kind: 'deletion',
  ...after([], stamp),
  profile: profile.id,
});

export interface Attempt {
  readonly profile: Profile;
  readonly level: string;
  readonly game: Game;
  readonly run?: string;
}

/** The record of a win. Null if the game is not won, or the level is locked, as it may be for another's save. */
export function recordWin(
  records: readonly CaveRecord[],
  levels: readonly string[],
  { profile, level, game, run }: Attempt,
  stamp: Stamp,
): WinRecord | null {
  if (game.state !== 'won' || !isUnlocked(profile, levels, level)) return null;
  const { id, name } = profile;
  return { kind: 'win', ...after(records, stamp), profile: id, name, level, score: game.score, ...(run && { run }) };
}
