import { env, type ExtensionContext } from 'vscode';
import { isEnglish } from '../app/common/languages';
import { editQueue } from '../app/common/timing';
import { createHost } from './common/host';
import { reportFailure } from './common/notify';
import { unlockWhenEmpty } from './common/panels/panels';
import { type Server, serverOf } from './common/server';
import type { CreateClient } from './common/server-connection';
import { GAMES } from './games';

let server: Server | undefined;

/** Only registers. The server starts in the background. */
export async function start(context: ExtensionContext, loadClient: () => Promise<CreateClient>): Promise<void> {
  if (!isEnglish(env.language)) await (await import('./common/translation')).followEditorLanguage(context.extensionUri);
  const inTurn = editQueue();
  const languages = GAMES.flatMap((game) => game.languages);
  server = serverOf(loadClient, languages, inTurn);
  const services = { context, server, host: createHost(context, server, inTurn) };
  context.subscriptions.push(unlockWhenEmpty());
  for (const game of GAMES) game.activate(services);
  setTimeout(() => void services.server.connection().then((it) => it.start(), reportFailure), 0);
}

export const deactivate = async (): Promise<void> => (await server?.connection())?.stop();
