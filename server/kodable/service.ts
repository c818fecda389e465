import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../app/kodable/language';
import { Predictions } from '../../app/kodable/predictions';
import { type GameService, handle, type ServerHost } from '../common/game';
import { finish } from './finish';
import { insertShortest } from './insert-shortest';
import { attemptOf, levelOf } from './level';
import { mapLanguage } from './map-language';
import { kodableCommands } from './messages';
import { createMap } from './missing-map';
import { ParWatch } from './par-watch';
import { programLanguage } from './program-language';
import { followRenames } from './renames';
import { Solutions } from './solutions';

export function createService(host: ServerHost): GameService {
  const solutions = new Solutions(host);
  const pars = new ParWatch(host, solutions);
  const predictions = new Predictions();
  return {
    languages: {
      [PROGRAM_LANGUAGE]: programLanguage(host, pars, predictions),
      [MAP_LANGUAGE]: mapLanguage(host, pars),
    },
    commands: [
      handle(kodableCommands.insertShortest, ({ uri }, signal) => insertShortest(host, solutions, uri, signal)),
      handle(kodableCommands.finish, ({ uri }, signal) => finish(host, uri, signal)),
      handle(kodableCommands.createMap, ({ uri }) => createMap(host, uri)),
      handle(kodableCommands.played, async ({ uri, attempt }) => {
        const source = await host.workspace.read(uri);
        if (typeof source === 'string') return;
        predictions.release(uri, attempt ?? attemptOf(await levelOf(host.workspace, source)));
        host.refresh(source);
      }),
      handle(kodableCommands.isReleased, ({ uri, attempt }) => predictions.isReleased(uri, attempt)),
      handle(kodableCommands.par, ({ mapText }, signal) => solutions.par(mapText, signal)),
    ],
    beforeRename: (renames) => followRenames(host.workspace, renames),
  };
}
