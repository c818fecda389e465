import { kodableCommands } from '../../protocol/kodable/commands';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../protocol/kodable/languages';
import { type GameService, handle, type ServerHost } from '../common/game';
import { insertShortest } from './insert-shortest';
import { mapOf } from './level';
import { programLanguage } from './program-language';
import { Solutions } from './solutions';

export function createService(host: ServerHost): GameService {
  const solutions = new Solutions(host);
  return {
    languages: {
      [PROGRAM_LANGUAGE]: programLanguage(host),
      [MAP_LANGUAGE]: { check: (source) => mapOf(source).problems },
    },
    commands: [
      handle(kodableCommands.insertShortest, ({ uri }, signal) => insertShortest(host, solutions, uri, signal)),
      handle(kodableCommands.par, ({ mapText }, signal) => solutions.par(mapText, signal)),
    ],
  };
}
