import type { ExtensionContext } from 'vscode';
import { EditQueue } from './common/edit-queue';
import { reportFailure } from './common/notify';
import { Server } from './common/server';
import type { CreateClient } from './common/server-connection';
import { GAMES } from './games';

let server: Server | undefined;

/** Only registers. The server starts in the background. */
export function start(context: ExtensionContext, loadClient: () => Promise<CreateClient>): void {
  server = new Server(
    loadClient,
    GAMES.flatMap((game) => game.languages),
  );
  const services = { context, server, edits: new EditQueue() };
  for (const game of GAMES) game.activate(services);
  setTimeout(() => void services.server.start().catch(reportFailure), 0);
}

export const deactivate = (): Promise<void> | undefined => server?.stop();
