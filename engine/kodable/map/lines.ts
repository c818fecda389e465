import { fix, type ProblemList } from '../../common/problem';
import { insert, lineEndingOf, linesOf, replace, type Span, textOf, withPlainDigits } from '../../common/text';
import { t } from '../../common/translation';
import { quoted } from '../../common/words';
import type { MapHeader } from './map';
import { TILE_LETTERS } from './tiles';

export interface MapLines extends MapHeader {
  /** The stretches of text that hold a row each. */
  readonly rows: readonly Span[];
  readonly boxLimitSpan: Span | null;
}

/** Sorts a map's text into rows and comments. Stops once there are more than `maxRows` rows. */
export function readLines(text: string, maxRows: number, problems: ProblemList): MapLines {
  const rows: Span[] = [];
  let title: string | null = null;
  let boxLimit: number | null = null;
  let boxLimitSpan: Span | null = null;

  for (const line of linesOf(text)) {
    if (rows.length > maxRows || problems.isFull) break;
    if (line.start === line.end) continue;
    const [content, comment] = splitComment(textOf(text, line));
    const setting = /^\/\/\s*(title|boxes)\s*:(.*)$/is.exec(comment);
    const value = setting?.[2].trim() ?? '';
    if (setting?.[1].toLowerCase() === 'title') title ??= value || null;
    else if (setting) {
      const span = { start: line.start + content.length, end: line.end };
      if (/^\p{Nd}{1,9}$/u.test(value)) [boxLimit, boxLimitSpan] = [Number(withPlainDigits(value)), span];
      else
        problems.warning(
          'bad-box-limit',
          span,
          t("{value} isn't a number of boxes. Write it as // boxes: 7.", { value: quoted(value) }),
        );
    } else if (comment) checkNearSetting(comment, line.end, problems);

    if (!/[^\s,;\u200b]/.test(content)) continue;
    const span = { start: line.start + content.search(/\S/), end: line.start + content.trimEnd().length };
    if (looksLikeWords(content)) reportTitleLine(text, span, rows.length === 0 && title === null, problems);
    else rows.push(span);
  }
  return {
    rows: rows.length === 1 ? splitLoneLine(text, rows[0], maxRows, problems) : rows,
    title,
    boxLimit,
    boxLimitSpan,
  };
}

/** A comment that is nearly a setting would otherwise be ignored without a word. */
function checkNearSetting(comment: string, end: number, problems: ProblemList): void {
  const span = { start: end - comment.length, end };
  const words = comment.slice(2).trim();
  const boxes = /^(?:max )?box(?:es| limit)?[\s:=;-]*(\d{1,9})\.?$/i.exec(words)?.[1];
  const title = /^title(?:\s*[=;-]|\s)\s*(\S.*)$/i.exec(words.slice(0, 200))?.[1];
  if (!boxes && !title) return;
  const setting = boxes ? `// boxes: ${boxes}` : `// title: ${words.replace(/^title[\s=;-]+/i, '')}`;
  const example = quoted(setting, 40);
  const [code, message, action] = boxes
    ? [
        'bad-box-limit',
        t('This comment sets no box limit. To set one, write it with a colon: {example}.', { example }),
        t("Make it the map's box limit"),
      ]
    : [
        'bad-title',
        t('This comment sets no title. To set one, write it with a colon: {example}.', { example }),
        t("Make it the map's title"),
      ];
  problems.warning(code, span, message, fix(action, replace(span, setting)));
}

export function splitComment(line: string): [content: string, comment: string] {
  const at = line.indexOf('//');
  return at < 0 ? [line, ''] : [line.slice(0, at), line.slice(at)];
}

const NOT_IN_A_ROW = new RegExp(`[^-${TILE_LETTERS}\\d\\s,;]`, 'i');
const OTHER_LETTER = new RegExp(`[^\\P{L}${TILE_LETTERS}]`, 'iu');
const TILE_LETTER = new RegExp(`[${TILE_LETTERS}]`, 'g');

/** Tells `Level 1` from a row with a slip in it. */
export function looksLikeWords(content: string): boolean {
  // The cheap tests come first, since nearly every line is a row.
  if (/[*@]/.test(content) || !NOT_IN_A_ROW.test(content) || !OTHER_LETTER.test(content)) return false;
  const sample = content.slice(0, 200).toLowerCase();
  const words = sample.match(/\p{L}{2,}/gu) ?? [];
  const isMostlyLetters = words.join('').length * 2 > sample.replace(/\s/g, '').length;
  return words.some((word) => new Set(isMostlyLetters ? word : word.replace(TILE_LETTER, '')).size > 1);
}

function reportTitleLine(text: string, span: Span, canBeTitle: boolean, problems: ProblemList): void {
  const words = textOf(text, span);
  const asTitle = replace(span, `// title: ${words.replace(/^#+\s*/, '').replace(/^title\s*:\s*/i, '')}`);
  const isSetting = /^boxes\s*:/i.test(words);
  problems.error(
    'title-line',
    span,
    t("{words} isn't a row of tiles. To keep a title or a note, put // in front of it.", { words: quoted(words) }),
    ...(canBeTitle && !isSetting ? [fix(t("Make it the map's title"), asTitle)] : []),
    fix(t('Make it a comment'), insert(span.start, '// ')),
  );
}

/** Text copied from a PDF can have all its rows on one line. */
function splitLoneLine(text: string, line: Span, maxRows: number, problems: ProblemList): Span[] {
  const content = textOf(text, line);
  const hasOneTilePiece = /(^|\s)[,;]*[^\s,;—–]?[,;]*(?<=\S)(\s|$)/.test(content.replace(/[,;]{2,}/g, ','));
  if (hasOneTilePiece || !/\s/.test(content)) return [line];
  problems.warning(
    'rows-on-one-line',
    line,
    t('These rows are all on one line, as if copied from a PDF. Put each row on its own line.'),
    // On its own line, a row with a stray letter could pass for a title.
    ...(OTHER_LETTER.test(content)
      ? []
      : [fix(t('Put each row on its own line'), replace(line, content.split(/\s+/).join(lineEndingOf(text))))]),
  );
  const pieces: Span[] = [];
  for (const { index, 0: piece } of content.matchAll(/\S+/g)) {
    // Each piece has two tiles or more, so these are enough to show that the map is too large.
    if (pieces.length > maxRows / 2) break;
    pieces.push({ start: line.start + index, end: line.start + index + piece.length });
  }
  return pieces;
}
