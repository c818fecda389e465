import { EventEmitter, type Uri, workspace } from 'vscode';
import { DROID_LANGUAGE, DroidCommand } from '../../protocol/droids/language';
import { addCommand, lazy, requireUri } from '../common/commands';
import { Panels } from '../common/panels/panels';
import type { ClientGame } from '../common/services';

const CODE_SCHEME = 'droid-code';

const programUri = (argument: unknown): Uri => requireUri(argument, [DROID_LANGUAGE], 'a .droid program');

export const droids: ClientGame = {
  languages: [DROID_LANGUAGE],

  activate(services) {
    const lineup = lazy(async () => new (await import('./lineup')).Lineup(services));
    const arenas = new Panels(services, 'kodable.droids.arena', async () => ({
      panelKind: (await import('./panel')).arenaKind(await lineup()),
    }));
    const openArena = async (program?: Uri): Promise<void> => {
      await (await lineup()).prepare(program);
      await arenas.show(null, { takeFocus: true });
    };
    addCommand(services, DroidCommand.openArena, () => openArena());
    addCommand(services, DroidCommand.sendToArena, (argument) => openArena(programUri(argument)));

    const changes = new EventEmitter<Uri>();
    const code = lazy(async () => new (await import('./compiled-code')).CompiledCode(CODE_SCHEME, changes, services));
    addCommand(services, DroidCommand.showCode, async (argument) => (await code()).show(programUri(argument)));
    services.context.subscriptions.push(
      changes,
      workspace.registerTextDocumentContentProvider(CODE_SCHEME, {
        onDidChange: changes.event,
        provideTextDocumentContent: async (uri) => (await code()).textOf(uri),
      }),
    );
  },
};
