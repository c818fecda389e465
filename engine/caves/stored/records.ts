import {
  type Format,
  oneOf,
  optionalText,
  readDocument,
  type Reading,
  someText,
  wholeNumber,
  writeDocument,
} from '../../common/stored-document';

const RECORD: Format = { name: 'kodable-cave-record', version: 1, noun: 'record' };

/** The engine has no clock and no unseeded chance, so its caller supplies these. */
export interface Stamp {
  /** Unique among all records, such as a UUID. */
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** A profile's id is the id of the record that created it. */
export interface ProfileRecord extends Stamp {
  readonly kind: 'profile';
  readonly name: string;
}

export interface DeletionRecord extends Stamp {
  readonly kind: 'deletion';
  readonly profile: string;
}

export interface WinRecord extends Stamp {
  readonly kind: 'win';
  readonly profile: string;
  /** Repeated here, so that a table needs no other record. */
  readonly name: string;
  readonly level: string;
  readonly score: number;
  /** The game that was won, as its saves name it. */
  readonly run?: string;
}

/** A fact that is written once and never changed, so writers cannot undo each other's work. */
export type CaveRecord = ProfileRecord | DeletionRecord | WinRecord;

export const writeRecord = (record: CaveRecord): string => writeDocument(RECORD, record);

export function readRecord(text: string): Reading<CaveRecord> {
  return readDocument(RECORD, text, (fields): CaveRecord => {
    const textIn = (part: string): string => someText(fields[part], part);
    const kind = oneOf(fields.kind, 'kind', ['profile', 'deletion', 'win']);
    const stamp = { id: textIn('id'), at: wholeNumber(fields.at, 'at') };
    if (kind === 'profile') return { kind, ...stamp, name: textIn('name') };
    if (kind === 'deletion') return { kind, ...stamp, profile: textIn('profile') };
    const score = wholeNumber(fields.score, 'score');
    const run = optionalText(fields.run, 'run');
    const win = { kind, ...stamp, profile: textIn('profile'), name: textIn('name'), level: textIn('level'), score };
    return run ? { ...win, run } : win;
  });
}
