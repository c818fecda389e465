import type { Team } from '../../engine/droids';
import type { PageSession } from '../common/page-session';
import { settingNamed } from '../common/settings';
import { readKeys } from './keys';
import type { Choice, Lineup } from './lineup';
import { fromArena, toArena } from './messages';

const KEYS_SETTING = 'droids.keys';

export function controlArena(
  page: PageSession,
  lineup: Lineup,
  ask: (team: Team) => Promise<Choice | undefined>,
): void {
  const { line, host } = page;
  page.subscriptions.push(lineup.onChange(() => page.refresh()));
  page.sendWhenStale(toArena.lineup, async () => {
    page.dependOn(lineup.files);
    const [red, blue] = await Promise.all([lineup.read('red'), lineup.read('blue')]);
    return { entries: { red, blue }, keys: readKeys(settingNamed(host, KEYS_SETTING)) };
  });

  line.on(fromArena.edit, ({ uri: id, edit }) =>
    lineup.edit(id, edit).catch((error: unknown) => {
      host.reportFailure(error);
      throw error;
    }),
  );
  line.on(fromArena.choose, async (team) => {
    const choice = await ask(team);
    if (choice) lineup.choose(team, choice);
  });
  line.on(fromArena.copy, (team) => lineup.copy(team));
  line.on(fromArena.setKeys, (keys) => host.settings.update(KEYS_SETTING, keys ?? undefined));
}
