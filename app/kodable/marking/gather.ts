import { decodeText } from '../../../engine/common/encoding';
import { MAX_FILE_BYTES } from '../../../engine/common/limits';
import { type ReadFailure, readProblem } from '../../../engine/common/read-failure';
import { t } from '../../../engine/common/translation';
import { type Arrival, kindOfFile, type Layout, MAP_SUFFIX, mayHoldProgram, type PlayedVariant } from '../../../engine/kodable';
import { isPassedOver, walkFolder } from '../../common/folder-walk';
import type { FileContent, FileReader } from '../../common/host';
import { JobCancelled } from '../../common/jobs';
import { fileNameOf, folderOf, isAtOrUnder, keyOf, relativePath, uriUnder } from '../../common/uri';
import { entriesOfZip, unzip, type ZipEntry, type ZipFailure } from '../../common/zip';
import { HAND_IN_NOTE, variantInNote } from '../player/hand-in';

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

/** For all the zips of one marking together. */
const MOST_ENTRIES = 100_000;
const MOST_BYTES = 2 ** 30;
const MOST_ZIPS_DEEP = 3;

/** In the editor each read is a round trip, so several go at once. */
const READS_AT_ONCE = 32;

function refusal(failure: ZipFailure | ReadFailure | 'too-deep'): string {
  switch (failure) {
    case 'damaged':
      return t('This zip is damaged. Download it again, or ask for a new one.');
    case 'locked':
      return t('This zip is locked with a password. Unzip it yourself, and mark again.');
    case 'unknown-packing':
      return t("This zip is packed in a way that can't be read here. Unzip it yourself, and mark again.");
    case 'too-many-entries':
      return t('This zip goes over the limit of 100,000 files in all. Mark fewer at a time.');
    case 'too-large':
      return t('This zip goes over the limit of 1 GB unpacked in all. Mark less at a time.');
    case 'too-deep':
      return t('This zip lies inside three others, which is over the limit. Unzip the outer one, and mark again.');
    default:
      return readProblem(failure).message;
  }
}

const isNote = (name: string): boolean => `/${name}`.endsWith(`/${HAND_IN_NOTE}`);

const joined = (folder: string, path: string): string => (folder && path ? `${folder}/${path}` : folder + path);

/** Nothing is written under these names, but `..` must not lead out of the zip's place among the paths. */
const partsOf = (name: string): string[] => name.split('/').filter((part) => !/^\.{0,2}$/.test(part));

/** Reads all that may be work from folders, zips and single files. A path that can't be read is an arrival of its own. */
export async function gather(
  host: WorkReader,
  uris: readonly string[],
  { needsMaps, needsVariants, onRead }: GatherOptions,
): Promise<Gathered> {
  const [folders, bundles, handIns] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const zipped = new Map<string, FileContent>();
  const variants = new Map<string, PlayedVariant>();
  const takeNote = (folder: string, text: string): void => {
    const played = variantInNote(text);
    if (played) variants.set(folder, played);
  };
  const { compare } = new Intl.Collator('en', { numeric: true });
  const left = { entries: MOST_ENTRIES, bytes: MOST_BYTES };
  const arrival = (file: string, content: FileContent): Arrival => ({
    file,
    content: 'text' in content ? content : { failure: readProblem(content.failure).message },
  });

  function unpack(zip: string, bytes: Uint8Array | ReadFailure, depth: number): Arrival[] {
    const refuse = (why: Parameters<typeof refusal>[0]): Arrival[] => [
      { file: `${zip}/`, content: { failure: refusal(why) } },
    ];
    if (depth > MOST_ZIPS_DEEP) return refuse('too-deep');
    if (typeof bytes === 'string') return refuse(bytes);
    const entries = entriesOfZip(bytes, left.entries);
    if (typeof entries === 'string') return refuse(entries);
    const size = entries.reduce((sum, entry) => sum + entry.size, 0);
    if (size > left.bytes) return refuse('too-large');
    const isText = (name: string): boolean =>
      mayHoldProgram(name) || (needsMaps && name.toLowerCase().endsWith(MAP_SUFFIX));
    const seen = new Set(entries.filter(({ name }) => !partsOf(name).some(isPassedOver)));
    const isWanted = (entry: ZipEntry): boolean =>
      (seen.has(entry) && kindOfFile(entry.name) === 'zip') ||
      (entry.size <= MAX_FILE_BYTES && (seen.has(entry) ? isText(entry.name) : isNote(entry.name)));
    const files = unzip(bytes, entries, isWanted);
    if (typeof files === 'string') return refuse(files);
    left.entries -= entries.length;
    left.bytes -= size;
    bundles.add(zip);
    const notes = [...files].filter(([name]) => isNote(name));
    if (notes.length === 1 && partsOf(notes[0][0]).length === 2) handIns.add(zip);
    for (const [name, data] of needsVariants ? notes : [])
      takeNote(joined(zip, partsOf(name).slice(0, -1).join('/')), decodeText(data).text);

    const names = [...new Set([...seen].map(({ name }) => name))].sort(compare);
    return names.flatMap((name) => {
      const [file, data] = [joined(zip, partsOf(name).join('/')), files.get(name)];
      folders.add(name.endsWith('/') ? file : file.slice(0, Math.max(0, file.lastIndexOf('/'))));
      if (name.endsWith('/')) return [];
      if (kindOfFile(name) === 'zip') return unpack(file, data ?? 'unreadable', depth + 1);
      const content: FileContent = data
        ? { text: decodeText(data).text }
        : { failure: isText(name) ? 'too-large' : 'unreadable' };
      zipped.set(file, content);
      return mayHoldProgram(name) ? arrival(file, content) : { file, content: null };
    });
  }

  const list: FileReader['list'] = (uri) => (host.signal.aborted ? Promise.reject(new JobCancelled()) : host.list(uri));
  const roots = [...new Set(uris.map(keyOf))];
  const isOneProgram = kindOfFile(fileNameOf(roots[0])) === 'program' && !(await list(roots[0]));
  const base = roots.length > 1 || isOneProgram ? folderAround(roots) : roots[0];
  const [files, zips] = [new Set<string>(), new Set<string>()];
  const unreadable: Arrival[] = [];
  for (const root of roots) {
    const path = relativePath(base, root);
    const contents = await walkFolder(list, root, '');
    const kind = contents.unreadable.includes('') ? kindOfFile(fileNameOf(root)) : null;
    if (kind === 'zip') zips.add(path);
    else if (kind === 'program') files.add(path);
    else {
      bundles.add(path);
      for (const folder of ['', ...contents.folders]) folders.add(joined(path, folder));
      for (const file of contents.files) (kindOfFile(file) === 'zip' ? zips : files).add(joined(path, file));
      const failure = t("This folder can't be read. Check its name, and that you may open it.");
      for (const folder of contents.unreadable) unreadable.push({ file: `${joined(path, folder)}/`, content: { failure } });
    }
  }

  for (const folder of needsVariants ? folders : []) {
    const note = await host.read(uriUnder(base, joined(folder, HAND_IN_NOTE)));
    if ('text' in note) takeNote(folder, note.text);
  }

  const arrivals: Arrival[] = [];
  const step = (done: number): void => {
    if (host.signal.aborted) throw new JobCancelled();
    onRead(done, files.size + zips.size);
  };
  const read = async (file: string): Promise<Arrival> =>
    mayHoldProgram(file) ? arrival(file, await host.read(uriUnder(base, file))) : { file, content: null };
  for (const paths = [...files]; arrivals.length < paths.length; ) {
    step(arrivals.length);
    arrivals.push(...(await Promise.all(paths.slice(arrivals.length, arrivals.length + READS_AT_ONCE).map(read))));
  }
  const textOf = (each?: Arrival): string | null => (each?.content && 'text' in each.content ? each.content.text : null);
  const onDisk = new Map(arrivals.map((each) => [each.file, each]));
  for (const [done, zip] of [...zips].entries()) {
    step(files.size + done);
    const inside = unpack(zip, await host.readBytes(zip ? uriUnder(base, zip) : base, MOST_BYTES), 1);
    // A zip that was unzipped beside itself would give everything twice.
    const isCopiedTo = (folder: string): boolean =>
      inside.every((each) => {
        const copy = onDisk.get(joined(folder, each.file.slice(zip.length + 1)));
        return copy !== undefined && textOf(copy) === textOf(each);
      });
    if (zip !== '' && [zip.slice(0, -'.zip'.length), zip.replace(/\/?[^/]*$/, '')].some(isCopiedTo)) {
      for (const folder of folders) if (isAtOrUnder(folder, zip)) folders.delete(folder);
    } else for (const each of inside) arrivals.push(each);
  }
  folders.delete('');
  return { base, arrivals: [...arrivals, ...unreadable], folders: [...folders], bundles, handIns, variants, zipped };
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
