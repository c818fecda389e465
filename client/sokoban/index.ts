import { levelCommand, SOKOBAN_LANGUAGE } from '../../protocol/sokoban/language';
import { addCommand, uriFrom } from '../common/commands';
import { Panels } from '../common/panels/panels';
import type { ClientGame } from '../common/services';

export const sokoban: ClientGame = {
  languages: [SOKOBAN_LANGUAGE],

  activate(services) {
    const panels = new Panels(services, 'kodable.sokoban', () => import('./panel'));
    addCommand(services, 'kodable.sokoban.play', async (argument) => {
      const uri = uriFrom(argument ?? panels.focusedUri, [SOKOBAN_LANGUAGE]) ?? panels.current?.uri;
      await panels.show(uri ?? null, { takeFocus: true });
    });
    addCommand(services, 'kodable.sokoban.playBuiltIn', async () => {
      await panels.show(null, { takeFocus: true });
    });
    addCommand(services, 'kodable.sokoban.openCollection', async (argument) =>
      (await import('./open')).openCollection(panels, argument),
    );
    for (const action of ['play', 'solve', 'watch'] as const) {
      addCommand(services, levelCommand(action), async (argument, number) =>
        (await import('./open')).openLevel(panels, action, argument, number),
      );
    }
  },
};
