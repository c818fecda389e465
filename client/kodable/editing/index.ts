import { type TextDocument, workspace } from 'vscode';
import { lazy } from '../../../app/common/timing';
import { MAP_LANGUAGE } from '../../../app/kodable/language';
import type { Services } from '../../common/services';

/** Tints maps, and hands back files that only share their suffix. Neither loads before a map is opened. */
export function activateEditing({ context }: Services): void {
  const load = lazy(async () => {
    const [{ Tints }, { handBack }] = await Promise.all([import('./tints'), import('./hand-back')]);
    context.subscriptions.push(new Tints());
    return handBack;
  });
  const onOpen = (document: TextDocument): void => {
    if (document.languageId === MAP_LANGUAGE) void load().then((handBack) => handBack(document));
  };
  context.subscriptions.push(workspace.onDidOpenTextDocument(onOpen));
  workspace.textDocuments.forEach(onOpen);
}
