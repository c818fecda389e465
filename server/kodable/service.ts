import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../app/kodable/language';
import { attemptOf, levelOf } from '../../app/kodable/level';
import { createMap } from '../../app/kodable/missing-map';
import { ParCache } from '../../app/kodable/par-cache';
import { Predictions } from '../../app/kodable/predictions';
import { followRenames } from '../../app/kodable/renames';
import { finish, solve } from '../../app/kodable/solving';
import { type GameService, handle, type ServerHost } from '../common/game';
import { mapLanguage } from './map-language';
import { kodableCommands } from './messages';
import { ParWatch } from './par-watch';
import { programLanguage } from './program-language';

export function createService(host: ServerHost): GameService {
  const cache = new ParCache(host.jobs, () => host.settings().timeLimit, host.backgroundJobs);
  const pars = new ParWatch(host, cache);
  const predictions = new Predictions();
  return {
    languages: {
      [PROGRAM_LANGUAGE]: programLanguage(host, pars, predictions),
      [MAP_LANGUAGE]: mapLanguage(host, pars),
    },
    commands: [
      handle(kodableCommands.insertShortest, ({ uri }, signal) => solve(host, cache, uri, signal)),
      handle(kodableCommands.finish, ({ uri }, signal) => finish(host, uri, signal)),
      handle(kodableCommands.createMap, ({ uri }) => createMap(host.workspace, host.editor, uri)),
      handle(kodableCommands.played, async ({ uri, attempt }) => {
        const source = await host.workspace.read(uri);
        if (typeof source === 'string') return;
        predictions.release(uri, attempt ?? attemptOf(await levelOf(host.workspace, source)));
        host.refresh(source);
      }),
      handle(kodableCommands.isReleased, ({ uri, attempt }) => predictions.isReleased(uri, attempt)),
      handle(kodableCommands.par, ({ mapText }, signal) => cache.par(mapText, signal)),
    ],
    beforeRename: (renames) => followRenames(host.workspace, renames),
  };
}
