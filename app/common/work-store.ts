import type { Subscription } from './host';

export interface KeptFile {
  readonly text: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly at: number;
}

export interface Score {
  /** What each lesson earns now, by its program's path, or null if it is not won. */
  readonly lessons: ReadonlyMap<string, number | null>;
  readonly most: number;
}

/**
 * Where a published page keeps one pupil's work: the browser's store, or a learning platform.
 * Paths are those of the publication. Those that start with a dot are the page's own, such as painted maps and records.
 */
export interface WorkStore {
  paths(): readonly string[];
  get(path: string): KeptFile | undefined;
  /** Called at each change. It throws, in words for the pupil, if the file cannot be kept. */
  put(path: string, file: KeptFile): void;
  /** Hears the path of each file that another tab changes. */
  onChange?(listener: (path: string) => void): Subscription;
  /** Called when the page has loaded, and whenever the points change. */
  score?(score: Score): void;
  /** For a store that learns only after `put` that work was not kept: why, in words for the pupil. */
  readonly trouble?: string | null;
  onTrouble?(listener: () => void): Subscription;
}

/** A learning platform that has opened the page. It knows the pupil, so the page offers no other. */
export interface Platform {
  /** Its id for the pupil, and their name. */
  readonly id: string;
  readonly pupil: string;
  readonly store: WorkStore;
}
