import { type Command, InvalidArgumentError } from 'commander';
import type { PlayerKind } from '../../engine/blocky';
import { DEFAULT_SETTINGS, MAX_PLAYERS, PLAYER_KINDS, PLAYER_KINDS_IN_WORDS, RANGES } from '../../engine/blocky';
import { quoted } from '../../engine/common/words';
import { seedOption, wholeNumber } from '../common/options';

export function addSettings(command: Command, aboutSeed: string): void {
  command
    .addOption(seedOption(aboutSeed).default(DEFAULT_SETTINGS.seed))
    .option('--depth <d>', 'how many times a block may be split', wholeNumber(...RANGES.depth), DEFAULT_SETTINGS.depth)
    .option('--turns <t>', 'the turns that each player has', wholeNumber(...RANGES.turns), DEFAULT_SETTINGS.turns);
}

/** An option's parser. */
export function playerList(text: string): PlayerKind[] {
  const names = text.trim().split(/\s*,\s*|\s+/);
  if (names.length > MAX_PLAYERS) throw new InvalidArgumentError(`A game has at most ${MAX_PLAYERS} players.`);
  return names.map((name) => {
    const kind = PLAYER_KINDS.find((known) => known === name.toLowerCase());
    if (kind) return kind;
    throw new InvalidArgumentError(`${quoted(name)} isn't a kind of player. Use ${PLAYER_KINDS_IN_WORDS}.`);
  });
}
