import { CompletionItemKind } from 'vscode-languageserver';
import { isPassedOver } from '../../app/common/folder-walk';
import type { Source } from '../../app/common/source';
import { resolveFrom } from '../../app/common/uri';
import { levelOf } from '../../app/kodable/level';
import { COLOURS, coloursOn, type CursorPlace, placeAt, suggest, type Suggestion } from '../../engine/kodable';
import type { Completion } from '../common/language';
import type { Workspace } from '../common/workspace';

const KINDS: Readonly<Record<Suggestion['kind'], CompletionItemKind>> = {
  direction: CompletionItemKind.EnumMember,
  colour: CompletionItemKind.Color,
  count: CompletionItemKind.Value,
  keyword: CompletionItemKind.Keyword,
  call: CompletionItemKind.Function,
};

/** Maps are often kept as plain text, or saved from a spreadsheet. */
const MAP_NAME = /\.(map|txt|csv)$/i;

export async function completionsAt(workspace: Workspace, source: Source, offset: number): Promise<Completion[]> {
  const place = placeAt(source.text, offset);
  if (!place) return [];
  if (place.slot === 'path') return pathsAt(workspace, source, place);
  const { program, mapFile } = await levelOf(workspace, source);
  const suggestions = suggest(place, program, mapFile ? coloursOn(mapFile.map) : COLOURS);
  return suggestions.map((suggestion) => ({ ...suggestion, kind: KINDS[suggestion.kind], span: place.span }));
}

async function pathsAt(
  workspace: Workspace,
  source: Source,
  { span, folder, isQuoted }: Extract<CursorPlace, { slot: 'path' }>,
): Promise<Completion[]> {
  const uri = resolveFrom(source.uri, folder || '.', workspace.folders[0]);
  const entries = uri === null ? [] : await workspace.list(uri);
  return entries
    .filter(({ name, isFolder }) => !isPassedOver(name) && (isFolder || MAP_NAME.test(name)))
    .sort((a, b) => Number(a.isFolder) - Number(b.isFolder) || a.name.localeCompare(b.name, 'en', { numeric: true }))
    .map(({ name, isFolder }) => {
      const label = isFolder ? `${name}/` : name;
      const kind = isFolder ? CompletionItemKind.Folder : CompletionItemKind.File;
      return { label, kind, span, text: isQuoted ? label : `"${label}"` };
    });
}
