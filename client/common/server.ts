import type { JobOptions, JobRunner, JobType } from '../../protocol/jobs';
import type { CommandType } from '../../protocol/server';
import { lazy } from './commands';
import type { CreateClient, ServerConnection } from './server-connection';

/**
 * The extension's one way to the language server and its workers. The client library is most of the extension's
 * code, so it is loaded here, after activation, where it holds up neither a command nor a panel.
 */
export class Server implements JobRunner {
  private readonly connection: () => Promise<ServerConnection>;

  constructor(loadClient: () => Promise<CreateClient>, languages: readonly string[]) {
    this.connection = lazy(async () => {
      const [{ ServerConnection }, createClient] = await Promise.all([import('./server-connection'), loadClient()]);
      return new ServerConnection(createClient, languages);
    });
  }

  async start(): Promise<void> {
    (await this.connection()).start();
  }

  async stop(): Promise<void> {
    await (await this.connection()).stop();
  }

  async execute<Argument, Result>(
    type: CommandType<Argument, Result>,
    argument: Argument,
    signal?: AbortSignal,
  ): Promise<Result> {
    return (await this.connection()).execute(type, argument, signal);
  }

  async run<Input, Progress, Output>(
    type: JobType<Input, Progress, Output>,
    input: Input,
    options?: JobOptions<Progress>,
  ): Promise<Output> {
    return (await this.connection()).run(type, input, options);
  }
}
