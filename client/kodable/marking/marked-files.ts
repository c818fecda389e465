import { Disposable, EventEmitter, type FileChangeEvent, FileSystemError, Uri, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import { PROGRAM_SUFFIX } from '../../../engine/kodable';

const SCHEME = 'kodable-marked';
const STATE_KEY = 'kodable.marked.v1';
/** Enough for the tabs that a reload brings back. */
const MOST_KEPT = 100;

interface Pair {
  readonly id: string;
  readonly program: string;
  readonly map: string;
}

const pairsOf = ({ store }: Host): Pair[] => store.forWorkspace.get<Pair[]>(STATE_KEY) ?? [];

/** A read-only twin of a pupil's program, beside which every map is the one that it was marked on. */
export async function asMarked(host: Host, file: string, program: string, map: string): Promise<Uri> {
  const pairs = pairsOf(host);
  const known = pairs.find((pair) => pair.program === program && pair.map === map);
  const pair = known ?? { id: crypto.randomUUID().slice(0, 8), program, map };
  if (!known) await host.store.forWorkspace.update(STATE_KEY, [...pairs, pair].slice(-MOST_KEPT));
  return Uri.from({ scheme: SCHEME, authority: pair.id, path: `/${file}` });
}

export function provideMarkedFiles(host: Host): Disposable {
  const realFile = (uri: Uri): Uri => {
    const pair = pairsOf(host).find(({ id }) => id === uri.authority);
    if (!pair) throw FileSystemError.FileNotFound(uri);
    return Uri.parse(uri.path.toLowerCase().endsWith(PROGRAM_SUFFIX) ? pair.program : pair.map);
  };
  const refuse = (uri: Uri): never => {
    throw FileSystemError.NoPermissions(uri);
  };
  const files = {
    onDidChangeFile: new EventEmitter<FileChangeEvent[]>().event,
    watch: () => Disposable.from(),
    stat: (uri: Uri) => workspace.fs.stat(realFile(uri)),
    readFile: (uri: Uri) => workspace.fs.readFile(realFile(uri)),
    readDirectory: () => [],
    ...{ createDirectory: refuse, writeFile: refuse, delete: refuse, rename: refuse },
  };
  return workspace.registerFileSystemProvider(SCHEME, files, { isReadonly: true, isCaseSensitive: true });
}
