import { Panels } from '../common/panels/panels';
import type { ClientGame } from '../common/services';
import { activateDebugging } from './debug';
import { activateExport } from './export';
import { KODABLE_LANGUAGES } from './level-uri';
import { activatePreview } from './preview';
import { activateSolving } from './solving';

export const kodable: ClientGame = {
  languages: KODABLE_LANGUAGES,

  activate(services) {
    const previews = new Panels(services, 'kodable.preview', () => import('./preview/panel'));
    activatePreview(services, previews);
    activateSolving(services, previews);
    activateDebugging(services, previews);
    activateExport(services, previews);
  },
};
