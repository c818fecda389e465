import { closestWord, listed, quoted } from '../../common/words';
import { MAP_SUFFIX, withSuffix } from '../pairing';

export type LessonMatch = { readonly mapFile: string } | { readonly failure: string };

const LONGEST_NAME_SHOWN = 60;

export const lessonOf = (mapFile: string): string => withSuffix(mapFile, '');

/** Letter case and the way that accents are stored make no difference to a name. */
export const folded = (name: string): string => name.normalize().toLowerCase();

/** The name first, then its folders outwards. */
const partsOf = (file: string): string[] => folded(lessonOf(file)).split('/').reverse();

export const shown = (name: string): string => quoted(name, LONGEST_NAME_SHOWN);

/** Pairs programs with the teacher's maps by name. Where maps share a name, the folders around them decide. */
export function lessonMatcher(mapFiles: readonly string[]): (programFile: string) => LessonMatch {
  const maps = mapFiles.map((mapFile) => ({ mapFile, parts: partsOf(mapFile) }));
  const names = maps.map(({ parts }) => parts[0]);
  return (programFile) => {
    const wanted = partsOf(programFile);
    let matches = maps.filter(({ parts }) => parts[0] === wanted[0]);
    if (matches.length === 0) {
      const near = closestWord(wanted[0], names);
      const advice = near ? `Is it meant for ${shown(near + MAP_SUFFIX)}?` : 'Name the program after its map.';
      return { failure: `The teacher has no map called ${shown(wanted[0] + MAP_SUFFIX)}. ${advice}` };
    }
    for (let depth = 1; matches.length > 1; depth++) {
      const closer = matches.filter(({ parts }) => depth < parts.length && parts[depth] === wanted[depth]);
      const outermost = matches.filter(({ parts }) => depth === parts.length);
      if (closer.length === 0 && outermost.length !== 1) {
        const choices = listed(
          matches.slice(0, 3).map(({ mapFile }) => shown(mapFile)),
          'or',
        );
        return { failure: `This could be for ${choices}. Put it in a folder named like its map's.` };
      }
      matches = closer.length > 0 ? closer : outermost;
    }
    return { mapFile: matches[0].mapFile };
  };
}
