import type { Source } from '../../app/common/source';
import { START_OF_TEXT } from '../../engine/common/text';
import type { ServerHost } from '../common/game';
import type { Lens } from '../common/language';

// VS Code swallows a plain space after an icon.
export const PREVIEW_LINK = { title: '$(open-preview)\u00a0Preview', command: 'kodable.showPreview' };
export const HINT_LINK = { title: '$(lightbulb)\u00a0Hint', command: 'kodable.hint' };

/** A summary above the first line. Only our own client has the commands for the links beside it. */
export function topLenses(
  { editor }: ServerHost,
  { uri }: Source,
  summary: string,
  links: readonly Pick<Lens, 'title' | 'command'>[],
): Lens[] {
  const lenses = [{ title: summary }, ...(editor.isKodableClient ? links : [])];
  return lenses.map((lens) => ({ ...lens, span: START_OF_TEXT, arguments: [uri] }));
}
