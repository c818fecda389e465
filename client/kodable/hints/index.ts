import { addCommand, lazy } from '../../common/commands';
import type { Panels } from '../../common/panels/panels';
import type { Services } from '../../common/services';
import { programUri } from '../level-uri';

export function activateHints(services: Services, previews: Panels): void {
  const notifications = lazy(async () => new (await import('./notifications')).HintNotifications(services));
  addCommand(services, 'kodable.hint', async (argument) => {
    const uri = programUri(argument ?? previews.focusedUri);
    await (await notifications()).ask(uri);
  });
}
