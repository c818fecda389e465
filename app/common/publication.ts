import {
  ensure,
  fieldsOf,
  type Format,
  oneOf,
  readDocument,
  type Reading,
  someText,
} from '../../engine/common/stored-document';
import { ENGLISH, t } from '../../engine/common/translation';
import { dataElement } from './languages';

const KINDS = ['kodable', 'sokoban'] as const;

/** What a published page carries. */
export interface Publication {
  /** Names the bundle that plays it: dist/player/KIND.js and KIND.css. One map is a course of one lesson. */
  readonly kind: (typeof KINDS)[number];
  /** Work is kept under this, so it must stay the same when lessons change, and differ between courses. */
  readonly id: string;
  readonly title: string;
  /** The page is in a SCORM package, so it looks for a learning platform. */
  readonly isScorm?: boolean;
  /** The page opens in this language, and not the browser's, until the reader chooses one. */
  readonly language?: string;
  /** Texts by their paths within the course's folder, with forward slashes. */
  readonly files: Readonly<Record<string, string>>;
}

export interface Bundle {
  readonly script: string;
  readonly style: string;
  /** The JSON of its packed translations, if the game has any. */
  readonly languages?: string;
}

const FORMAT: Format = { name: 'kodable-publication', version: 1, noun: 'page' };

/** The id of the element that holds the publication. */
export const PUBLICATION_ELEMENT = 'publication';
export const LANGUAGES_ELEMENT = 'languages';

/** The page runs its own script, also as a worker, and can reach nothing else. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' blob:",
  "style-src 'unsafe-inline'",
  'font-src data:',
  'img-src data: blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const asText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** One page that needs no other file. */
export function pageOf({ script, style, languages }: Bundle, publication: Publication): string {
  const data = JSON.stringify({ format: FORMAT.name, version: FORMAT.version, ...publication });
  return `<!DOCTYPE html>
<html lang="${publication.language ?? ENGLISH.language}">
<meta charset="utf-8">
<meta name="generator" content="${FORMAT.name}">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asText(publication.title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<body>
<noscript>${asText(t('This page needs JavaScript. Open it in a browser, such as Safari or Chrome.'))}</noscript>
${dataElement(PUBLICATION_ELEMENT, data)}
${languages ? dataElement(LANGUAGES_ELEMENT, languages) : ''}
<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3c')}</script>
</body>
</html>
`;
}

/** Reads the text of the page's publication element. */
export const readPublication = (text: string): Reading<Publication> =>
  readDocument(FORMAT, text, ({ kind, id, title, isScorm, language, files }) => {
    const texts = fieldsOf(files, 'files');
    ensure(
      Object.values(texts).every((each) => typeof each === 'string'),
      'files',
    );
    return {
      kind: oneOf(kind, 'kind', KINDS),
      id: someText(id, 'id'),
      title: someText(title, 'title'),
      ...(isScorm === true && { isScorm }),
      ...(typeof language === 'string' && { language }),
      files: texts as Publication['files'],
    };
  });
