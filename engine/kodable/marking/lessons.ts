import { byKeys } from '../../common/groups';
import { t } from '../../common/translation';
import { closestWord, quoted } from '../../common/words';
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
  const byName = byKeys(maps, ({ parts }) => [parts[0]]);
  return (programFile) => {
    const wanted = partsOf(programFile);
    let matches = byName.get(wanted[0]) ?? [];
    if (matches.length === 0) {
      const [map, near] = [shown(wanted[0] + MAP_SUFFIX), closestWord(wanted[0], names)];
      return {
        failure: near
          ? t('The teacher has no map called {map}. Is it meant for {other}?', { map, other: shown(near + MAP_SUFFIX) })
          : t('The teacher has no map called {map}. Name the program after its map.', { map }),
      };
    }
    for (let depth = 1; matches.length > 1; depth++) {
      const closer = matches.filter(({ parts }) => depth < parts.length && parts[depth] === wanted[depth]);
      const outermost = matches.filter(({ parts }) => depth === parts.length);
      if (closer.length === 0 && outermost.length !== 1) {
        const [first, second] = matches.map(({ mapFile }) => shown(mapFile));
        const values = { first, second };
        return {
          failure: t("This could be for {first} or {second}. Put it in a folder named like its map's.", values),
        };
      }
      matches = closer.length > 0 ? closer : outermost;
    }
    return { mapFile: matches[0].mapFile };
  };
}
