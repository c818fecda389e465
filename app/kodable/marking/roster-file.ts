import { t } from '../../../engine/common/translation';
import { type Roster, type RosterFailure, rosterOf } from '../../../engine/kodable';
import { cellsOfCsv, type CsvStyle } from '../../common/csv';

export interface RosterFile extends Roster, CsvStyle {}

const DELIMITERS = [',', ';', '\t'];

/** Zips such as .xlsx, old Office files, PDF and RTF. */
const DOCUMENT = /^(%PDF|\{\\rtf)|\0/;

/** Reads a list of names, a spreadsheet's CSV, a Canvas gradebook or a Moodle grading worksheet. */
export function readRoster(text: string): RosterFile | RosterFailure {
  if (DOCUMENT.test(text)) return { failure: t('This roster is not plain text. Save it as CSV, and use that file.') };
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  // Excel takes a first line such as `sep=;` for the delimiter.
  const body = text.replace(/^\ufeff?("?sep=.["\r]*\n)?/i, '');
  const readings = DELIMITERS.flatMap((delimiter) => {
    const cells = cellsOfCsv(body, delimiter);
    return cells ? { delimiter, roster: rosterOf(cells), width: widthOf(cells) } : [];
  });
  if (readings.length === 0)
    return { failure: t('A quotation mark in this roster is never closed. Close it, or take it out.') };
  const isHeaded = ({ roster }: (typeof readings)[number]): boolean => roster !== null && !isList(roster);
  const headed = readings.filter(isHeaded);
  const [{ delimiter, roster }] = (headed.length > 0 ? headed : readings).sort((a, b) => b.width - a.width);
  if (!roster)
    return { failure: t('This roster has no column of names. Write Name above it, or First name and Last name.') };
  return 'failure' in roster ? roster : { ...roster, delimiter, lineEnd };
}

const isList = (roster: Roster | RosterFailure): boolean => 'kind' in roster && roster.kind === 'names';

const widthOf = (cells: readonly string[][]): number => cells.reduce((sum, row) => sum + row.length, 0);
