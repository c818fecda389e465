import type { Uri } from 'vscode';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../protocol/kodable/languages';
import { requireUri } from '../common/commands';

export const KODABLE_LANGUAGES = [PROGRAM_LANGUAGE, MAP_LANGUAGE];

/** The program or map that a command is for. */
export const levelUri = (argument: unknown): Uri =>
  requireUri(argument, KODABLE_LANGUAGES, 'a .kdbl program or a .map');

export const programUri = (argument: unknown): Uri => requireUri(argument, [PROGRAM_LANGUAGE], 'a .kdbl program');
