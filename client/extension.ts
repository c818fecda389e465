import type { ExtensionContext } from 'vscode';
import { EditQueue } from './common/edit-queue';
import { type CreateClient, ServerConnection } from './common/server-connection';
import { GAMES } from './games';

let server: ServerConnection | undefined;

/** Waits for nothing: the server starts in the background. */
export function start(context: ExtensionContext, createClient: CreateClient): void {
  server = new ServerConnection(
    createClient,
    GAMES.flatMap((game) => game.languages),
  );
  const services = { context, server, edits: new EditQueue() };
  for (const game of GAMES) game.activate(services);
  server.start();
}

export const deactivate = (): Promise<void> | undefined => server?.stop();
