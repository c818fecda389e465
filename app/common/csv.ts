import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { printableLines } from '../../engine/common/words';

export type CsvValue = string | number | null;

/** Without it, Excel misreads every accent in a name. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Text that a spreadsheet would read as a formula gets a leading apostrophe, so it stays text. */
const asText = (text: string): string => printableLines(/^(\s*[=+\-@]|[\t\r])/.test(text) ? `'${text}` : text);

/** CSV for spreadsheets, which may also split at semicolons and tabs. */
export const toCsv = (rows: readonly (readonly CsvValue[])[]): string =>
  stringify([...rows], { cast: { string: asText }, quoted_match: /[;\t]/ });

/** How a file was saved, so that it can be written again in the same way. */
export interface CsvStyle {
  readonly delimiter: string;
  readonly lineEnd: string;
}

/** Every cell exactly as it is given. */
export const cellsToCsv = (cells: readonly (readonly string[])[], { delimiter, lineEnd }: CsvStyle): string =>
  stringify([...cells], { delimiter, record_delimiter: lineEnd, quoted_match: /[\r\n]/ });

/** Null if a quotation mark is never closed. */
export function cellsOfCsv(text: string, delimiter: string): string[][] | null {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    });
  } catch {
    return null;
  }
}
