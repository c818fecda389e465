import { fileNameOf } from '../../app/common/uri';
import type { CommandHandler, GameService, ServerGame, ServerHost } from './game';
import type { Language } from './language';

/** Finds the game for a document or a command, and loads it the first time. */
export class Services {
  private readonly loaded = new Map<ServerGame, Promise<GameService>>();

  constructor(
    private readonly games: readonly ServerGame[],
    private readonly host: ServerHost,
  ) {}

  async languageOf(uri: string, languageId: string): Promise<Language | undefined> {
    const name = fileNameOf(uri).toLowerCase();
    const known = this.games.flatMap((game) =>
      Object.entries(game.suffixes).map(([id, suffixes]) => ({ game, id, suffixes })),
    );
    const match =
      known.find(({ id }) => id === languageId) ??
      known.find(({ suffixes }) => suffixes.some((suffix) => name.endsWith(suffix)));
    return match && (await this.serviceOf(match.game)).languages[match.id];
  }

  async commandNamed(name: string): Promise<CommandHandler | undefined> {
    const isNamed = (command: { name: string }): boolean => command.name === name;
    const game = this.games.find(({ commands }) => commands?.some(isNamed));
    return game && (await this.serviceOf(game)).commands?.find(isNamed);
  }

  all(): Promise<GameService[]> {
    return Promise.all(this.games.map((game) => this.serviceOf(game)));
  }

  private serviceOf(game: ServerGame): Promise<GameService> {
    const service = this.loaded.get(game) ?? game.load().then(({ createService }) => createService(this.host));
    this.loaded.set(game, service);
    return service;
  }
}
