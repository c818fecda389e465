import { t } from '../../../engine/common/translation';
import { type Roster, type RosterFailure, rosterOf } from '../../../engine/kodable';
import { cellsOfCsv, type CsvStyle } from '../../common/csv';

export interface RosterFile extends Roster, CsvStyle {}

const DELIMITERS = [',', ';', '\t'];

/** Zips such as .xlsx, old Office files, PDF and RTF. */
const DOCUMENT = /^(%PDF|\{\\rtf)|\0/;

/** Around text that was copied from a chat or a Markdown page. */
const FENCE = /^[ \t]*(```|~~~).*/gm;

/** Reads a list of names, a spreadsheet's CSV, a Canvas gradebook or a Moodle grading worksheet. */
export function readRoster(text: string): RosterFile | RosterFailure {
  if (DOCUMENT.test(text)) return { failure: t('This roster is not plain text. Save it as CSV, and use that file.') };
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  // Excel takes a first line such as `sep=;` for the delimiter.
  const body = text.replace(/^\ufeff?("?sep=.["\r]*\n)?/i, '').replace(FENCE, '');
  const readings = DELIMITERS.flatMap((delimiter) => {
    const cells = cellsOfCsv(body, delimiter);
    const roster = cells && rosterOf(cells);
    const headings = headingsOf(roster);
    return cells ? { delimiter, roster, headings, size: cells.flat().length } : [];
  });
  // The right delimiter splits the header most, and splits no name that it need not.
  const headed = readings
    .filter(({ headings }) => headings > 0)
    .sort((a, b) => b.headings - a.headings || a.size - b.size);
  if (headed.length === 0 && readings.length < DELIMITERS.length)
    return { failure: t('A quotation mark in this roster is never closed. Close it, or take it out.') };
  const [{ delimiter, roster }] = headed.length > 0 ? headed : readings.sort((a, b) => b.size - a.size);
  if (!roster)
    return { failure: t('This roster has no column of names. Write Name above it, or First name and Last name.') };
  return 'failure' in roster ? roster : { ...roster, delimiter, lineEnd };
}

const headingsOf = (roster: Roster | RosterFailure | null): number =>
  roster === null ? 0 : 'failure' in roster ? 1 : (roster.cells[roster.header]?.length ?? 0);
