import type { ReadFailure } from '../../../engine/common/read-failure';
import { t } from '../../../engine/common/translation';
import { type Arrival, kindOfFile, type Layout, mayHoldProgram, type PlayedVariant } from '../../../engine/kodable';
import { textAt } from '../../common/files';
import { walkFolder } from '../../common/folder-walk';
import type { FileContent, FileReader } from '../../common/host';
import { JobCancelled } from '../../common/jobs';
import { fileNameOf, folderOf, isAtOrUnder, keyOf, relativePath, uriUnder } from '../../common/uri';
import { HAND_IN_NOTE, variantInNote } from '../player/hand-in';
import { arrivalOf, joined, MOST_ZIP_BYTES, ZipOpener } from './zip-opener';

export interface WorkReader extends FileReader {
  /** A whole zip. One of more than `most` bytes is `too-large`. */
  readonly readBytes: (uri: string, most: number) => Promise<Uint8Array | ReadFailure>;
  readonly signal: AbortSignal;
}

export interface Gathered extends Layout {
  /** The URI that every path starts from. */
  readonly base: string;
  readonly arrivals: readonly Arrival[];
  /** By path, the files that lie in zips. Those that were not wanted are `unreadable`. */
  readonly zipped: ReadonlyMap<string, FileContent>;
}

interface GatherOptions {
  /** Pupils' own maps. */
  readonly needsMaps: boolean;
  readonly needsVariants: boolean;
  readonly onRead: (done: number, total: number) => void;
}

/** In the editor each read is a round trip, so several go at once. */
const READS_AT_ONCE = 32;

/** Reads all that may be work from folders, zips and single files. A path that can't be read is an arrival of its own. */
export async function gather(host: WorkReader, uris: readonly string[], options: GatherOptions): Promise<Gathered> {
  const { base, roots, files, folders, unreadable } = await walkAll(host, [...new Set(uris.map(keyOf))]);
  const opener = new ZipOpener(options.needsMaps);
  const isZip = (file: string): boolean => file === '' || kindOfFile(file) === 'zip';
  const [zips, loose] = [files.filter(isZip), files.filter((file) => !isZip(file))];
  const byFile = new Map<string, readonly Arrival[]>();
  const step = (): void => {
    if (host.signal.aborted) throw new JobCancelled();
    options.onRead(byFile.size, files.length);
  };
  const read = async (file: string): Promise<unknown> =>
    byFile.set(file, [
      mayHoldProgram(file) ? arrivalOf(file, await host.read(uriUnder(base, file))) : { file, content: null },
    ]);
  for (let done = 0; done < loose.length; done += READS_AT_ONCE) {
    step();
    await Promise.all(loose.slice(done, done + READS_AT_ONCE).map(read));
  }
  for (const zip of zips) {
    step();
    byFile.set(zip, opener.open(zip, await host.readBytes(zip ? uriUnder(base, zip) : base, MOST_ZIP_BYTES)));
  }
  const doubles = files.length > 1 ? dropUnzipped(zips, byFile, folders) : [];

  const variants = new Map<string, PlayedVariant>();
  for (const folder of options.needsVariants ? [...folders, ...opener.notes.keys()] : []) {
    const text = opener.notes.get(folder) ?? (await textAt(host, uriUnder(base, joined(folder, HAND_IN_NOTE))));
    const played = text === null ? null : variantInNote(text);
    if (played) variants.set(folder, played);
  }
  const inZips = [...opener.folders].filter((folder) => !doubles.some((zip) => isAtOrUnder(folder, zip)));
  return {
    base,
    arrivals: [...files.flatMap((file) => byFile.get(file) ?? []), ...unreadable],
    folders: [...folders, ...inZips].filter((folder) => folder !== ''),
    bundles: new Set([...roots, ...opener.zips]),
    ...{ handIns: opener.handIns, variants, zipped: opener.files },
  };
}

interface Walked {
  readonly base: string;
  readonly roots: readonly string[];
  /** A zip that is the base itself is the empty path. */
  readonly files: readonly string[];
  readonly folders: ReadonlySet<string>;
  readonly unreadable: readonly Arrival[];
}

async function walkAll(host: WorkReader, uris: readonly string[]): Promise<Walked> {
  const list: FileReader['list'] = (uri) => (host.signal.aborted ? Promise.reject(new JobCancelled()) : host.list(uri));
  const isOneProgram = kindOfFile(fileNameOf(uris[0])) === 'program' && !(await list(uris[0]));
  const base = uris.length > 1 || isOneProgram ? folderAround(uris) : uris[0];
  const roots = uris.map((uri) => relativePath(base, uri));
  const [files, folders, unreadable] = [new Set<string>(), new Set<string>(), [] as Arrival[]];
  const content = { failure: t('This is not a folder or a zip that can be read. Check that you may open it.') };
  for (const [place, root] of roots.entries()) {
    const contents = await walkFolder(list, uris[place], '');
    const kind = kindOfFile(fileNameOf(uris[place]));
    if (contents.unreadable.includes('') && (kind === 'zip' || kind === 'program' || root !== '')) {
      files.add(root);
      continue;
    }
    for (const folder of ['', ...contents.folders]) folders.add(joined(root, folder));
    for (const file of contents.files) files.add(joined(root, file));
    for (const folder of contents.unreadable) unreadable.push({ file: `${joined(root, folder)}/`, content });
  }
  return { base, roots, files: [...files], folders, unreadable };
}

/** A zip that was unzipped beside itself would give everything twice. Takes out each such zip's files, and lists them. */
function dropUnzipped(
  zips: readonly string[],
  byFile: Map<string, readonly Arrival[]>,
  folders: ReadonlySet<string>,
): string[] {
  const textOf = ({ content }: Arrival): string | null => (content && 'text' in content ? content.text : null);
  const texts = new Map([...byFile.values()].flat().map((each) => [each.file, textOf(each)]));
  const content = { failure: t('The folder of the same name is marked in its place, though some files differ.') };
  return zips.filter((zip) => {
    const [inside, own] = [byFile.get(zip) ?? [], zip.slice(0, -'.zip'.length)];
    const shareIn = (folder: string): number =>
      inside.filter((each) => texts.get(joined(folder, each.file.slice(zip.length + 1))) === textOf(each)).length /
      inside.length;
    const isRefused = inside.at(0)?.file === `${zip}/`;
    const isSame = isRefused ? folders.has(own) : shareIn(own) === 1 || shareIn(zip.replace(/\/?[^/]*$/, '')) === 1;
    if (!isSame && !(shareIn(own) > 1 / 2)) return false;
    byFile.set(zip, isSame ? [] : [{ file: zip, content }]);
    return true;
  });
}

function folderAround(uris: readonly string[]): string {
  let folder = folderOf(uris[0]);
  while (folder !== folderOf(folder) && !uris.every((uri) => isAtOrUnder(uri, folder))) folder = folderOf(folder);
  return folder;
}

/** Reads zips as if they were folders, so that a program in one finds the map beside it. */
export function readerInZips(host: FileReader, { base, zipped }: Gathered): FileReader {
  const files = new Map([...zipped].map(([path, content]) => [uriUnder(base, path), content]));
  return { list: host.list, read: async (uri) => files.get(uri) ?? host.read(uri) };
}
