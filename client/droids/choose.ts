import { type QuickPickItem, QuickPickItemKind, Uri, window, workspace } from 'vscode';
import { namesIn } from '../../app/common/files';
import type { Host } from '../../app/common/host';
import { uriUnder } from '../../app/common/uri';
import { DROID_SUFFIX } from '../../app/droids/language';
import { type Choice, spareFolder } from '../../app/droids/lineup';
import { capitalised } from '../../engine/common/words';
import { STOCK, type Team } from '../../engine/droids';
import { askToPick } from '../common/ask';

/** With no choice, an item asks for a file. */
type Item = QuickPickItem & { readonly choice?: Choice };

const MOST_FILES = 500;

const heading = (label: string): Item => ({ label, kind: QuickPickItemKind.Separator });

/** A name must not be read as an icon. */
const fileItem = (file: string, name: string): Item => ({
  label: `$(file) ${name.replaceAll('$(', '\\$(')}`,
  choice: { file },
});

async function itemsOf(host: Host): Promise<Item[]> {
  const spare = spareFolder(host);
  const [found, kept] = await Promise.all([
    workspace.findFiles(`**/*${DROID_SUFFIX}`, undefined, MOST_FILES).then(undefined, (): Uri[] => []),
    namesIn(host.files, spare, DROID_SUFFIX),
  ]);
  const files = [
    ...found.map((uri) => fileItem(uri.toString(), workspace.asRelativePath(uri))),
    ...kept.map((name) => fileItem(uriUnder(spare, name), name)),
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

export async function askForProgram(host: Host, team: Team): Promise<Choice | undefined> {
  const title = `Choose the ${team} team's program`;
  const item = await askToPick(itemsOf(host), { title, matchOnDescription: true });
  if (!item || item.choice) return item?.choice;
  const [uri] = (await window.showOpenDialog({ title, filters: { 'DroidCo programs': ['droid'] } })) ?? [];
  return uri && { file: uri.toString() };
}
