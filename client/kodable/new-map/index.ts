import { addCommand } from '../../common/commands';
import type { Services } from '../../common/services';

export function activateNewMap(services: Services): void {
  addCommand(services, 'kodable.newMap', async () => (await import('./new-map')).newMap(services));
}
