import assert from 'node:assert/strict';
import { compiledCodeOf } from '../../../app/droids/compiled-code';
import { Lineup } from '../../../app/droids/lineup';
import { FOLDER, MemoryHost, uriOf } from '../../support/memory-host';
import { RED, stock } from './support';

const add = async (lineup, team, keyword, after = 0) =>
  lineup.edit((await lineup.read(team)).id, { kind: 'add', after, keyword });
const namesIn = async (lineup) => [(await lineup.read('red')).name, (await lineup.read('blue')).name];

describe("DroidCo's line-up", () => {
  it('makes no file until the first edit, and then overwrites none', async () => {
    const host = new MemoryHost({ 'red.droid': RED });
    const lineup = new Lineup(host);
    await lineup.prepare();
    assert.deepEqual(await namesIn(lineup), ['New program', 'New program']);
    assert.equal(host.disk.size, 1);
    await Promise.all([add(lineup, 'red', 'move'), add(lineup, 'blue', 'skip'), add(lineup, 'red', 'hack', 1)]);
    assert.deepEqual(Object.fromEntries(host.disk), {
      [uriOf('red.droid')]: RED,
      [uriOf('red-2.droid')]: 'BEGIN\n  move\n  hack\nEND\n',
      [uriOf('blue.droid')]: 'BEGIN\n  skip\nEND\n',
    });
  });

  for (const [where, arrange] of Object.entries({
    'no folder open': (host) => (host.folders = []),
    'a read-only folder': (host) => host.readOnly.add(FOLDER),
  })) {
    it(`keeps a program in its own storage with ${where}`, async () => {
      const host = new MemoryHost();
      arrange(host);
      await add(new Lineup(host), 'red', 'move');
      assert.deepEqual([...host.disk], [[`${host.store.folder}/droids/red.droid`, 'BEGIN\n  move\nEND\n']]);
    });
  }

  it('leaves a file that has an editor for its user to save', async () => {
    const host = new MemoryHost({ 'mine.droid': RED });
    host.visible.add(uriOf('mine.droid'));
    const lineup = new Lineup(host);
    await lineup.prepare(uriOf('mine.droid'));
    await add(lineup, 'red', 'skip');
    assert.equal(host.text('mine.droid'), RED.replace('BEGIN', 'BEGIN\n  skip'));
    assert.equal(host.disk.get(uriOf('mine.droid')), RED);
  });

  it('gives a sent program an opponent, and follows it until it is deleted', async () => {
    const host = new MemoryHost({ 'mine.droid': RED });
    await new Lineup(host).prepare(uriOf('mine.droid'));
    const lineup = new Lineup(host);
    assert.deepEqual(await namesIn(lineup), ['mine.droid', 'Bumper']);
    host.rename('mine.droid', 'ours.droid');
    assert.deepEqual(await namesIn(lineup), ['ours.droid', 'Bumper']);
    host.write({ 'ours.droid': null });
    await lineup.prepare();
    assert.deepEqual(await namesIn(lineup), ['New program', 'Bumper']);
  });

  it('copies a stock opponent under a free name, and never edits one', async () => {
    const host = new MemoryHost({ 'blue.droid': RED });
    const lineup = new Lineup(host);
    lineup.choose('blue', { stock: 'turret' });
    await assert.rejects(add(lineup, 'blue', 'move'), /no longer in the arena/);
    await lineup.copy('blue');
    assert.deepEqual([host.text('blue.droid'), host.text('blue-2.droid')], [RED, stock('turret')]);
  });
});

describe("DroidCo's compiled code", () => {
  it('lists the text as it is typed, or says why it cannot', async () => {
    const host = new MemoryHost({ 'a.droid': RED });
    const code = (name = 'a.droid') => compiledCodeOf(host.files, uriOf(name));
    assert.match(await code(), /^\[-12, 4, -1, 0, -4.*\]\n\naddress/);
    host.type('a.droid', 'BEGIN hack END');
    assert.match(await code(), /^\[-4\]\n/);
    host.type('a.droid', 'BEGIN\nmvoe\nEND');
    assert.match(await code(), /^There is no code yet\.\nLine 2: "mvoe"/);
    assert.match(await code('gone.droid'), /^gone\.droid: /);
  });
});
