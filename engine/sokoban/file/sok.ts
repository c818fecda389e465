import { type Span, spanOver } from '../../common/text';
import { type CollectionDraft, type LevelDraft, type Line, MAX_LEVELS, type Note, overLimit } from './draft';
import { isNumbered, type Notes, readNotes, type Remark } from './notes';
import { sectionsOf } from './sections';

const MAX_LINES = 2_000_000;

const find = (remarks: readonly Remark[], kind: Remark['kind']): Remark | undefined =>
  remarks.find((remark) => remark.kind === kind);

const isSentence = ({ text }: Note): boolean => /\s\S+\s/.test(text) && /^\p{Ll}|\.$/u.test(text);

/** Like the end of a note that began on the line before. */
const readsOn = (note: Note): boolean => !isNumbered(note) && /^\p{Ll}|\.$/u.test(note.text);

/** Reads the text form. `playsOn` says whether a word of LURD is moves on that board. */
export function draftOfText(text: string, playsOn: (rows: readonly Line[], word: string) => boolean): CollectionDraft {
  const { header, sections, unread } = sectionsOf(text, MAX_LEVELS, MAX_LINES);
  if (unread && sections.length > MAX_LEVELS) return overLimit(MAX_LEVELS, 'levels', spanOver(unread, unread));
  if (unread) return overLimit(MAX_LINES, 'lines', unread);
  // Gap N lies above board N, so there is one more gap than boards.
  const gaps = [
    readNotes(text, header, () => true),
    ...sections.map(({ rows, after }, index) =>
      readNotes(text, after, (word) => {
        const couldBeTitle = /^[A-Z\d ]{1,8}$|^(\d+ )?[A-Z]?[a-z]{1,7}( \d+)?$/.test(word);
        return couldBeTitle && index < sections.length - 1 && !playsOn(rows, word);
      }),
    ),
  ];
  const { above, under } = titleLines(gaps);
  const placement = fieldPlacement(gaps);
  const cuts = gaps.map((gap, index) =>
    index === sections.length ? gap.remarks.length : cutOf(gap, above[index], placement, index === 0),
  );
  const doAuthorsLead = gaps.some(({ remarks }, index) => index > 0 && find(remarks.slice(cuts[index]), 'author'));
  if (doAuthorsLead && above[0]) cuts[0] = Math.min(cuts[0], gaps[0].remarks.indexOf(above[0]));
  const leading = gaps.map(({ remarks }, index) => remarks.slice(cuts[index]));

  const levels = sections.map(({ rows }, index): LevelDraft => {
    const { remarks, moves } = gaps[index + 1];
    const trailing = remarks.slice(0, cuts[index + 1]);
    const title = find(trailing, 'title') ?? find(leading[index], 'title') ?? under[index] ?? above[index] ?? null;
    const author = authorIn(trailing) ?? find(leading[index], 'author');
    const board = spanOver(rows[0], rows[rows.length - 1]);
    const span = [title, author, moves.at(-1)].reduce((all: Span, part) => cover(all, part?.span ?? all), board);
    return { rows, title, author: author?.text ?? null, moves, span };
  });

  // What leads into the first board speaks for the whole file too, unless it is plainly that level's.
  const [{ remarks, lastParagraph }] = gaps;
  const isFirstLevels =
    levels.length > 1 &&
    (placement === 'before' ||
      doAuthorsLead ||
      leading[0].some(
        (remark) =>
          remark === levels[0].title && (isNumbered(remark) || (cuts[0] > 0 && remark.paragraph === lastParagraph)),
      ));
  const shared = isFirstLevels ? remarks.slice(0, cuts[0]) : remarks;
  return {
    title: (find(remarks, 'collection') ?? find(shared, 'title'))?.text ?? null,
    author: (find(shared, 'author') ?? find(remarks, 'copyright'))?.text ?? null,
    levels,
  };
}

const cover = (a: Span, b: Span): Span => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });

/** An `Author:` under moves that stand apart from the board names who played them. */
function authorIn(trailing: readonly Remark[]): Remark | undefined {
  const game = trailing.findIndex(({ kind, paragraph }) => kind === 'moves' && paragraph > 0);
  return find(game < 0 || find(trailing.slice(game), 'title') ? trailing : trailing.slice(0, game), 'author');
}

/** The line of a gap that titles the board below. What touches the board above, or ends a longer note, does not. */
function titleAbove({ remarks, lastParagraph }: Notes, isHeader: boolean): Remark | undefined {
  const free = remarks.filter(({ paragraph }) => isHeader || paragraph > 0 || lastParagraph === 0);
  const texts = free.filter(({ kind }) => kind === 'text');
  const last = texts.at(-1);
  if (!last || isNumbered(last)) return last;
  const earlier = free.slice(0, free.indexOf(last)).filter(({ paragraph }) => paragraph === last.paragraph);
  const [opening, number] = [find(earlier, 'text'), texts.findLast(isNumbered)];
  if (!opening && !find(earlier, 'moves')) return isSentence(last) ? (number ?? last) : last;
  const isPlaced = isHeader || last.hasSemicolon || last.paragraph === lastParagraph;
  if (!isPlaced && number?.paragraph !== last.paragraph) return number;
  return readsOn(last) ? (number ?? (opening && !isSentence(opening) && !isHeader ? opening : undefined)) : last;
}

/** Each board's title line. One gap cannot tell a title from a note, so the habit of the whole file decides. */
function titleLines(gaps: readonly Notes[]): Record<'above' | 'under', (Remark | undefined)[]> {
  const above = gaps.slice(0, -1).map((gap, index) => titleAbove(gap, index === 0));
  const under = gaps
    .slice(1)
    .map(({ remarks }) => remarks.find(({ kind, paragraph }) => kind === 'text' && paragraph === 0));
  const [first, last] = [above.at(0), under.at(-1)];
  // A number after every board and none before the first is a title, even if it stands apart.
  const [header, ...numbers] = gaps.map(({ remarks }) => remarks.filter((it) => it.kind === 'text' && isNumbered(it)));
  if (
    numbers.length > 1 &&
    header.length === 0 &&
    numbers.every(({ length }) => length === 1) &&
    numbers[0][0].text.match(/\d+/)?.[0] === '1'
  )
    return { above: [], under: numbers.flat() };
  // A line of the header that stands apart from the first board may be the collection's name.
  const isFirstSure = first && (isNumbered(first) || first.paragraph === gaps[0].lastParagraph || above.at(1));
  const votesAbove = above.slice(isFirstSure ? 0 : 1).filter(Boolean).length;
  const votesUnder = under.filter(
    (line) => line && !isSentence(line) && (line.hasSemicolon || !first || isNumbered(line)),
  );
  if (last && votesUnder.length > votesAbove) return { above: [], under };

  // A title may touch the board before its own, if it carries on the numbering or all of them do so.
  const isHabit =
    first && under.slice(0, -1).every((line) => line?.hasSemicolon === first.hasSemicolon && !readsOn(line));
  for (let index = 1; index < above.length; index++) {
    const before = above[index - 1];
    const line = gaps[index].remarks.findLast(({ kind }) => kind === 'text');
    if (!before || !line || line.paragraph > 0) continue;
    const isLone = isHabit && !last && gaps[index].remarks.length === 1 && (line.hasSemicolon || above.length > 2);
    if (isNumbered(line) ? isNumbered(before) || isLone : isLone && !isNumbered(before)) above[index] ??= line;
  }
  // Where no other level has a title line, a sentence is a note.
  const hasTitleLines = above.some((line) => line && !isSentence(line)) || !gaps.some(hasTitleField);
  return { above: hasTitleLines ? above : [], under: [] };
}

const hasTitleField = ({ remarks }: Notes): boolean => find(remarks, 'title') !== undefined;

type Placement = 'after' | 'before' | 'mixed';

/** Whether a file puts its `Title:` lines after their boards or before them. */
function fieldPlacement([header, ...gaps]: readonly Notes[]): Placement {
  if (gaps.every(hasTitleField)) return 'after';
  const titled = gaps.filter(hasTitleField);
  const leadsOn = (gap: Notes): boolean =>
    gap !== gaps.at(-1) &&
    (gap.lastParagraph === 0
      ? header.remarks.some(({ kind, paragraph }) => kind === 'title' && paragraph === header.lastParagraph)
      : find(gap.remarks, 'title')?.paragraph !== 0);
  return hasTitleField(header) && titled.length * 2 >= gaps.length && titled.every(leadsOn) ? 'before' : 'mixed';
}

/** Where a gap stops speaking of what is above it, and starts on the board below. */
function cutOf(gap: Notes, line: Remark | undefined, placement: Placement, isHeader: boolean): number {
  const { remarks, lastParagraph } = gap;
  const startOf = (paragraph: number): number => remarks.findLastIndex((remark) => remark.paragraph < paragraph) + 1;
  const field = remarks.findLast(({ kind }) => kind === 'title');
  const title = (placement === 'before' ? field : undefined) ?? line;
  let cut = lastParagraph > 0 || isHeader ? startOf(lastParagraph) : remarks.length;
  if (title) {
    const hasOwnParagraph = !isHeader || (title === field && title !== find(remarks, 'title'));
    const start = hasOwnParagraph && title.paragraph > 0 ? startOf(title.paragraph) : remarks.indexOf(title);
    if (!isHeader) cut = Math.min(cut, start);
    else if (isNumbered(title) || title === field) cut = start;
  }
  const own = find(remarks, 'title');
  if (isHeader || !own || placement === 'before') return cut;
  // This `Title:` is the level's above, with the rest of its paragraph, unless it touches the board below.
  const isBelows = placement === 'mixed' && own.paragraph === lastParagraph && lastParagraph > 0;
  if (isBelows) return cut;
  const end =
    line && line.paragraph === own.paragraph && line.span.start > own.span.start
      ? remarks.indexOf(line)
      : startOf(own.paragraph + 1);
  return Math.max(cut, end);
}
