import type { ExtensionContext } from 'vscode';
import type { Host } from '../../app/common/host';
import type { Server } from './server';

/** All that a game's part of the extension may use. */
export interface Services {
  readonly context: ExtensionContext;
  readonly server: Server;
  readonly host: Host;
}

/** The little that the extension loads of a game at start-up. All else is imported when it is first used. */
export interface ClientGame {
  readonly languages: readonly string[];
  readonly activate: (services: Services) => void;
}
