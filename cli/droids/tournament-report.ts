import { basename, join, resolve } from 'node:path';
import { isPageOfKind } from '../../art/common/html-page';
import { TOURNAMENT_PAGE, tournamentPage } from '../../art/droids/tournament-page';
import type { Ranking, Tournament } from '../../engine/droids';
import { holdsOtherWork } from '../common/other-work';
import { badFile } from '../common/source';
import { checkWritable, writeFile } from '../common/write-file';

const IS_WINDOWS = process.platform === 'win32';

export function checkReportFile(file: string): void {
  checkWritable(file);
  if (!holdsOtherWork(file, { test: (head) => isPageOfKind(head, TOURNAMENT_PAGE) })) return;
  const message =
    "This file is not a tournament's report, so it won't be replaced. Choose a new name that ends in .html.";
  throw badFile(file, 'file-exists', message);
}

/** A path as one word that a shell takes as it is, and that no command takes for a flag. */
function shellWord(path: string): string {
  const word = path.replace(/^-/, './-');
  if (IS_WINDOWS) return /^[\w./\\:-]+$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function writeReport(
  file: string,
  folder: string,
  { settings, games }: Tournament,
  ranking: Ranking,
  broken: readonly string[],
): void {
  const words = ranking.standings.map((standing) => shellWord(join(folder, standing.file)));
  const [title, shell] = [basename(resolve(folder)), IS_WINDOWS ? 'PowerShell' : 'a terminal'];
  writeFile(file, tournamentPage({ ...ranking, title, settings, games, broken, words, shell }));
}
