import { type CodeAction, CodeActionKind, type CodeActionParams, CodeActionTriggerKind } from 'vscode-languageserver';
import type { LinkedProblem } from '../../app/common/source';
import { overlaps } from '../../engine/common/text';
import { diagnosticOf, type Target } from './diagnostics';
import type { Editor } from './editor';
import type { Action } from './language';
import { spanOf } from './positions';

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
): Promise<CodeAction[]> {
  const { source, language } = target;
  const span = spanOf(source, range);
  const problems = (await language.check(source)).filter((problem) => overlaps(problem.span, span));
  const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  const others = (await language.actions?.(source, span, problems, isAsked)) ?? [];
  const actions = [...problems.flatMap((problem) => quickFixesOf(problem, target)), ...others];
  const isWanted = ({ kind }: Action): boolean =>
    context.only?.some((only) => only === '' || kind === only || kind.startsWith(`${only}.`)) ?? true;
  return actions.filter(isWanted).map(({ title, kind, edits, command, problem, isPreferred }) => ({
    title,
    kind,
    command,
    isPreferred,
    edit: edits && editor.workspaceEdit(source, edits),
    diagnostics: problem && [diagnosticOf(source, problem)],
  }));
}
