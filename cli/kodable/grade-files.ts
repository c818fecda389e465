import { extname } from 'node:path';
import { BYTE_ORDER_MARK } from '../../app/common/csv';
import { gradebookFile, mayHoldGradebook } from '../../app/kodable/marking/gradebook-file';
import type { RosterFile } from '../../app/kodable/marking/roster-file';
import { t } from '../../engine/common/translation';
import { gradeColumnOf, type Marking } from '../../engine/kodable';
import { readTextFile } from '../../server/node/read-file';
import { holdsOtherWork } from '../common/other-work';
import { badFile } from '../common/source';
import { checkWritable, writeFile } from '../common/write-file';

function checkCsvFile(file: string, holdsOther: boolean): void {
  if (/^\.(xls[xmb]?|ods|numbers|html?|pdf|zip|json|xml|kdbl|map)$/i.test(extname(file)))
    throw badFile(file, 'wrong-suffix', t('The marks are written as CSV. Choose a name that ends in .csv.'));
  if (holdsOther)
    throw badFile(file, 'file-exists', t("This file holds other work, so it won't be replaced. Choose a new name."));
  checkWritable(file);
}

/** Checks the name at once, and gives a function that writes the table. */
export function csvWriter(file: string): (csv: string) => void {
  checkCsvFile(file, holdsOtherWork(file, /^(pupil,.*,won,at-par|file,outcome,)/));
  return (csv) => writeFile(file, BYTE_ORDER_MARK + csv);
}

/** Checks the name and the column at once, and gives a function that writes the gradebook and gives its notes. */
export function gradebookWriter(
  file: string,
  roster: RosterFile,
  { rosterFile, name }: { rosterFile: string; name?: string },
): (marking: Marking) => string[] {
  const column = gradeColumnOf(roster, name);
  if ('failure' in column) throw badFile(rosterFile, 'bad-column', column.failure);
  const old = readTextFile(file);
  checkCsvFile(file, !mayHoldGradebook(typeof old === 'string' ? { failure: old } : old, roster));
  return (marking) => {
    const { text, notes } = gradebookFile(roster, column, marking);
    writeFile(file, text);
    return [...notes, t('Wrote the points to {file}, under {column}.', { file, column: column.heading })];
  };
}
