import { commands, Uri, window } from 'vscode';
import { reportFailure } from './notify';
import type { Services } from './services';

/** Registers a command whose failure reaches the user as a plain message. */
export function addCommand<Args extends unknown[]>(
  services: Services,
  id: string,
  run: (...args: Args) => unknown,
): void {
  const command = commands.registerCommand(id, async (...args: Args) => {
    try {
      return await run(...args);
    } catch (error) {
      reportFailure(error);
      return undefined;
    }
  });
  services.context.subscriptions.push(command);
}

/** The file that a command is for. Menus pass a Uri, lenses a string, and the palette nothing. */
export function uriFrom(argument: unknown, languages: readonly string[]): Uri | undefined {
  if (argument instanceof Uri) return argument;
  if (typeof argument === 'string') return Uri.parse(argument);
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  return editors.find((editor) => editor && languages.includes(editor.document.languageId))?.document.uri;
}

/** As `uriFrom`, for a command that cannot do without. `advice` says what to open. */
export function requireUri(argument: unknown, languages: readonly string[], advice: string): Uri {
  const uri = uriFrom(argument, languages);
  if (!uri) throw new Error(advice);
  return uri;
}
