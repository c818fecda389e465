// A question stays open until it is answered or Esc is pressed. VS Code gives a panel or the walkthrough the focus a
// second time, a moment after the first, which would otherwise close a list that had just opened.
import { type InputBoxOptions, type QuickPickItem, type QuickPickOptions, window } from 'vscode';

const STAYS_OPEN = { ignoreFocusOut: true };

export const askToType = (options: InputBoxOptions): Thenable<string | undefined> =>
  window.showInputBox({ ...options, ...STAYS_OPEN });

export const askToPick = <Item extends QuickPickItem>(
  items: readonly Item[] | Thenable<readonly Item[]>,
  options: QuickPickOptions,
): Thenable<Item | undefined> => window.showQuickPick(items, { ...options, ...STAYS_OPEN });

/** As `askToPick`, where Enter alone takes the suggested item. */
export function askWithSuggestion<Item extends QuickPickItem>(
  items: readonly Item[],
  suggested: Item | undefined,
  heading: { title: string; placeholder: string },
): Promise<Item | undefined> {
  const list = Object.assign(window.createQuickPick<Item>(), heading, STAYS_OPEN, { items });
  if (suggested) list.activeItems = [suggested];
  return new Promise<Item | undefined>((resolve) => {
    list.onDidAccept(() => list.selectedItems.length > 0 && resolve(list.selectedItems[0]));
    list.onDidHide(() => resolve(undefined));
    list.show();
  }).finally(() => list.dispose());
}
