import type { Edits } from '../../app/common/host';
import type { JobOptions, JobRunner, JobType } from '../../app/common/jobs';
import type { MessageType } from '../../app/common/messages';
import { lazy } from '../../app/common/timing';
import type { CreateClient, ServerConnection } from './server-connection';

const EXECUTE_COMMAND = { name: 'workspace/executeCommand' };

/**
 * The extension's one way to the language server and its workers. The client library is most of the extension's
 * code, so it is loaded here, after activation, where it holds up neither a command nor a panel.
 */
export class Server implements JobRunner {
  private readonly connection: () => Promise<ServerConnection>;

  constructor(loadClient: () => Promise<CreateClient>, languages: readonly string[], inTurn: Edits['inTurn']) {
    this.connection = lazy(async () => {
      const [{ ServerConnection }, createClient] = await Promise.all([import('./server-connection'), loadClient()]);
      return new ServerConnection(createClient, languages, inTurn);
    });
  }

  async start(): Promise<void> {
    (await this.connection()).start();
  }

  async stop(): Promise<void> {
    await (await this.connection()).stop();
  }

  async execute<Argument, Result>(
    type: MessageType<Argument, Result>,
    argument: Argument,
    signal?: AbortSignal,
  ): Promise<Result> {
    return (await this.connection()).ask(({ line }) =>
      line.request<object, Result>(EXECUTE_COMMAND, { command: type.name, arguments: [argument] }, signal),
    );
  }

  async run<Input, Progress, Output>(
    type: JobType<Input, Progress, Output>,
    input: Input,
    options?: JobOptions<Progress>,
  ): Promise<Output> {
    return (await this.connection()).ask(({ jobs }) => jobs.run(type, input, options));
  }
}
