import { distance } from 'fastest-levenshtein';
import { CodeActionKind } from 'vscode-languageserver';
import { nameMap } from '../../engine/kodable/editing/splice';
import { MAP_SUFFIX } from '../../engine/kodable/pairing';
import { kodableCommands } from '../../protocol/kodable/commands';
import { locateMap, type MapLocation } from '../../protocol/kodable/pairing';
import { fileNameOf, keyOf, relativePath, resolveFrom } from '../../protocol/uri';
import { findFiles } from '../common/find-files';
import type { ServerHost } from '../common/game';
import type { Action, LinkedProblem } from '../common/language';
import type { Source } from '../common/source';
import type { Workspace } from '../common/workspace';
import { programOf } from './level';

const MOST_MAPS_OFFERED = 6;

const SOURCE_MAP_NAME = /\.([cm]?[jt]s|css)\.map$/i;

const NEW_MAP = `// - path   * grass   p o y colours   b star   @ start   t target
*********
@--b---**
******-**
******b-t
*********
`;

/** Where the program's map should be, if nothing is there. */
async function freePlaceOf(workspace: Workspace, source: Source): Promise<MapLocation | null> {
  const location = locateMap(source.uri, programOf(source), workspace.folders[0]);
  return location && (await workspace.read(location.uri)) === 'missing' ? location : null;
}

/** Create the map, or use one that exists, the likeliest name first. */
export async function missingMapActions(
  workspace: Workspace,
  source: Source,
  problem: LinkedProblem,
): Promise<Action[]> {
  const folder = resolveFrom(source.uri, '.', workspace.folders[0]);
  const place = await freePlaceOf(workspace, source);
  const maps = folder === null ? [] : await findFiles(workspace, [folder, ...workspace.folders.map(keyOf)], MAP_SUFFIX);
  const wanted = fileNameOf(place?.uri ?? source.uri).toLowerCase();
  const choices = maps
    .filter((uri) => !SOURCE_MAP_NAME.test(uri))
    .map((uri) => ({ uri, slips: distance(fileNameOf(uri).toLowerCase(), wanted) }))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, MOST_MAPS_OFFERED)
    .map(({ uri }) => relativePath(folder ?? '', uri))
    .map((path) => ({ title: `Use the map ${path}`, edits: [nameMap(source.text, programOf(source), path)] }));

  const title = `Create the map ${place?.path}`;
  const command = { title, command: kodableCommands.createMap.name, arguments: [{ uri: source.uri }] };
  const actions = place ? [{ title, command }, ...choices] : choices;
  return actions.map((action) => ({ ...action, kind: CodeActionKind.QuickFix, problem }));
}

export async function createMap({ workspace, editor }: ServerHost, programUri: string): Promise<void> {
  const source = await workspace.read(programUri);
  const place = typeof source === 'string' ? null : await freePlaceOf(workspace, source);
  if (!place) return;
  if (await editor.createFile('Create map', place.uri, NEW_MAP)) await editor.show(place.uri);
  else editor.warn(`${place.path} can't be created. Check that you may write in its folder.`);
}
