import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Command,
} from 'vscode-languageserver';
import type { LinkedProblem } from '../../app/common/source';
import { overlaps } from '../../engine/common/text';
import { diagnosticOf, type Target } from './diagnostics';
import type { Editor } from './editor';
import type { Action } from './language';
import { spanOf } from './positions';
import { APPLY_EDIT } from './requests';

const quickFixesOf = (problem: LinkedProblem, { source, language }: Target): Action[] =>
  (problem.fixes ?? [])
    .filter((fix) => language.allows?.(source, fix) ?? true)
    .map(({ title, edits }, index) => ({
      title,
      kind: CodeActionKind.QuickFix,
      edits,
      problem,
      isPreferred: index === 0,
    }));

/** Fixes come from a fresh check, never from the diagnostics that the client sends, which may be old. */
export async function codeActions(
  target: Target,
  { range, context }: CodeActionParams,
  editor: Editor,
): Promise<(CodeAction | Command)[]> {
  const { source, language } = target;
  const span = spanOf(source, range);
  const problems = (await language.check(source)).filter((problem) => overlaps(problem.span, span));
  const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  const others = (await language.actions?.(source, span, problems, isAsked)) ?? [];
  const actions = [...problems.flatMap((problem) => quickFixesOf(problem, target)), ...others];
  const isWanted = ({ kind }: Action): boolean =>
    context.only?.some((only) => only === '' || kind === only || kind.startsWith(`${only}.`)) ?? true;
  // Every command ends in an edit that the server asks for.
  const isPossible = ({ command }: Action): boolean => !command || editor.canApply;
  const { capabilities } = editor;
  const literals = actions
    .filter((action) => isWanted(action) && isPossible(action))
    .map(({ title, kind, edits, command, problem, isPreferred }) => ({
      title,
      kind,
      command,
      isPreferred: capabilities.textDocument?.codeAction?.isPreferredSupport ? isPreferred : undefined,
      edit: edits && editor.workspaceEdit(source, edits),
      diagnostics: problem && [diagnosticOf(source, problem, capabilities)],
    }));
  if (editor.takesActionLiterals) return literals;
  return editor.canApply ? literals.flatMap(asCommand) : [];
}

/** An action with both an edit and a command has no such form. */
function asCommand({ title, edit, command }: CodeAction): Command[] {
  if (command) return edit ? [] : [command];
  return [{ title, command: APPLY_EDIT.name, arguments: [{ label: title, edit }] }];
}
