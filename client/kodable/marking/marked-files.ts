import { FileSystemError, Uri, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import { COURSE_FILE, PROGRAM_SUFFIX } from '../../../engine/kodable';
import { MARKED } from '../schemes';

const STATE_KEY = 'kodable.marked.v2';
/** An earlier release kept the two files' URIs, and its tabs may come back. */
const URIS_KEY = 'kodable.marked.v1';
/** Enough for the tabs that a reload brings back. */
const MOST_KEPT = 100;
const LONGEST_KEPT = 20_000;

interface Pair {
  readonly id: string;
  readonly program: string;
  readonly map: string;
}

/** This window's, with those too long to store. */
const opened = new Map<string, Pair>();

const storedAt = ({ store }: Host, key: string): Pair[] => store.forWorkspace.get<Pair[]>(key) ?? [];

/**
 * A read-only twin of a pupil's program, beside which every map is the one that it was marked on. Both are texts,
 * since the program may lie in a zip and the map be a variant. Each twin is new, so the preview plays it from the start.
 */
export async function asMarked(host: Host, file: string, program: string, map: string): Promise<Uri> {
  const pair = { id: crypto.randomUUID().slice(0, 8), program, map };
  opened.set(pair.id, pair);
  if (program.length + map.length <= LONGEST_KEPT)
    await host.store.forWorkspace.update(STATE_KEY, [...storedAt(host, STATE_KEY), pair].slice(-MOST_KEPT));
  const suffix = file.toLowerCase().endsWith(PROGRAM_SUFFIX) ? '' : PROGRAM_SUFFIX;
  return Uri.from({ scheme: MARKED, authority: pair.id, path: `/${file}${suffix}` });
}

export async function readMarked(host: Host, uri: Uri): Promise<Uint8Array> {
  const part = uri.path.toLowerCase().endsWith(PROGRAM_SUFFIX) ? 'program' : 'map';
  const find = (key: string): Pair | undefined => storedAt(host, key).find(({ id }) => id === uri.authority);
  const [texts, uris] = [opened.get(uri.authority) ?? find(STATE_KEY), find(URIS_KEY)];
  if (uris) return workspace.fs.readFile(Uri.parse(uris[part]));
  if (!texts || uri.path.endsWith(`/${COURSE_FILE}`)) throw FileSystemError.FileNotFound(uri);
  return new TextEncoder().encode(texts[part]);
}
