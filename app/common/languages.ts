import { ENGLISH } from '../../engine/common/translation';

/** The other games stay English, in their panels, their commands and their jobs. */
export const isTranslated = (game: string): boolean => game === 'kodable';

/** In dist/locales/, beside a file for each language. It lists their codes. */
export const LANGUAGE_INDEX = 'index.json';

/** Spares a host whose reader wants English from reading anything. */
export const isEnglish = (tag: string): boolean => /^(en|c|posix)([-_.@]|$)/i.test(tag);

/** Takes a browser's `es-MX` or a system's `zh_CN.UTF-8`. Null if it is neither. */
function localeOf(tag: string): Intl.Locale | null {
  try {
    return new Intl.Locale(
      tag
        .trim()
        .replace(/[.@].*/, '')
        .replaceAll('_', '-'),
    ).maximize();
  } catch {
    return null;
  }
}

/** The first wanted language that is English or on offer. Another region will do, but not another script. */
export function matchLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  for (const tag of wanted) {
    if (isEnglish(tag)) return ENGLISH.language;
    const { language, script, region } = localeOf(tag) ?? {};
    const readable = offered.filter(
      (code) => localeOf(code)?.language === language && localeOf(code)?.script === script,
    );
    const match = readable.find((code) => localeOf(code)?.region === region) ?? readable.at(0);
    if (match) return match;
  }
  return undefined;
}

/** The id of the element in which a panel's page holds its translation. */
export const TRANSLATION_ELEMENT = 'translation';

/** JSON that a page carries, and does not run. */
export const dataElement = (id: string, json: string): string =>
  `<script type="application/json" id="${id}">${json.replaceAll('<', '\\u003c')}</script>`;
