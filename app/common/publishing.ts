import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Problem } from '../../engine/common/problem';
import { printable } from '../../engine/common/words';
import { type Bundle, pageOf, type Publication, PUBLICATION_ELEMENT, readPublication } from './publication';

/** The problems of one file. */
export interface FileProblems {
  readonly uri: string;
  readonly text: string;
  readonly problems: readonly Problem[];
}

/** What a game makes of its files. With an error in any of them, nothing is published. */
export interface Draft {
  readonly publication: Publication | null;
  /** How many lessons or levels. */
  readonly count: number;
  readonly found: readonly FileProblems[];
}

/** From names alone, so that it outlasts changes to the lessons and is the same on any machine. */
export const idOf = (name: string, title: string): string => `${name}/${title}`.normalize();

const PAGE = 'index.html';

/** The bytes of the page, or of the SCORM 1.2 package that holds it. */
export function packed(bundle: Bundle, publication: Publication): Uint8Array {
  const page = strToU8(pageOf(bundle, publication));
  return publication.isScorm ? zipSync({ 'imsmanifest.xml': strToU8(manifestOf(publication)), [PAGE]: page }) : page;
}

const CARRIED = new RegExp(`<script type="application/json" id="${PUBLICATION_ELEMENT}">([^<]*)`);

/** Null for a file that `packed` did not make. Its id is null if this release cannot read it. */
export function earlierEdition(bytes: Uint8Array, isScorm: boolean): { readonly id: string | null } | null {
  try {
    const page = isScorm ? unzipSync(bytes, { filter: ({ name }) => name === PAGE })[PAGE] : bytes;
    const carried = CARRIED.exec(strFromU8(page))?.[1];
    return carried?.startsWith('{"format":"kodable-') ? { id: readPublication(carried).value?.id ?? null } : null;
  } catch {
    return null;
  }
}

/** The most that SCORM 1.2 allows. */
const LONGEST_TITLE = 200;

function manifestOf({ id, title }: Publication): string {
  const text = [...printable(title)].slice(0, LONGEST_TITLE).join('');
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  // A platform keeps pupils' work through an update only if the identifiers stay the same.
  const name = [...strToU8(id)].reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="kodable-${name}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped}</title>
      <item identifier="lessons" identifierref="page">
        <title>${escaped}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
