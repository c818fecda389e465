import { type ExtensionContext, type QuickPickItem, QuickPickItemKind, Uri, window, workspace } from 'vscode';
import { capitalised } from '../../engine/common/words';
import type { Team } from '../../engine/droids/match/arena';
import { STOCK } from '../../engine/droids/stock';
import { DROID_SUFFIX } from '../../protocol/droids/language';
import { listFolder } from '../common/files';
import type { Choice } from './lineup';
import { spareFolder } from './program-files';

/** With no choice, an item asks for a file. */
type Item = QuickPickItem & { readonly choice?: Choice };

const MOST_FILES = 500;

const heading = (label: string): Item => ({ label, kind: QuickPickItemKind.Separator });

/** A name must not be read as an icon. */
const fileItem = (uri: Uri, name: string): Item => ({
  label: `$(file) ${name.replaceAll('$(', '\\$(')}`,
  choice: { file: uri.toString() },
});

async function itemsOf(context: ExtensionContext): Promise<Item[]> {
  const spare = spareFolder(context);
  const [found, kept] = await Promise.all([
    workspace.findFiles(`**/*${DROID_SUFFIX}`, undefined, MOST_FILES).then(undefined, (): Uri[] => []),
    listFolder(spare),
  ]);
  const files = [
    ...found.map((uri) => fileItem(uri, workspace.asRelativePath(uri))),
    ...kept
      .filter(({ name }) => name.endsWith(DROID_SUFFIX))
      .map(({ name }) => fileItem(Uri.joinPath(spare, name), name)),
  ];
  return [
    { label: '$(add) New program', description: 'build it from buttons', choice: {} },
    heading('stock opponents'),
    ...STOCK.map(({ name, strength, habit }) => ({
      label: `$(hubot) ${capitalised(name)}`,
      description: `${strength} · ${habit}`,
      choice: { stock: name },
    })),
    heading('your files'),
    ...files.sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true })),
    { label: '$(folder-opened) Another file…' },
  ];
}

export async function askForProgram(context: ExtensionContext, team: Team): Promise<Choice | undefined> {
  const title = `Choose the ${team} team's program`;
  const item = await window.showQuickPick(itemsOf(context), { title, matchOnDescription: true });
  if (!item || item.choice) return item?.choice;
  const [uri] = (await window.showOpenDialog({ title, filters: { 'DroidCo programs': ['droid'] } })) ?? [];
  return uri && { file: uri.toString() };
}
