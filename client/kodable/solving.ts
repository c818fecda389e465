import { kodableCommands } from '../../protocol/kodable/commands';
import { addCommand } from '../common/commands';
import type { Panels } from '../common/panels/panels';
import type { Services } from '../common/services';
import { levelUri } from './level-uri';

export function activateSolving(services: Services, previews: Panels): void {
  addCommand(services, 'kodable.solve', (argument) => {
    const uri = levelUri(argument ?? previews.focusedUri).toString();
    return services.server.execute(kodableCommands.insertShortest, { uri });
  });
}
