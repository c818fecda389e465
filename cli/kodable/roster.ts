import { readRoster, type RosterFile } from '../../app/kodable/marking/roster-file';
import { badFile, readSource } from '../common/source';

/** Ends the command if the file is no roster. */
export function readRosterFile(file: string): RosterFile {
  const roster = readRoster(readSource(file).text);
  if ('failure' in roster) throw badFile(file, 'bad-roster', roster.failure);
  return roster;
}
