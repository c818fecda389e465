import { Argument, Option } from 'commander';
import { counted } from '../../engine/common/words';
import { type Collection, type Level, type LevelEntry, parseCollection } from '../../engine/sokoban';
import { wholeNumber } from '../common/options';
import { badFile, BadInput, locate, type LocatedProblem, readSource, type Source } from '../common/source';

export type CollectionFile = Source & Collection;

export interface ChosenLevel {
  readonly entry: LevelEntry;
  readonly level: Level;
  /** This level's warnings. */
  readonly problems: readonly LocatedProblem[];
}

export const fileArgument = (): Argument => new Argument('<file>', 'a collection of levels: .sok, .xsb, .slc or .txt');

export const levelOption = (description = 'which level, counting from 1; not needed if there is only one'): Option =>
  new Option('--level <n>', description).argParser(wholeNumber(1, 10_000_000));

/** It has a level at least, though perhaps none without errors. */
export function readCollection(file: string): CollectionFile {
  const source = readSource(file);
  const collection = parseCollection(source.text);
  if (collection.levels.length === 0) throw new BadInput(locate(source, collection.problems));
  return { ...source, ...collection };
}

/** Errors in the other levels do not matter. */
export function chooseLevel(collection: CollectionFile, number: number | undefined): ChosenLevel {
  const { file, levels } = collection;
  const entry = number === undefined && levels.length > 1 ? undefined : levels.at((number ?? 1) - 1);
  if (!entry) {
    const advice = levels.length > 1 ? `Choose one with --level, from 1 to ${levels.length}.` : 'Use --level 1.';
    throw badFile(file, 'no-such-level', `This file has ${counted(levels.length, 'level')}. ${advice}`);
  }
  const problems = locate(collection, entry.problems);
  if (!entry.level) throw new BadInput(problems);
  return { entry, level: entry.level, problems };
}
