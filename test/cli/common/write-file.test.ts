import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { writeFile } from '../../../cli/common/write-file';
import { folderWith } from '../../support/folder';

const isRoot = process.getuid?.() === 0;
const itAsRoot = isRoot ? it : it.skip;
const SOMEONE = 1234;

/** Root may write anything. */
function asOrdinaryUser(work) {
  if (isRoot) process.seteuid(SOMEONE + 1);
  try {
    work();
  } finally {
    if (isRoot) process.seteuid(0);
  }
}

(process.platform === 'win32' ? describe.skip : describe)('Writing a file from the command line', () => {
  let folder, file;
  const read = (name) => fs.readFileSync(join(folder, name), 'utf8');
  beforeEach(() => {
    folder = folderWith({ 'a.kdbl': 'old' });
    file = join(folder, 'a.kdbl');
    fs.chmodSync(folder, 0o777);
  });
  afterEach(() => assert.doesNotMatch(fs.readdirSync(folder).join(), /\.tmp/));

  it('swaps in a whole new file with the same mode', () => {
    fs.chmodSync(file, 0o662);
    const { ino, mode } = fs.statSync(file);
    writeFile(file, 'new');
    assert.deepEqual([read('a.kdbl'), fs.statSync(file).mode, fs.statSync(file).ino === ino], ['new', mode, false]);
  });

  itAsRoot('keeps the owner, whoever writes', () => {
    fs.chownSync(file, SOMEONE, SOMEONE);
    fs.chmodSync(file, 0o666);
    writeFile(file, 'new');
    asOrdinaryUser(() => writeFile(file, 'newer'));
    assert.deepEqual([read('a.kdbl'), fs.statSync(file).uid, fs.statSync(file).gid], ['newer', SOMEONE, SOMEONE]);
  });

  it('takes the longest names, and says when one is too long', () => {
    for (const name of ['a'.repeat(255), '語'.repeat(85)]) {
      writeFile(join(folder, name), 'new');
      assert.equal(read(name), 'new');
    }
    assert.throws(() => writeFile(join(folder, 'a'.repeat(256)), ''), /name is too long/);
  });

  it('writes through links: dangling, in a chain, or hard', () => {
    fs.symlinkSync('second', join(folder, 'first'));
    fs.symlinkSync('end', join(folder, 'second'));
    fs.linkSync(file, join(folder, 'twin'));
    for (const name of ['first', 'twin']) writeFile(join(folder, name), 'new');
    assert.deepEqual([read('end'), read('a.kdbl'), fs.readlinkSync(join(folder, 'first'))], ['new', 'new', 'second']);
  });

  it('refuses a read-only file, and a ring of links', () => {
    fs.chmodSync(file, 0o444);
    fs.symlinkSync('ring', join(folder, 'ring'));
    asOrdinaryUser(() => assert.throws(() => writeFile(file, 'new'), /can't be written/));
    assert.throws(() => writeFile(join(folder, 'ring'), 'new'), /can't be written/);
    assert.equal(read('a.kdbl'), 'old');
  });
});
