import type { Publication } from '../../app/common/publication';
import { type Contents, type ScormApi, ScormStore } from '../../app/common/scorm-store';
import type { Platform } from '../../app/common/work-store';
import { t } from '../../engine/common/translation';

/** For a SCORM package that finds no platform. */
export const notSent = (): string =>
  t(
    "Your score is not sent, because this page can't reach your learning platform. Open it from there, or play on here.",
  );

/** The platform that opened a SCORM package, if one did. The session ends when the page is left. */
export function joinPlatform({ isScorm }: Publication, contents: Contents): Platform | null {
  const api = isScorm ? findApi() : undefined;
  const platform = api ? ScormStore.open(api, contents) : null;
  if (!platform) return null;
  const { store } = platform;
  // A tablet may end a hidden page with no further word.
  document.addEventListener('visibilitychange', () => document.hidden && store.save());
  // Once a page is closing, Chrome refuses the blocking requests with which some platforms commit.
  addEventListener('beforeunload', () => store.save());
  addEventListener('online', () => store.save());
  addEventListener('pagehide', ({ persisted }) => (persisted ? store.save() : store.finish()));
  return platform;
}

/** Looks in the windows around this one, then in those that opened them. */
function findApi(): ScormApi | undefined {
  const windows = new Set<Window>([window]);
  for (const each of windows) {
    try {
      const { API } = each as Window & { API?: Partial<ScormApi> };
      if (API?.LMSInitialize) return API as ScormApi;
    } catch {
      // A window of another site hides its API, but not its parent and its opener.
    }
    for (const next of [each.parent, each.opener as Window | null]) if (next) windows.add(next);
  }
  return undefined;
}
