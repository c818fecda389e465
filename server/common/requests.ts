import { type Connection, ErrorCodes, ResponseError, type WorkspaceEdit } from 'vscode-languageserver';
import { answer } from '../../app/common/line';
import { messageType } from '../../app/common/messages';
import type { Configuration } from './configuration';
import type { Editor } from './editor';
import { type CommandHandler, handle } from './game';
import type { Services } from './services';

/** What a lens that only informs does, since LSP has no lens without a command. */
export const TELL = messageType<{ readonly message: string }>('kodable.server.tell');
/** A fix, for a client that takes code actions only as commands. */
export const APPLY_EDIT = messageType<{ readonly label: string; readonly edit: WorkspaceEdit }>(
  'kodable.server.applyEdit',
);

/** The commands that belong to no game. Our own client needs neither. */
export const frameCommands = (connection: Connection, editor: Editor): CommandHandler[] => [
  ...(editor.isKodableClient ? [] : [handle(TELL, ({ message }) => editor.inform(message))]),
  ...(editor.canApply && !editor.takesActionLiterals
    ? [handle(APPLY_EDIT, async (params) => void (await connection.workspace.applyEdit(params)))]
    : []),
];

export function serveCommands(
  connection: Connection,
  services: Services,
  configuration: Configuration,
  own: readonly CommandHandler[],
): void {
  connection.onExecuteCommand(async ({ command, arguments: args = [] }, token) => {
    await configuration.ready;
    const handler = own.find(({ name }) => name === command) ?? (await services.commandNamed(command));
    const argument: unknown = args[0];
    if (!handler) throw new ResponseError(ErrorCodes.InvalidParams, `There is no command called ${command}.`);
    if (typeof argument !== 'object' || argument === null) {
      throw new ResponseError(ErrorCodes.InvalidParams, `${command} takes one object, as its code action gives it.`);
    }
    return answer(token, (signal) => handler.run(argument, signal));
  });
}
