import { type Connection, ErrorCodes, ResponseError } from 'vscode-languageserver';
import { answer } from '../../app/common/line';
import type { Configuration } from './configuration';
import type { Services } from './services';

export function serveCommands(connection: Connection, services: Services, configuration: Configuration): void {
  connection.onExecuteCommand(async ({ command, arguments: args = [] }, token) => {
    await configuration.ready;
    const handler = await services.commandNamed(command);
    const argument: unknown = args[0];
    if (!handler) throw new ResponseError(ErrorCodes.InvalidParams, `There is no command called ${command}.`);
    if (typeof argument !== 'object' || argument === null) {
      throw new ResponseError(ErrorCodes.InvalidParams, `${command} takes one object, as its code action gives it.`);
    }
    return answer(token, (signal) => handler.run(argument, signal));
  });
}
