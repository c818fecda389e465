import { Uri, ViewColumn, window } from 'vscode';
import { lazy } from '../../app/common/timing';
import { fileNameOf } from '../../app/common/uri';
import { DROID_LANGUAGE, DroidCommand } from '../../app/droids/language';
import { addCommand, requireUri } from '../common/commands';
import { Panels } from '../common/panels/panels';
import { provideReadOnlyFiles } from '../common/read-only-files';
import type { ClientGame } from '../common/services';

const CODE_SCHEME = 'droid-code';

const programUri = (argument: unknown): Uri => requireUri(argument, [DROID_LANGUAGE], 'Open a .droid program first.');

export const droids: ClientGame = {
  languages: [DROID_LANGUAGE],

  activate(services) {
    const { host, context } = services;
    const lineup = lazy(async () => {
      const made = new (await import('../../app/droids/lineup')).Lineup(host);
      context.subscriptions.push(made);
      return made;
    });
    const kind = { game: 'droids', viewType: 'kodable.droids.arena', title: () => 'DroidCo arena' };
    const arenas = new Panels(services, kind, async () => {
      const [{ controlArena }, seats] = await Promise.all([import('../../app/droids/panel'), lineup()]);
      return (page) => controlArena(page, seats, async (team) => (await import('./choose')).askForProgram(host, team));
    });
    const openArena = async (program?: Uri): Promise<void> => {
      await (await lineup()).prepare(program?.toString());
      await arenas.show(null, { takeFocus: true });
    };
    addCommand(services, DroidCommand.openArena, () => openArena());
    addCommand(services, DroidCommand.sendToArena, (argument) => openArena(programUri(argument)));
    addCommand(services, DroidCommand.showCode, async (argument) => {
      const query = programUri(argument).toString();
      const uri = Uri.from({ scheme: CODE_SCHEME, path: `/${fileNameOf(query)} (compiled)`, query });
      await window.showTextDocument(uri, { viewColumn: ViewColumn.Beside, preserveFocus: true });
    });
    provideReadOnlyFiles(services, CODE_SCHEME, async ({ query }) =>
      (await import('../../app/droids/compiled-code')).compiledCodeOf(host.files, query),
    );
  },
};
