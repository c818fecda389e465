import { distance } from 'fastest-levenshtein';
import { CodeActionKind } from 'vscode-languageserver';
import { fileNameOf, keyOf, relativePath, resolveFrom } from '../../app/common/uri';
import { locateMap, type MapLocation } from '../../app/kodable/find-map';
import { MAP_SUFFIX, nameMap, withSuffix } from '../../engine/kodable';
import { findFiles } from '../common/find-files';
import type { ServerHost } from '../common/game';
import type { Action, LinkedProblem } from '../common/language';
import type { Source } from '../common/source';
import type { Workspace } from '../common/workspace';
import { programOf } from './level';
import { kodableCommands } from './messages';

const MOST_MAPS_OFFERED = 6;

const SOURCE_MAP_NAME = /\.([cm]?[jt]s|css)\.map$/i;

const NEW_MAP = `// - path   * grass   p o y colours   b star   @ start   t target
*********
@--b---**
******-**
******b-t
*********
`;

const MOST_SLIPS = 2;

/** Where a new map would go, if nothing is there: where the program looks, with a suffix if that has none. */
async function freePlaceOf(workspace: Workspace, source: Source): Promise<MapLocation | null> {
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
export async function missingMapActions(
  workspace: Workspace,
  source: Source,
  problem: LinkedProblem,
): Promise<Action[]> {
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
  const actions: Omit<Action, 'kind'>[] = nearest.map(({ uri, isClose }, index) => {
    const path = relativePath(folder ?? '', uri);
    const edits = [nameMap(source.text, program, path)];
    return { title: `Use the map ${path}`, edits, isPreferred: isClose && index === 0 };
  });

  if (place) {
    const title = `Create the map ${place.path}`;
    const command = { title, command: kodableCommands.createMap.name, arguments: [{ uri: source.uri }] };
    const edits = place.path === named?.path ? undefined : [nameMap(source.text, program, place.path)];
    actions.splice(nearest.filter(({ isClose }) => isClose).length, 0, { title, command, edits });
  }
  return actions.map((action) => ({ ...action, kind: CodeActionKind.QuickFix, problem }));
}

export async function createMap({ workspace, editor }: ServerHost, programUri: string): Promise<void> {
  const source = await workspace.read(programUri);
  const place = typeof source === 'string' ? null : await freePlaceOf(workspace, source);
  if (!place) return;
  if (await editor.createFile('Create map', place.uri, NEW_MAP)) await editor.show(place.uri);
  else editor.warn(`${place.path} can't be created. Check that you may write in its folder.`);
}
