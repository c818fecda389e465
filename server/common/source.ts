import { onceEach } from '../../engine/common/once-each';

/** One state of a file's text. It never changes, so results can be cached by it. */
export interface Source {
  /** As the client spells it. */
  readonly uri: string;
  readonly text: string;
  /** Null for a file that is not open. */
  readonly version: number | null;
}

/** Computes something once for each state of a file. */
export const perSource = <T>(compute: (source: Source) => T): ((source: Source) => T) => onceEach(compute);
