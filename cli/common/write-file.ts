import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { constants } from 'node:os';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { t } from '../../engine/common/translation';
import { badFile } from './source';
import { whileInterruptible } from './terminal';

const ENDINGS = ['SIGTERM', 'SIGHUP'] as const;

/** It stays on after a write, since taking it off would drop a signal that is waiting. */
const exitOn = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);

/** From now on, being told to end waits for a pause, and runs the listeners for `exit`. */
export function exitOnSignals(): void {
  for (const signal of ENDINGS) if (process.listenerCount(signal) === 0) process.on(signal, exitOn);
}

export function adviceOn(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return t('Its folder does not exist.');
  if (code === 'ENAMETOOLONG') return t('Its name is too long.');
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return t('There is no room for it on the disk.');
  return t('Check that it is a file that you may change.');
}

/**
 * Writes a whole file or nothing, and keeps its owner, mode and links. It does not pause, and a signal that has a
 * listener waits for a pause, so a command that listens for Ctrl+C can't end with a draft on the disk.
 *
 * write-file-atomic and atomically both replace a dangling link or a read-only file, and fail on some long names.
 */
export function writeFile(file: string, content: string | Uint8Array): void {
  try {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    if (old && !old.isFile()) return writeToDevice(file, content);
    // A rename would replace even a read-only file.
    if (old) fs.accessSync(file, fs.constants.W_OK);
    exitOnSignals();
    replace(behindLinks(file), content, old);
  } catch (error) {
    throw unwritable(file, error);
  }
}

/** Refuses, before the slow part of a command, a file that `writeFile` is sure to refuse after it. */
export function checkWritable(file: string): void {
  try {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new Error('A folder has this name.');
    fs.accessSync(old ? file : dirname(behindLinks(file)), fs.constants.W_OK);
  } catch (error) {
    throw unwritable(file, error);
  }
}

const unwritable = (file: string, error: unknown): Error =>
  badFile(file, 'unwritable-file', t("This file can't be written. {adviceOn}", { adviceOn: adviceOn(error) }));

/** Writes all of a new or empty folder's files, by their paths, or none. */
export function writeFolder(folder: string, texts: ReadonlyMap<string, string>): void {
  const isNew = !fs.existsSync(folder);
  try {
    for (const [path, text] of texts) {
      fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
      fs.writeFileSync(join(folder, path), text, { flag: 'wx' });
    }
  } catch (error) {
    const begun = isNew ? [folder] : [...texts.keys()].map((path) => join(folder, path.split('/')[0]));
    for (const path of begun.filter(fs.existsSync)) fs.rmSync(path, { recursive: true });
    throw badFile(folder, 'unwritable-file', `${t("This folder can't be written.")} ${adviceOn(error)}`);
  }
}

/** Where a write would land, whether or not a file is there yet. */
function behindLinks(file: string): string {
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const link = fs.readlinkSync(file);
  // Not `join`, which would take `..` back over a linked folder.
  return behindLinks(isAbsolute(link) ? link : dirname(file) + sep + link);
}

function replace(file: string, content: string | Uint8Array, old?: fs.Stats): void {
  const draft = join(fs.realpathSync.native(dirname(file)), `.${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', mode: old?.mode });
    if (!old || takesPlaceOf(draft, old)) return fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  // The draft has shown that there is room.
  fs.writeFileSync(file, content);
}

/** False for a file with several names, or with an owner that we may not give to the draft. */
function takesPlaceOf(draft: string, old: fs.Stats): boolean {
  try {
    fs.chownSync(draft, old.uid, old.gid);
    fs.chmodSync(draft, old.mode);
    return old.nlink <= 1;
  } catch {
    return false;
  }
}

/** A named pipe may wait for ever, so signals are left to the system meanwhile. */
function writeToDevice(file: string, content: string | Uint8Array): void {
  for (const signal of ENDINGS) process.off(signal, exitOn);
  whileInterruptible(() => fs.writeFileSync(file, content));
}
