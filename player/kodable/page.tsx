import { settingsOf } from '../../app/common/settings';
import { controlPreview } from '../../app/kodable/panel';
import { ParCache } from '../../app/kodable/par-cache';
import { Predictions } from '../../app/kodable/predictions';
import { start } from '../../panels/kodable/main';
import type { OpenPage } from '../common/boot';
import { BrowserShelf } from '../common/browser-shelf';
import { PlayerHost, uriOf } from '../common/host';
import { followSystemTheme, mountPanel } from '../common/mount';

export const open: OpenPage = (publication, jobs) => {
  followSystemTheme();
  const host = new PlayerHost(publication, new BrowserShelf([publication.id, '']), jobs, console.error);
  const pars = new ParCache(jobs, () => settingsOf(host).timeLimit);
  const predictions = new Predictions();
  const first = Object.keys(publication.files).find((path) => path.endsWith('.kdbl'));
  const panel = mountPanel(host, {
    start,
    id: publication.id,
    uri: first && uriOf(first),
    controller: (page) =>
      controlPreview(page, {
        par: (mapText, signal) => pars.par(mapText, signal),
        predictions,
        command: (name, uri) => Promise.resolve(name === 'openLesson' ? panel.turnTo(uri) : undefined),
      }),
  });
};
