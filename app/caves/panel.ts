import type { PageSession } from '../common/page-session';
import { fromCaves, toCaves } from './messages';
import { Progress } from './progress';
import type { Saves } from './saves';

/** `load` asks for a save, and resumes it. */
export function controlCaves(page: PageSession, saves: Saves, load: () => PromiseLike<void>): void {
  const { line, host } = page;
  const progress = new Progress(host);
  page.shareDocument();
  page.sendWhenStale(toCaves.library, () => progress.library());
  page.subscriptions.push(progress.onChange(() => page.refresh()));

  const refreshing = <Result>(change: Promise<Result>): Promise<Result> => change.finally(() => page.refresh());
  line.on(fromCaves.createProfile, (name) => refreshing(progress.createProfile(name)));
  line.on(fromCaves.deleteProfile, (id) => refreshing(progress.deleteProfile(id)));
  line.on(fromCaves.won, ({ profile, save }) => refreshing(progress.recordWin(profile, save)));
  line.on(fromCaves.choseProfile, (id) => progress.choose(id));
  line.on(fromCaves.load, load);
  line.on(fromCaves.save, ({ title, save }) =>
    saves.write(title, save).catch((error: unknown) => {
      host.reportFailure(error);
      return null;
    }),
  );
  line.on(fromCaves.showUnusable, async () => {
    const uri = await progress.firstUnusable();
    if (uri) await page.view.show(uri);
  });
}
