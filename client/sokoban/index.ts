import { levelCommand, SOKOBAN_LANGUAGE } from '../../app/sokoban/language';
import { addCommand, uriFrom } from '../common/commands';
import { Panels } from '../common/panels/panels';
import type { PanelKind } from '../common/panels/webview';
import type { ClientGame } from '../common/services';

const PANEL: PanelKind = {
  game: 'sokoban',
  viewType: 'kodable.sokoban',
  title: (fileName) => (fileName === null ? 'Sokoban' : `Play ${fileName}`),
};

export const sokoban: ClientGame = {
  languages: [SOKOBAN_LANGUAGE],

  activate(services) {
    const panels = new Panels(services, PANEL, async () => (await import('../../app/sokoban/panel')).controlSokoban);
    addCommand(services, 'kodable.sokoban.play', async (argument) => {
      const uri = uriFrom(argument ?? panels.focusedUri, [SOKOBAN_LANGUAGE])?.toString() ?? panels.current?.uri;
      await panels.show(uri ?? null, { takeFocus: true });
    });
    addCommand(services, 'kodable.sokoban.playBuiltIn', async () => {
      await panels.show(null, { takeFocus: true });
    });
    addCommand(services, 'kodable.sokoban.openCollection', async (argument) =>
      (await import('./open')).openCollection(services.host, panels, argument),
    );
    for (const action of ['play', 'solve', 'watch'] as const) {
      addCommand(services, levelCommand(action), async (argument, number) =>
        (await import('./open')).openLevel(services.host, panels, action, argument, number),
      );
    }
  },
};
