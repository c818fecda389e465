import { Panels } from '../common/panels/panels';
import type { ClientGame } from '../common/services';
import { activateDebugging } from './debug';
import { activateEditing } from './editing';
import { activateExport } from './export';
import { activateHints } from './hints';
import { activateLessons } from './lessons';
import { KODABLE_LANGUAGES } from './level-uri';
import { activateMarking } from './marking';
import { activateNewMap } from './new-map';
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
    activateHints(services, previews);
    activateEditing(services);
    activateLessons(services);
    activateNewMap(services);
    activateMarking(services);
  },
};
