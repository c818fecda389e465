import { addCommand, lazy } from '../../common/commands';
import type { Services } from '../../common/services';
import { MARK_FOLDER } from './commands';

export function activateMarking(services: Services): void {
  const panel = lazy(async () => new (await import('./marks-panel')).MarksPanel(services));
  addCommand(services, MARK_FOLDER, async (folder) => {
    const request = await (await import('./ask')).askWhatToMark(folder);
    if (request) await (await panel()).mark(request);
  });
}
