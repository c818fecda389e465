import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { Problem } from '../../common/problem';
import { type Span, START_OF_TEXT, textOf } from '../../common/text';
import { type CollectionDraft, type LevelDraft, type Line, MAX_LEVELS, overLimit, refused } from './draft';

/** The whole tree is held in memory. */
const MAX_TAGS = 1_000_000;

export const isXml = (text: string): boolean => /^\s*<(?:\?xml|!--|!DOCTYPE|SokobanLevels|LevelCollection)/i.test(text);

const childrenOf = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);

const oneLine = (text = ''): string | null => text.replace(/\s+/g, ' ').trim() || null;

/** Reads the XML form, `.slc`. */
export function draftOfXml(text: string): CollectionDraft {
  const opening = /<(?!\/)/g;
  for (let tags = 1; opening.test(text); tags++) if (tags > MAX_TAGS) return overLimit(MAX_TAGS, 'tags', START_OF_TEXT);
  // XML allows nothing before its declaration, but a pasted file often has a blank line there.
  const skipped = text.indexOf('<');
  const spanOf = ({ start, end }: Span): Span => ({
    start: start + skipped,
    end: Math.min(end + skipped, text.length),
  });
  const rowOf = (row: XmlElement): Line => {
    const span = spanOf(row.children.at(0) ?? row);
    return { ...span, text: row.text, isEscaped: textOf(text, span) !== row.text };
  };
  const levelOf = (level: XmlElement, author: string | null): LevelDraft => {
    const span = spanOf(level);
    const tag = { start: span.start, end: span.start + '<Level'.length };
    const all = childrenOf(level, 'L').map(rowOf);
    const hasTiles = (row: Line): boolean => /[^-_\s]/.test(row.text);
    const rows = all.slice(all.findIndex(hasTiles), all.findLastIndex(hasTiles) + 1);
    const title = oneLine(level.attributes.Id);
    return {
      rows: rows.length > 0 ? rows : [{ ...tag, text: '' }],
      title: title === null ? null : { text: title, span: tag },
      author: oneLine(level.attributes.Copyright) ?? author,
      moves: [],
      span,
    };
  };
  try {
    // The library copies a text for each carriage return in it. This keeps the offsets.
    const xml = text.slice(skipped).replaceAll('\r', '\n');
    const { root } = parseXml(xml, { includeOffsets: true, ignoreUndefinedEntities: true });
    const sets = root ? [root, ...childrenOf(root, 'LevelCollection')] : [];
    const authors = sets.map((set) => oneLine(set.attributes.Copyright));
    const levels = sets.flatMap((set, at) => childrenOf(set, 'Level').map((level) => levelOf(level, authors[at])));
    if (levels.length > MAX_LEVELS) return overLimit(MAX_LEVELS, 'levels', START_OF_TEXT);
    if (!root || levels.length === 0) {
      const message =
        'There is no Sokoban level here. Each one is a <Level> in a <LevelCollection>, with an <L> a row.';
      return refused({ code: 'no-levels', severity: 'error', message, span: START_OF_TEXT });
    }
    const title = oneLine(childrenOf(root, 'Title').at(0)?.text);
    return { title, author: authors[0] ?? authors.at(1) ?? null, levels, problem: lostLetter(text) };
  } catch (error) {
    if (error instanceof RangeError) return refused(damage('Its tags are nested too deeply.', START_OF_TEXT));
    if (!(error instanceof XmlError)) throw error;
    // The library counts whole characters, and spans count UTF-16 units.
    let start = skipped;
    for (let count = 0; count < error.pos; count++) start += (text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
    return refused(damage(adviceFor(error), { start, end: Math.min(start + 1, text.length) }));
  }
}

function damage(advice: string, span: Span): Problem {
  return { code: 'bad-xml', severity: 'error', message: `This file's XML is damaged. ${advice}`, span };
}

function adviceFor({ message }: XmlError): string {
  const [reason] = message.split(' (line ', 1);
  const unclosed = /^Missing end tag for element (.{1,40})/.exec(reason)?.[1];
  if (unclosed) return `A <${unclosed}> is still open here. Close it with </${unclosed}>.`;
  if (/reference/.test(reason)) return 'Write an & as &amp;.';
  if (/^Unclosed (start|end) tag/.test(reason)) return 'A tag needs its > here.';
  if (/^Attribute value|^Unclosed attribute|^Unescaped/.test(reason)) return 'Put a " at each end of the value.';
  return `${reason.slice(0, 100)}.`;
}

/** Editors open a file as UTF-8 whatever it declares, and saving it then spoils its accents for good. */
function lostLetter(text: string): Problem | undefined {
  const declared = /^\s*<\?xml[^>]*encoding=["']((?!utf)[\w-]{1,40})/i.exec(text)?.[1];
  const start = text.indexOf('\uFFFD');
  if (!declared || start < 0) return undefined;
  const message = `A letter can't be read here. Before you save, reopen the file with the encoding ${declared}.`;
  return { code: 'wrong-encoding', severity: 'warning', message, span: { start, end: start + 1 } };
}
