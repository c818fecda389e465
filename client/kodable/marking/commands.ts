/** The page of marks runs no script, so its links are these commands. */
export const PageCommand = {
  open: 'kodable.marks.open',
  saveCsv: 'kodable.marks.saveCsv',
  markAgain: 'kodable.marks.markAgain',
} as const;
