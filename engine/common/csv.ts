import { printableLines } from './words';

export type CsvValue = string | number | null;

/** CSV for spreadsheets. Text that would be read as a formula gets a leading apostrophe, so it stays text. */
export const toCsv = (rows: readonly (readonly CsvValue[])[]): string =>
  rows.map((row) => `${row.map(csvField).join(',')}\n`).join('');

function csvField(value: CsvValue): string {
  if (typeof value !== 'string') return value === null ? '' : String(value);
  const text = printableLines(/^(\s*[=+\-@]|[\t\r])/.test(value) ? `'${value}` : value);
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
