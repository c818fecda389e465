import { unzipSync } from 'fflate';
import { decodeText } from '../../engine/common/encoding';

export interface ZipEntry {
  /** With forward slashes. A folder's ends in one. */
  readonly name: string;
  /** Unpacked, as the zip states it. */
  readonly size: number;
}

export type ZipFailure = 'damaged' | 'locked' | 'unknown-packing' | 'too-many-entries';

/** Code page 850 from byte 128, in which Windows names a zip's files in western Europe. America's has the same accents. */
const OLD_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

/** macOS writes UTF-8 without saying so. */
function filenameDecoder(bytes: Uint8Array): string {
  const { text, encoding } = decodeText(bytes);
  if (encoding === 'utf-8') return text;
  return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : OLD_LETTERS[byte - 128])).join('');
}

const withSlashes = (name: string): string => name.replaceAll('\\', '/');

/** Lists a zip, and unpacks nothing. */
export function entriesOfZip(bytes: Uint8Array, mostEntries: number): ZipEntry[] | ZipFailure {
  const entries: ZipEntry[] = [];
  try {
    unzipSync(bytes, {
      filenameDecoder,
      filter({ name, size, originalSize, compression }) {
        // An entry that is not packed is copied whole, whatever size it states.
        const entry = { name: withSlashes(name), size: compression === 0 ? size : originalSize };
        if (entries.push(entry) > mostEntries) throw new RangeError();
        return false;
      },
    });
    return entries;
  } catch {
    return entries.length > mostEntries ? 'too-many-entries' : 'damaged';
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

const DIRECTORY_RECORD = 0x02014b50;
const RECORD_BYTES = 46;
const [FLAGS_AT, CRC_AT] = [8, 16];

/** fflate tells of no password and checks no CRC, so both are read from the directory's records, which end the zip. */
function recordsOf(bytes: Uint8Array, count: number): { isLocked: boolean; crc: number }[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const records = [];
  for (let at = bytes.length - RECORD_BYTES; at >= 0 && records.length < count; at--) {
    if (view.getUint32(at, true) !== DIRECTORY_RECORD) continue;
    records.push({ isLocked: (bytes[at + FLAGS_AT] & 1) === 1, crc: view.getInt32(at + CRC_AT, true) });
  }
  return records.reverse();
}

/** The bytes of the wanted entries, by name. `entries` are all that `entriesOfZip` gave. */
export function unzip(
  bytes: Uint8Array,
  entries: readonly ZipEntry[],
  isWanted: (entry: ZipEntry) => boolean,
): Map<string, Uint8Array> | ZipFailure {
  const records = recordsOf(bytes, entries.length);
  if (records.length < entries.length) return 'damaged';
  if (records.some(({ isLocked }) => isLocked)) return 'locked';
  const crcs = new Map<string, number>();
  let [index, packing] = [-1, 0];
  try {
    const files = unzipSync(bytes, {
      filenameDecoder,
      filter({ name, compression }) {
        if (!isWanted(entries[++index])) return false;
        packing = compression;
        crcs.set(name, records[index].crc);
        return true;
      },
    });
    if ([...crcs].some(([name, crc]) => crcOf(files[name]) !== crc)) return 'damaged';
    return new Map([...crcs.keys()].map((name) => [withSlashes(name), files[name]]));
  } catch {
    return packing === 0 || packing === 8 ? 'damaged' : 'unknown-packing';
  }
}
