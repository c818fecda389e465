/** What a search may spend. The engine has no clock, so its caller supplies one. */
export interface Budget {
  /** Polled often; once true, the search returns its best so far. */
  readonly isOutOfTime: () => boolean;
  /** The most memory that the search's own tables may take. */
  readonly bytes: number;
}

export const DEFAULT_TIME_LIMIT_SECONDS = 10;

const DEFAULT_BUDGET_BYTES = 384 * 1024 * 1024;

export const NO_TIME_LIMIT: Budget = { isOutOfTime: () => false, bytes: DEFAULT_BUDGET_BYTES };

/** A budget that runs out `seconds` from now, by a clock in milliseconds. */
export function timeBudget(seconds: number, now: () => number): Budget {
  const deadline = now() + seconds * 1000;
  return { isOutOfTime: () => now() >= deadline, bytes: DEFAULT_BUDGET_BYTES };
}
