import type { Source } from '../../app/common/source';
import { START_OF_TEXT } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import type { Lens } from '../common/language';

type Link = Pick<Lens, 'title' | 'command'>;

// VS Code swallows a plain space after an icon.
export const previewLink = (): Link => ({
  title: `$(open-preview)\u00a0${t('Preview')}`,
  command: 'kodable.showPreview',
});
export const hintLink = (): Link => ({ title: `$(lightbulb)\u00a0${t('Hint')}`, command: 'kodable.hint' });

/** A summary above the first line, with links beside it. */
export function topLenses({ uri }: Source, summary: string, links: readonly Link[]): Lens[] {
  const lenses = [{ title: summary }, ...links];
  return lenses.map((lens) => ({ ...lens, span: START_OF_TEXT, arguments: [uri] }));
}
