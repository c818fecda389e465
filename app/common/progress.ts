import { anySignal } from './timing';

/** How a host shows slow work, with a way to cancel it. */
export interface Notice {
  /** `fraction`, from 0 to 1, fills a bar. */
  readonly report: (message: string, fraction?: number) => void;
  readonly close: () => void;
}

export type OpenNotice = (title: string, cancel: () => void) => Notice;

export interface SlowWork {
  /** Aborts when the user cancels. */
  readonly signal: AbortSignal;
  readonly report: Notice['report'];
}

/** Quick work shows no notice, which would only flicker. */
const QUIET_MS = 400;

/** Runs work that the user can watch and cancel, once it proves slow. `outer` cancels it too. */
export async function withProgress<T>(
  open: OpenNotice,
  title: string,
  work: (slow: SlowWork) => Promise<T>,
  outer?: AbortSignal,
): Promise<T> {
  const stop = new AbortController();
  let notice: Notice | undefined;
  let latest: Parameters<Notice['report']> | undefined;
  const timer = setTimeout(() => {
    notice = open(title, () => stop.abort());
    if (latest) notice.report(...latest);
  }, QUIET_MS);
  const report: Notice['report'] = (...progress) => {
    latest = progress;
    notice?.report(...progress);
  };
  try {
    return await work({ signal: anySignal(stop.signal, outer), report });
  } finally {
    clearTimeout(timer);
    notice?.close();
  }
}
