import type { Edits } from '../../app/common/host';
import type { JobRunner } from '../../app/common/jobs';
import type { MessageType } from '../../app/common/messages';
import { lazy } from '../../app/common/timing';
import type { CreateClient, ServerConnection } from './server-connection';

const EXECUTE_COMMAND = { name: 'workspace/executeCommand' };

export interface Server extends JobRunner {
  readonly connection: () => Promise<ServerConnection>;
  execute<Params, Result>(type: MessageType<Params, Result>, params: Params, signal?: AbortSignal): Promise<Result>;
}

/** The client library is most of the extension's code, so it loads after activation, where it holds up nothing. */
export function serverOf(load: () => Promise<CreateClient>, languages: string[], inTurn: Edits['inTurn']): Server {
  const connection = lazy(async () => {
    const [{ ServerConnection }, createClient] = await Promise.all([import('./server-connection'), load()]);
    return new ServerConnection(createClient, languages, inTurn);
  });
  return {
    connection,
    run: async (...job) => (await connection()).ask(({ jobs }) => jobs.run(...job)),
    execute: async ({ name: command }, params, signal) =>
      (await connection()).ask(({ line }) => line.request(EXECUTE_COMMAND, { command, arguments: [params] }, signal)),
  };
}
