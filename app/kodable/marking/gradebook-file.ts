import { t } from '../../../engine/common/translation';
import { gradebookOf, type GradeColumn, type Marking } from '../../../engine/kodable';
import { BYTE_ORDER_MARK, cellsToCsv } from '../../common/csv';
import type { FileContent } from '../../common/host';
import { readRoster, type RosterFile } from './roster-file';

/** Narrower than for our own tables, since a platform would import the apostrophe before "-" or "- well done". */
const FORMULA = /^\s*(=|[+\-@]\S*[(|!])/;

/** The roster's file again, with the points filled in. */
export function gradebookFile(
  roster: RosterFile,
  column: GradeColumn,
  marking: Marking,
): { readonly text: string; readonly notes: readonly string[] } {
  const { kind, lineEnd } = roster;
  // Canvas reads commas and semicolons only.
  const delimiter = kind === 'canvas' && roster.delimiter === '\t' ? ',' : roster.delimiter;
  const { cells, notes } = gradebookOf(roster, column, marking, delimiter === ';' ? ',' : '.');
  const safe = cells.map((row) => row.map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell)));
  // Canvas knows this heading only with nothing before it.
  const start = kind === 'canvas' && cells[0][0] === 'LastName' ? '' : BYTE_ORDER_MARK;
  const advice = t("This worksheet is not separated by commas. Choose its separator on Moodle's upload page.");
  return {
    text: start + cellsToCsv(safe, { delimiter, lineEnd }),
    notes: kind === 'moodle' && delimiter !== ',' ? [...notes, advice] : notes,
  };
}

/** True if nothing is there, or an earlier gradebook of these pupils. */
export function mayHoldGradebook(content: FileContent, roster: RosterFile): boolean {
  if ('failure' in content) return content.failure === 'missing';
  const old = readRoster(content.text);
  if ('failure' in old) return content.text.trim() === '';
  const names = new Set(roster.rows.map(({ name }) => name));
  return old.kind === (roster.kind === 'names' ? 'sheet' : roster.kind) && old.rows.some(({ name }) => names.has(name));
}
