import { Uri, window, workspace } from 'vscode';
import { BLOCKY_LANGUAGE } from '../../app/blocky/language';
import { type Ask, newGame, type Row } from '../../app/blocky/new-game';
import type { Host } from '../../app/common/host';
import { showDocument } from '../common/documents';
import type { Panels } from '../common/panels/panels';

const FORM = { title: 'New Blocky game', ignoreFocusOut: true };

const ask: Ask = {
  type: (prompt, value, validateInput) => window.showInputBox({ ...FORM, prompt, value, validateInput }),
  choose<Value>(placeholder: string, rows: readonly Row<Value>[], first?: Value) {
    const items = rows.map((row) => ({ ...row, label: row.icon ? `$(${row.icon}) ${row.label}` : row.label }));
    const list = Object.assign(window.createQuickPick<Row<Value>>(), FORM, { placeholder, items });
    list.activeItems = [items.find(({ value }) => value === first) ?? items[0]];
    return new Promise<Value | undefined>((resolve) => {
      list.onDidAccept(() => list.selectedItems.length > 0 && resolve(list.selectedItems[0].value));
      list.onDidHide(() => resolve(undefined));
      list.show();
    }).finally(() => list.dispose());
  },
};

export async function showNewGame(host: Host, panels: Panels): Promise<void> {
  const game = await newGame(host, ask);
  if (!game) return;
  const unsaved = { language: BLOCKY_LANGUAGE, content: game.text };
  const uri = game.uri ?? (await workspace.openTextDocument(unsaved)).uri.toString();
  await showDocument(Uri.parse(uri), panels.column);
  await panels.show(uri, { takeFocus: true });
}
