import { nameMap, namesAMap, PROGRAM_SUFFIX } from '../../engine/kodable';
import { findFiles } from '../common/find-files';
import type { FileEdits, Sources } from '../common/source';
import { afterRenames, keyOf, looseKeyOf, pathOf, relativePath, type Rename, resolveFrom } from '../common/uri';
import { isProgram, locateMap, type MapLocation, namesakesOf } from './find-map';
import { programOf } from './level';

/** Keeps every program with its map, open or not, when either of them or a folder moves. */
export async function followRenames(workspace: Sources, renames: readonly Rename[]): Promise<FileEdits[]> {
  const open = workspace
    .all()
    .flatMap(({ source: { uri }, languageId }) => (isProgram(uri, languageId) ? keyOf(uri) : []));
  const programs = new Set([...open, ...(await findFiles(workspace, workspace.folders, PROGRAM_SUFFIX))]);
  const changes = await Promise.all([...programs].map((uri) => follow(workspace, uri, renames)));
  return changes.filter((change) => change !== null);
}

async function follow(workspace: Sources, uri: string, renames: readonly Rename[]): Promise<FileEdits | null> {
  const moved = (key: string): string => afterRenames(key, renames);
  const exists = async (key: string): Promise<boolean> => (await workspace.read(key)) !== 'missing';
  const source = await workspace.read(uri);
  if (typeof source === 'string') return null;
  const program = programOf(source);
  const [root] = workspace.folders;
  const [named, after] = [uri, moved(uri)].map((place) => locateMap(place, program, root));
  const folder = resolveFrom(moved(uri), '.', root);
  if (!namesAMap(program) || !named || !after || !folder) return null;
  const before = await spelledAsStored(workspace, named);
  if (after.uri === moved(before) || !(await exists(before))) return null;
  // A name that was not exact needs no change while it still fits.
  if (before !== named.uri && looseKeyOf(pathOf(after.uri)) === looseKeyOf(pathOf(moved(before)))) return null;
  // A program that is moved beside another map of the right name is meant for that one.
  if (after.uri !== named.uri && (await exists(await spelledAsStored(workspace, after)))) return null;
  return { source, edits: [nameMap(source.text, program, relativePath(folder, moved(before)))] };
}

/** Windows and macOS read a file by any spelling, but tell of its rename by the stored one. */
async function spelledAsStored(workspace: Sources, place: MapLocation): Promise<string> {
  const namesakes = await namesakesOf(workspace, place);
  return namesakes.length === 1 ? namesakes[0] : place.uri;
}
