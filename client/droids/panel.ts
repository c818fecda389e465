import { ConfigurationTarget, workspace } from 'vscode';
import { fromArena, toArena } from '../../protocol/droids/arena';
import { readKeys } from '../../protocol/droids/keys';
import { reportFailure } from '../common/notify';
import { sendWhenStale } from '../common/panels/documents';
import type { PanelKind } from '../common/panels/game-panel';
import { askForProgram } from './choose';
import type { Lineup } from './lineup';

const KEYS_SETTING = 'kodable.droids.keys';

export const arenaKind = (lineup: Lineup): PanelKind => ({
  game: 'droids',
  title: () => 'DroidCo arena',

  attach(panel, { context }) {
    const { channel } = panel;
    panel.subscriptions.push(lineup.onChange(() => panel.refresh()));
    sendWhenStale(panel, toArena.lineup, async () => {
      panel.dependOn(lineup.files);
      const [red, blue] = await Promise.all([lineup.read('red'), lineup.read('blue')]);
      return { entries: { red, blue }, keys: readKeys(workspace.getConfiguration().get(KEYS_SETTING)) };
    });
    channel.on(fromArena.edit, ({ uri: id, edit }) =>
      lineup.edit(id, edit).catch((error: unknown) => {
        reportFailure(error);
        throw error;
      }),
    );
    channel.on(fromArena.choose, async (team) => {
      const choice = await askForProgram(context, team);
      if (choice) lineup.choose(team, choice);
    });
    channel.on(fromArena.copy, (team) => lineup.copy(team));
    channel.on(fromArena.setKeys, (keys) =>
      workspace.getConfiguration().update(KEYS_SETTING, keys ?? undefined, ConfigurationTarget.Global),
    );
  },
});
