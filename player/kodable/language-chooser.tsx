import type { JSX } from 'preact';
import { currentTranslation, t } from '../../engine/common/translation';
import { Icon } from '../../panels/common/controls';
import type { PageLanguage } from '../common/language';

/** A globe, with each language under its own name. The list is the device's own, and lies unseen over the button. */
export function LanguageChooser({ language }: { language: PageLanguage }): JSX.Element | null {
  const { choices } = language;
  const chosen = currentTranslation().language;
  return choices.length < 2 ? null : (
    <span class="button language">
      <Icon name="globe" />
      <span class="label" aria-hidden="true">
        {choices.find((each) => each.language === chosen)?.name}
      </span>
      <select
        aria-label={t('Language')}
        value={chosen}
        onChange={(event) => language.choose(event.currentTarget.value)}
      >
        {choices.map((each) => (
          <option key={each.language} value={each.language} lang={each.language}>
            {each.name}
          </option>
        ))}
      </select>
    </span>
  );
}
