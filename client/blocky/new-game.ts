import { Uri, workspace } from 'vscode';
import { BLOCKY_LANGUAGE } from '../../app/blocky/language';
import { type Ask, newGame, type Row } from '../../app/blocky/new-game';
import type { Host } from '../../app/common/host';
import { askToType, askWithSuggestion } from '../common/ask';
import { showDocument } from '../common/documents';
import type { Panels } from '../common/panels/panels';

const title = 'New Blocky game';

const ask: Ask = {
  type: (prompt, value, validateInput) => askToType({ title, prompt, value, validateInput }),
  async choose<Value>(placeholder: string, rows: readonly Row<Value>[], first?: Value) {
    const items = rows.map((row) => ({ ...row, label: row.icon ? `$(${row.icon}) ${row.label}` : row.label }));
    const suggested = items.find(({ value }) => value === first);
    return (await askWithSuggestion(items, suggested, { title, placeholder }))?.value;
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
