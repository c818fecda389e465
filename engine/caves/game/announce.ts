import { counted } from '../../common/words';
import { colourOf, isDoor, Tile, TILES } from '../cave/tiles';
import type { GameEvent, Killer } from './events';
import type { Game } from './game';

const DEATHS: Readonly<Record<Killer, string>> = {
  boulder: 'A boulder fell on you.',
  diamond: 'A diamond fell on you.',
  explosion: 'You were caught in an explosion.',
  butterfly: 'A butterfly caught you.',
  firefly: 'A firefly caught you.',
  frog: 'A frog caught you.',
};

const stillNeeded = (game: Game): string => counted(game.cave.settings.diamonds - game.diamonds, 'more diamond');

/** An event of the latest tick in words, or null for one too small to mention. */
export function announce(game: Game, event: GameEvent): string | null {
  switch (event.kind) {
    case 'diamond':
      return game.isExitOpen ? 'You got a diamond.' : `You got a diamond. Find ${stillNeeded(game)}.`;
    case 'key':
      return `You got a ${event.colour} key.`;
    case 'door-opened':
      return `You opened the ${event.colour} door.`;
    case 'exit-opened':
      return 'The exit is open!';
    case 'blocked':
      if (event.tile === Tile.Exit) return `The exit needs ${stillNeeded(game)}.`;
      return isDoor(event.tile) ? `This door needs a ${colourOf(event.tile)} key.` : null;
    case 'exploded':
      return `A ${TILES[event.tile].name} exploded.`;
    case 'dissolved':
      return `An amoeba swallowed a ${TILES[event.tile].name}.`;
    case 'amoeba-turned':
      return `An amoeba turned into ${counted(event.count, TILES[event.tile].name)}.`;
    case 'died':
      return DEATHS[event.killer];
    case 'won':
    case 'out-of-time':
      return verdictOf(game);
    default:
      return null;
  }
}

/** How a game stands. The last tick's events, if given, let it say how the player died. */
export function verdictOf(game: Game, events: readonly GameEvent[] = []): string {
  switch (game.state) {
    case 'won':
      return `You got out with ${counted(game.score, 'point')}!`;
    case 'dead': {
      const death = events.find((event) => event.kind === 'died');
      return death ? DEATHS[death.killer] : "You didn't make it out.";
    }
    case 'out-of-time':
      return 'The time ran out.';
    case 'playing':
      return `You are still in the cave. The exit ${game.isExitOpen ? 'is open' : `needs ${stillNeeded(game)}`}.`;
  }
}
