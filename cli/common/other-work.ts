import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { decodeText } from '../../engine/common/encoding';

const HEAD_BYTES = 8192;
const XML_PROLOGUE = /<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^>[]*(?:\[[^]*?\])?\s*>/gi;

/** True if a file is there, is not empty, and does not begin as `opening` says, after any XML prologue or doctype. */
export function holdsOtherWork(file: string, opening: Pick<RegExp, 'test'>): boolean {
  let size = 0;
  try {
    const stats = statSync(file);
    size = stats.isFile() ? stats.size : 0;
    return size > 0 && !opening.test(headOf(file).replace(XML_PROLOGUE, '').trimStart());
  } catch {
    // A file that is there but can't be read might hold anything.
    return size > 0;
  }
}

function headOf(file: string): string {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = new Uint8Array(HEAD_BYTES);
    return decodeText(bytes.subarray(0, readSync(descriptor, bytes))).text;
  } finally {
    closeSync(descriptor);
  }
}
