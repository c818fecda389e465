import { distance } from 'fastest-levenshtein';
import { t } from '../../engine/common/translation';
import { MAP_SUFFIX, nameMap, withSuffix } from '../../engine/kodable';
import { findFiles } from '../common/find-files';
import type { Source, SourceEditor, Sources } from '../common/source';
import { fileNameOf, keyOf, relativePath, resolveFrom } from '../common/uri';
import { locateMap, type MapLocation } from './find-map';
import { programOf } from './level';
import type { Offer } from './standing';

const MOST_MAPS_OFFERED = 6;

const SOURCE_MAP_NAME = /\.([cm]?[jt]s|css)\.map$/i;

const NEW_MAP = `// - path   * grass   p o y colours   b star   @ start   t flag
*********
@--b---**
******-**
******b-t
*********
`;

const MOST_SLIPS = 2;

/** Where a new map would go, if nothing is there: where the program looks, with a suffix if that has none. */
async function freePlaceOf(workspace: Sources, source: Source): Promise<MapLocation | null> {
  const named = locateMap(source.uri, programOf(source), workspace.folders[0]);
  if (!named || (await workspace.read(named.uri)) !== 'missing') return null;
  if (/\.[^/]*$|\/$/.test(named.path)) return named;
  const path = named.path + MAP_SUFFIX;
  const uri = resolveFrom(source.uri, path, workspace.folders[0]);
  return uri !== null && (await workspace.read(uri)) === 'missing' ? { path, uri } : null;
}

const stemOf = (uri: string): string => withSuffix(fileNameOf(uri), '').toLowerCase();

/** Another number is another level, not a slip. */
function isSlipFor(typed: string, name: string): boolean {
  const allowed = Math.min(MOST_SLIPS, Math.floor(name.length / 3));
  return typed.replace(/\D/g, '') === name.replace(/\D/g, '') && distance(typed, name) <= allowed;
}

/** Use a map with nearly that name, or create it, or use another, the likeliest name first. */
export async function missingMapOffers(workspace: Sources, source: Source): Promise<Offer[]> {
  const program = programOf(source);
  const folder = resolveFrom(source.uri, '.', workspace.folders[0]);
  const named = locateMap(source.uri, program, workspace.folders[0]);
  const place = await freePlaceOf(workspace, source);
  const maps = folder === null ? [] : await findFiles(workspace, [folder, ...workspace.folders.map(keyOf)], MAP_SUFFIX);
  const wanted = stemOf(named?.uri ?? source.uri);
  const nearest = maps
    .filter((uri) => !SOURCE_MAP_NAME.test(uri))
    .map((uri) => ({ uri, isClose: isSlipFor(wanted, stemOf(uri)), slips: distance(stemOf(uri), wanted) }))
    .sort((a, b) => Number(b.isClose) - Number(a.isClose) || a.slips - b.slips)
    .slice(0, MOST_MAPS_OFFERED);
  const offers: Offer[] = nearest.map(({ uri, isClose }, index) => {
    const path = relativePath(folder ?? '', uri);
    const edits = [nameMap(source.text, program, path)];
    return { title: t('Use the map {path}', { path }), edits, isPreferred: isClose && index === 0 };
  });

  if (place) {
    const title = t('Create the map {path}', { path: place.path });
    const edits = place.path === named?.path ? undefined : [nameMap(source.text, program, place.path)];
    offers.splice(nearest.filter(({ isClose }) => isClose).length, 0, { title, command: 'createMap', edits });
  }
  return offers;
}

export async function createMap(workspace: Sources, editor: SourceEditor, programUri: string): Promise<void> {
  const source = await workspace.read(programUri);
  const place = typeof source === 'string' ? null : await freePlaceOf(workspace, source);
  if (!place) return;
  if (await editor.createFile(t('Create map'), place.uri, NEW_MAP)) await editor.show(place.uri);
  else editor.warn(t("{path} can't be created. Check that you may write in its folder.", { path: place.path }));
}
