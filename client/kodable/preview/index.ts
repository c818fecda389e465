import { addCommand } from '../../common/commands';
import type { Panels } from '../../common/panels/panels';
import type { Services } from '../../common/services';
import { levelUri } from '../level-uri';

export function activatePreview(services: Services, previews: Panels): void {
  addCommand(services, 'kodable.showPreview', async (argument) => {
    await previews.show(levelUri(argument), { takeFocus: false });
  });
}
