import { decodeText } from '../../../engine/common/encoding';
import { MAX_FILE_BYTES } from '../../../engine/common/limits';
import { type ReadFailure, readProblem } from '../../../engine/common/read-failure';
import { t } from '../../../engine/common/translation';
import { type Arrival, kindOfFile, MAP_SUFFIX, mayHoldProgram } from '../../../engine/kodable';
import { isPassedOver } from '../../common/folder-walk';
import type { FileContent } from '../../common/host';
import { entriesOfZip, unzip, type ZipEntry, type ZipFailure } from '../../common/zip';
import { HAND_IN_NOTE } from '../player/hand-in';

/** For all the zips of one marking together. */
const MOST_ENTRIES = 100_000;
export const MOST_ZIP_BYTES = 2 ** 30;
const MOST_ZIPS_DEEP = 3;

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

export const joined = (folder: string, path: string): string => (folder && path ? `${folder}/${path}` : folder + path);

export const arrivalOf = (file: string, content: FileContent): Arrival => ({
  file,
  content: 'text' in content ? content : { failure: readProblem(content.failure).message },
});

/** Nothing is written under these names, but `..` must not lead out of the zip's place among the paths. */
const partsOf = (name: string): string[] => name.split('/').filter((part) => !/^\.{0,2}$/.test(part));

const isNote = (name: string): boolean => `/${name}`.endsWith(`/${HAND_IN_NOTE}`);

/** Opens zips in memory, within the limits, and keeps what it learns of them. Paths take a zip for a folder. */
export class ZipOpener {
  readonly zips = new Set<string>();
  readonly handIns = new Set<string>();
  readonly folders = new Set<string>();
  /** Those that were not wanted are `unreadable`. */
  readonly files = new Map<string, FileContent>();
  /** The player's notes, by the folder that each is in. */
  readonly notes = new Map<string, string>();
  private readonly left = { entries: MOST_ENTRIES, bytes: MOST_ZIP_BYTES };
  private readonly order = new Intl.Collator('en', { numeric: true });

  constructor(private readonly needsMaps: boolean) {}

  /** Every file in a zip and in the zips inside it, or else the reason why not. */
  open(zip: string, bytes: Uint8Array | ReadFailure, depth = 1): Arrival[] {
    const unpacked = depth > MOST_ZIPS_DEEP ? 'too-deep' : typeof bytes === 'string' ? bytes : this.unpack(bytes);
    if (typeof unpacked === 'string') return [{ file: `${zip}/`, content: { failure: refusal(unpacked) } }];
    const { names, files } = unpacked;
    this.zips.add(zip);
    const notes = [...files].filter(([name]) => isNote(name));
    if (notes.length === 1 && partsOf(notes[0][0]).length === 2) this.handIns.add(zip);
    for (const [name, data] of notes)
      this.notes.set(joined(zip, partsOf(name).slice(0, -1).join('/')), decodeText(data).text);

    return names.sort(this.order.compare).flatMap((name) => {
      const [parts, data] = [partsOf(name), files.get(name)];
      const [file, isFolder] = [joined(zip, parts.join('/')), name.endsWith('/')];
      this.folders.add(isFolder ? file : joined(zip, parts.slice(0, -1).join('/')));
      if (isFolder) return [];
      if (data && kindOfFile(name) === 'zip') return this.open(file, data, depth + 1);
      const content: FileContent = data
        ? { text: decodeText(data).text }
        : { failure: this.isText(name) ? 'too-large' : 'unreadable' };
      this.files.set(file, content);
      return mayHoldProgram(name) ? arrivalOf(file, content) : { file, content: null };
    });
  }

  private isText(name: string): boolean {
    return mayHoldProgram(name) || (this.needsMaps && name.toLowerCase().endsWith(MAP_SUFFIX));
  }

  private unpack(bytes: Uint8Array): { names: string[]; files: Map<string, Uint8Array> } | ZipFailure | 'too-large' {
    const entries = entriesOfZip(bytes, this.left.entries);
    if (typeof entries === 'string') return entries;
    const size = entries.reduce((sum, entry) => sum + entry.size, 0);
    if (size > this.left.bytes) return 'too-large';
    const names = new Set(entries.map(({ name }) => name).filter((name) => !partsOf(name).some(isPassedOver)));
    const isWanted = ({ name, size }: ZipEntry): boolean =>
      (names.has(name) && kindOfFile(name) === 'zip') ||
      (size <= MAX_FILE_BYTES && (names.has(name) ? this.isText(name) : isNote(name)));
    const files = unzip(bytes, entries, isWanted);
    if (typeof files === 'string') return files;
    this.left.entries -= entries.length;
    this.left.bytes -= size;
    return { names: [...names], files };
  }
}
