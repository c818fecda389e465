import { CodeAction, commands, type TextDocument, workspace, type WorkspaceEdit } from 'vscode';
import type { Middleware } from 'vscode-languageclient';
import type { Edits } from '../../app/common/host';
import { t } from '../../engine/common/translation';
import { inform } from './notify';

const APPLY_COMMAND = 'kodable.applyFreshEdit';

/** VS Code applies a code action's edit to whatever the text has become. As a command, it can check first. */
export class FreshEdits {
  constructor(private readonly inTurn: Edits['inTurn']) {}

  private readonly command = commands.registerCommand(
    APPLY_COMMAND,
    (document: TextDocument, version: number, edit: WorkspaceEdit) =>
      this.inTurn(async () => {
        if (!document.isClosed && document.version === version && (await workspace.applyEdit(edit))) return true;
        void inform(t('The text has changed since that fix was offered, so it was not applied.'));
        return false;
      }),
  );

  readonly provideCodeActions: Middleware['provideCodeActions'] = async (document, range, context, token, next) => {
    const { version } = document;
    const actions = await next(document, range, context, token);
    for (const action of actions ?? []) {
      if (!(action instanceof CodeAction) || !action.edit) continue;
      action.command = { title: action.title, command: APPLY_COMMAND, arguments: [document, version, action.edit] };
      action.edit = undefined;
    }
    return actions;
  };

  dispose(): void {
    this.command.dispose();
  }
}
