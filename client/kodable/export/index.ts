import { addCommand } from '../../common/commands';
import type { Panels } from '../../common/panels/panels';
import type { Services } from '../../common/services';
import { levelUri } from '../level-uri';

export function activateExport(services: Services, previews: Panels): void {
  addCommand(services, 'kodable.exportPicture', async (argument) => {
    const uri = levelUri(argument ?? previews.focusedUri);
    await (await import('./export-picture')).exportPicture(services, uri);
  });
}
