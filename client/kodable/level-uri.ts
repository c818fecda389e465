import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../app/kodable/language';
import { requireUri } from '../common/commands';

export const KODABLE_LANGUAGES = [PROGRAM_LANGUAGE, MAP_LANGUAGE];

/** The program or map that a command is for. */
export const levelUri = (argument: unknown): string =>
  requireUri(argument, KODABLE_LANGUAGES, 'a .kdbl program or a .map').toString();

export const programUri = (argument: unknown): string =>
  requireUri(argument, [PROGRAM_LANGUAGE], 'a .kdbl program').toString();
