import assert from 'node:assert/strict';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { pageOf, readPublication } from '../../../app/common/publication';
import { readCourse } from '../../../app/kodable/lessons';
import { safeName } from '../../../app/kodable/player/hand-in';
import { fragmentOf, packMap, placeOf, unpackMap } from '../../../app/kodable/player/links';
import { Player } from '../../../app/kodable/player/player';
import { checkText } from '../../../app/kodable/player/text-check';
import { variantForId } from '../../../app/kodable/player/variant';
import { beginMap, ownMaps, typedPart, withTask } from '../../../app/kodable/player/work';
import { taskOf } from '../../../engine/kodable';
import { BrowserStore } from '../../../player/common/browser-store';
import { FOLDER, PlayerHost, uriOf } from '../../../player/common/host';
import { eventually } from '../../support/eventually';
import { MemoryHost } from '../../support/memory-host';
import { holds } from '../../support/property';

const FILES = { 'a.map': '@-b-t', 'a.kdbl': '// Roll.\n', 'Hills/b.map': 't-b-@' };

/** A browser's store, whose entries are its own properties. */
class Device {
  #room = Infinity;
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (value.length > this.#room) throw new Error('Quota');
    this[key] = value;
  }
  leave(room) {
    this.#room = room;
  }
}

class QuietStore extends BrowserStore {
  scores = [];
  override onChange = () => ({ dispose() {} });
  score = (score) => void this.scores.push(score);
}

async function play(device = new Device(), files: Record<string, string> = FILES, id = 'course') {
  const publication = { kind: 'kodable', id, title: `The ${id}`, files } as const;
  const opened = {};
  const store = (...names) => (opened[names.join()] ??= new QuietStore([id, ...names], device as never));
  const host = new PlayerHost(publication, store('nobody'), new MemoryHost().jobs, assert.ifError);
  const player = new Player(host, publication, await readCourse(host.files, FOLDER), { pupils: store(), of: store });
  await player.progress.loaded;
  return { player, host, store };
}

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text as string)])));

describe('a published page', () => {
  it("carries a teacher's text as data, whatever it holds", () => {
    const text = '</script><!-- <b> $& \u2028';
    const publication = { kind: 'kodable', id: text, title: `</title>${text}`, files: { [text]: text } } as const;
    const page = pageOf({ script: '"</script>"', style: '' }, publication);
    assert.equal(page.match(/<\/script/g).length, 2);
    assert.doesNotMatch(page, /<b>|<!--/);
    assert.deepEqual(readPublication(/id="publication">(.*?)<\/script>/s.exec(page)[1]).value, publication);
  });
});

describe('a course with variants, in the player', () => {
  const PLAIN = { 'a.map': '@-p-\n**t*\n', 'a.kdbl': '// Roll.\nRight', 'b.map': '@t', 'b.kdbl': 'Up' };
  const VARIED = { ...PLAIN, 'course.json': '{"variants": true}' };
  const WIN = '// Roll.\nRight Cond{p}{Down}';
  const WIN_IN_2 = '// Roll.\nLeft Cond{o}{Up}';

  it("asks for each pupil's number, and gives them its maps and starters", async () => {
    const device = new Device();
    const { player, host } = await play(device, VARIED);
    assert.equal(player.sceneAt({ screen: 'lesson', name: 'a' }).screen, 'number');
    player.renumber(2);
    assert.equal(player.sceneAt({ screen: 'lesson', name: 'a' }).screen, 'lesson');
    assert.deepEqual([host.textOf('a.map'), host.textOf('a.kdbl')], ['*t**\n-o-@\n', '// Roll.\nLeft']);
    player.turnTo(player.pupils.add('Bo'));
    assert.deepEqual([player.sceneAt({ screen: 'start' }).screen, host.textOf('a.map')], ['number', PLAIN['a.map']]);
    assert.equal((await play(device, VARIED)).host.textOf('a.map'), '*t**\n-o-@\n');
    assert.equal((await play()).player.sceneAt({ screen: 'number' }).screen, 'lessons');
  });

  it('keeps a win when the number is put right, or variants are turned on or off', async () => {
    const device = new Device();
    (await play(device, PLAIN)).host.change('a.kdbl', WIN);
    const { player, host } = await play(device, VARIED);
    const own = beginMap(host);
    host.change(own.programPath, 'Right');
    for (const number of [29, 2]) player.renumber(number);
    await player.progress.loaded;
    host.step('a.kdbl', 'undo');
    assert.deepEqual([host.textOf('a.kdbl'), player.wonCount, host.textOf(own.programPath)], [WIN_IN_2, 1, 'Right']);
    const plain = await play(device, PLAIN);
    assert.deepEqual([plain.host.textOf('a.kdbl'), plain.player.wonCount], [WIN, 1]);
  });

  it('takes a hand-in back with its number, or into the number that the pupil has', async () => {
    const first = await play(new Device(), VARIED);
    first.player.renumber(2);
    first.player.rename('Ana');
    first.host.change('a.kdbl', WIN_IN_2);
    const { bytes } = first.player.handIn();
    const [fresh, numbered] = [await play(new Device(), VARIED), await play(new Device(), VARIED)];
    numbered.player.renumber(49);
    for (const { player } of [fresh, numbered]) player.openFile(bytes);
    assert.deepEqual([fresh.player.number, fresh.host.textOf('a.kdbl')], [2, WIN_IN_2]);
    assert.deepEqual([numbered.player.number, numbered.host.textOf('a.kdbl')], [49, WIN]);
  });

  it("works a variant out from a platform's id, always the same way", () =>
    assert.deepEqual(['17', '18', '19', '20', 'ana', ''].map(variantForId), [39, 40, 41, 15, 5, 1]));
});

describe("the player's work", () => {
  it('is apart for each pupil and each course', async () => {
    const device = new Device();
    const { player, host } = await play(device);
    host.change('a.kdbl', '// Roll.\nRight');
    player.turnTo(player.pupils.add('Bo'));
    assert.equal(host.textOf('a.kdbl'), '// Roll.\n');
    assert.equal((await play(device)).host.textOf('a.kdbl'), '// Roll.\nRight');
    assert.equal((await play(device, FILES, 'other')).host.textOf('a.kdbl'), '// Roll.\n');
  });

  it('outlasts a new page with a lesson added and one reworded', async () => {
    const device = new Device();
    const { host: before } = await play(device);
    before.change('a.kdbl', withTask(before, 'a.kdbl', '// Mine\nRight'));
    const { player, host } = await play(device, { ...FILES, '0.map': '@-t', 'a.kdbl': '// New\n\n# words.' });
    assert.equal(host.textOf('a.kdbl'), '// New\n\n# words.\n\n\n// Mine\nRight');
    assert.deepEqual([player.summary, player.nextLesson.id], ['1 of 3 lessons won', '0']);
  });

  it("keeps a pupil's own comment when a lesson gets its first words", async () => {
    const device = new Device();
    const { host: before } = await play(device);
    before.change('Hills/b.kdbl', withTask(before, 'Hills/b.kdbl', '// Mine\nLeft'));
    const { host } = await play(device, { ...FILES, 'Hills/b.kdbl': '// Go back.' });
    assert.equal(host.textOf('Hills/b.kdbl'), '// Go back.\n\n\n// Mine\nLeft');
  });

  it("keeps a pupil's comment that an edit brings to the top, and leaves it out of the task", async () => {
    const device = new Device();
    const { host } = await play(device);
    for (const path of ['a.kdbl', 'Hills/b.kdbl']) {
      host.change(path, withTask(host, path, 'Up // Mine\nRight'));
      await host.edits.apply(uriOf(path), (text) => [
        { span: { start: text.indexOf('Up'), end: text.indexOf('// Mine') }, newText: '' },
      ]);
      assert.equal(typedPart(host, path), '// Mine\nRight');
    }
    assert.equal(taskOf(host.textOf('a.kdbl')), 'Roll.');
    const { programPath } = beginMap(host);
    const { host: later } = await play(device, { ...FILES, 'a.kdbl': '// New.' });
    assert.equal(later.textOf('a.kdbl'), '// New.\n\n\n// Mine\nRight');
    assert.match(later.textOf(programPath), /^\/\/ Collect/);
  });

  it("leaves the whole task out of the text view, however the starter's top is written", async () => {
    for (const top of ['load "a.map" // Roll.\n', 'load “a.map”\r\n# Roll.\r\n', '// Roll.\n\nload a.map\n']) {
      const { host } = await play(new Device(), { ...FILES, 'a.kdbl': `${top}Left` });
      assert.deepEqual([taskOf(top), typedPart(host, 'a.kdbl')], ['Roll.', 'Left']);
    }
  });

  it('gives the text view back just what was typed', async () => {
    const { host } = await play();
    const typing = fc
      .array(fc.constantFrom('/', '//', '#', 'load "a"', 'load', '"', '\n', ' ', 'Up'))
      .map((parts) => parts.join(''));
    holds(
      fc.property(typing, fc.constantFrom('a.kdbl', 'Hills/b.kdbl'), (typed, path) => {
        host.change(path, withTask(host, path, typed));
        assert.equal(typedPart(host, path), typed);
      }),
    );
  });

  it('builds an edit on what another tab has just kept', async () => {
    const device = new Device();
    const tabs = [await play(device), await play(device)];
    const append = (word) => (text) => [{ span: { start: text.length, end: text.length }, newText: word }];
    for (const [index, word] of ['Up ', 'Down ', 'Left'].entries())
      await tabs[index % 2].host.edits.apply(uriOf('a.kdbl'), append(word));
    assert.equal(tabs[1].host.textOf('a.kdbl'), '// Roll.\nUp Down Left');
  });

  it('stays in memory while the store is full, and is kept once there is room', async () => {
    const device = new Device();
    const { player, host } = await play(device);
    device.leave(0);
    host.change('a.kdbl', '// Roll.\nRight');
    assert.match(player.trouble, /no room left/);
    assert.equal(strFromU8(unzipSync(player.handIn().bytes)['Player 1/a.kdbl']), '// Roll.\nRight');
    device.leave(Infinity);
    host.change('Hills/b.kdbl', 'Left');
    assert.equal(player.trouble, null);
    assert.equal((await play(device)).player.wonCount, 2);
  });

  it("would be lost on closing while any pupil's is only in memory", async () => {
    const device = new Device();
    const { host, store } = await play(device);
    assert.equal(host.wouldLoseWork, false);
    device.leave(0);
    host.change('a.kdbl', '// Roll.\nRight');
    host.turnTo(store('another'));
    assert.deepEqual([host.trouble, host.wouldLoseWork], [null, true]);
  });

  for (const entry of ['{"form', '{"format":"kodable-work","version":2,"text":"Up","at":1}'])
    it(`goes on beside the entry ${entry}, and leaves that alone`, async () => {
      const key = 'kodable:["course","0"]:a.kdbl';
      const device = Object.assign(new Device(), { [key]: entry });
      const { host, store } = await play(device);
      assert.ok(store('0').hasUnreadable());
      host.change('a.kdbl', 'Right');
      assert.equal((await play(device)).player.wonCount, 1);
      assert.equal(device[key], entry);
    });

  it("tells the store of the course's points", async () => {
    const { host, store } = await play(undefined, { ...FILES, 'course.json': '{"points":{"won":2,"atPar":3}}' });
    host.change('a.kdbl', 'Right');
    const lessons = new Map(Object.entries({ 'a.kdbl': 3, 'Hills/b.kdbl': null }));
    await eventually(() => assert.deepEqual(store('0').scores.at(-1), { lessons, most: 6 }));
  });

  it('shows no mistake of the run as text until it is played, if the course says "predict first"', async () => {
    const { player } = await play(undefined, { ...FILES, 'course.json': '{"predictFirst":true}' });
    const check = () => checkText(player, uriOf('a.kdbl'), 'Up');
    assert.deepEqual((await check()).problems, []);
    await player.judges.predictions.release(uriOf('a.kdbl'), { program: 'Up', map: FILES['a.map'] });
    assert.match((await check()).problems[0].message, /can't roll Up/);
  });
});

describe('a hand-in', () => {
  async function adasZip() {
    const { player, host } = await play();
    player.rename('Ada');
    host.change('a.kdbl', '// Roll.\nRight', 100);
    host.change('Hills/b.kdbl', 'Up', 100);
    beginMap(host);
    return player.handIn().bytes;
  }

  it('brings programs and maps to another device, but never over newer work', async () => {
    const { player, host } = await play();
    player.rename('ADA');
    host.change('a.kdbl', 'Down', 50);
    host.change('Hills/b.kdbl', 'Left', 200);
    const { message } = player.openFile(await adasZip());
    assert.match(message, /back: 1 lesson and 1 map\. You have newer work here for 1 puzzle/);
    assert.deepEqual(
      [host.textOf('a.kdbl'), host.textOf('Hills/b.kdbl'), ownMaps(host).length],
      ['// Roll.\nRight', 'Left', 1],
    );
  });

  it("names a pupil who has done nothing, and never joins another's work", async () => {
    const [fresh, busy] = [await play(), await play()];
    busy.host.change('a.kdbl', 'Down', 50);
    for (const { player } of [fresh, busy]) player.openFile(await adasZip());
    assert.deepEqual(
      [fresh, busy].map(({ player }) => player.pupils.all().map(({ name }) => name)),
      [['Ada'], ['', 'Ada']],
    );
    assert.equal(busy.store('0').get('a.kdbl').text, 'Down');
  });

  it('is never guessed between two pupils of one name', async () => {
    const { player, store } = await play();
    const [first, second] = [player.pupils.add('Ada'), player.pupils.add('ada')];
    const zip = await adasZip();
    assert.throws(() => player.openFile(zip), /more than one ada here/i);
    player.turnTo(second);
    player.openFile(zip);
    assert.deepEqual([store(first.id).paths(), store(second.id).get('Hills/b.kdbl').text], [[], 'Up']);
  });

  it('brings the rest when one file is too big for the page', async () => {
    const { player, host } = await play();
    const { message } = player.openFile(zipOf({ 'A/a.kdbl': ' '.repeat(50_001), 'A/Hills/b.kdbl': 'Left' }));
    assert.match(message, /back: 1 lesson\. 1 file is too big/);
    assert.deepEqual(host.ownPaths(), ['Hills/b.kdbl']);
  });

  it('is taken after it was unzipped, edited and zipped again without its note', async () => {
    const { player, host } = await play();
    host.change('Hills/b.kdbl', 'Left');
    player.rename('Zoë');
    const files = { 'a.kdbl': '\ufeffRight\r\n', 'Hills/b.kdbl': 'Up', 'gone.kdbl': '', '._a.kdbl': '\0' };
    const zip = zipOf(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`Week 1/Zoe\u0308/${path}`, text])),
    );
    assert.match(player.openFile(zip).message, /back: 1 lesson\..*newer.*1 lesson that this page doesn't have/);
    await player.progress.loaded;
    assert.equal(player.wonCount, 2);
  });

  it("brings a lesson that was solved after unzipping, but not an earlier page's starter", async () => {
    const files = unzipSync((await play()).player.handIn().bytes);
    files['Player 1/Hills/b.kdbl'] = strToU8('Left');
    const { player, host } = await play(undefined, { ...FILES, 'a.kdbl': '// Roll.\nUp' });
    player.openFile(zipSync(files));
    assert.deepEqual([host.textOf('Hills/b.kdbl'), host.own('a.kdbl')], ['Left', undefined]);
  });

  it('reads a program or a map that Notepad saved in another encoding', async () => {
    const { player, host } = await play();
    for (const encode of [(text) => Buffer.from(`\ufeff${text}`, 'utf16le'), (text) => Buffer.from(text, 'latin1')]) {
      const fresh = await play();
      fresh.player.openFile(zipSync({ 'Ann/a.kdbl': encode('// Roll.\nRight // Zoë') }));
      assert.equal(fresh.host.textOf('a.kdbl'), '// Roll.\nRight // Zoë');
      player.openFile(encode('// title: Zoë\n@-t'));
    }
    assert.deepEqual(
      ownMaps(host).map(({ text }) => text),
      ['// title: Zoë\n@-t'],
    );
  });

  it('is refused, with the reason, and nothing changes', async () => {
    const zip = await adasZip();
    const note = (text) => zipOf({ 'A/a.kdbl': 'Up', 'A/.kodable.json': text });
    const refusals: [Uint8Array, RegExp][] = [
      [zip.slice(0, -30), /damaged/],
      [note('{"format":"kodable-hand-in","version":1}'), /damaged/],
      [note('{"format":"kodable-hand-in","version":2}'), /newer Kodable/],
      [zipOf({ 'essay.xml': '' }), /no work for these lessons/],
      [zipOf({ 'A/a.kdbl': '', 'B/a.kdbl': '' }), /more than one pupil/],
      [zipOf({ 'A/a.kdbl': ' '.repeat(10_000_001) }), /limit is 10 MB/],
      [(await play(undefined, FILES, 'other')).player.handIn().bytes, /for other lessons: "The other"/],
      [strToU8('Dear Ada'), /isn't a map/],
    ];
    const { player, host } = await play();
    for (const [bytes, reason] of refusals) assert.throws(() => player.openFile(bytes), reason);
    assert.deepEqual([host.ownPaths(), player.pupils.all().length], [[], 1]);
  });

  it('never brings a changed program out of a zip with one wrong byte', async () => {
    const zip = await adasZip();
    for (let index = 2; index < zip.length; index += 3) {
      const { player, host } = await play();
      try {
        player.openFile(zip.with(index, zip[index] ^ 4));
      } catch (error) {
        assert.match(error.message, /^(This|A program) .*\.$/);
      }
      assert.match(host.textOf('a.kdbl'), /^\/\/ Roll\.\n(Right)?$/);
    }
  });

  it('has a folder name that every system allows', () =>
    assert.deepEqual(['../A/B?', 'con', '...', 'Zoë O’Neil'].map(safeName), ['A B', 'con_', '_', 'Zoë O’Neil']));
});

describe("a map's link", () => {
  const MAP = '// title: Zoë & <me>\n@-b-t\n';

  it('holds the map, as it always has, even with a full stop after it', () => {
    const { name } = placeOf(`${fragmentOf({ screen: 'map', name: packMap(MAP) })}).`);
    assert.equal(unpackMap(name), MAP);
    assert.equal(unpackMap('1.09dXKMksyUm1UojKP7xaQU3BJjfVjstBN0m3hAsA.12u4upw'), MAP);
  });

  it('is called damaged wherever it is cut or changed', () => {
    const packed = packMap(MAP);
    for (let index = 0; index < packed.length; index++)
      assert.throws(() => unpackMap(packed.slice(0, index)), /damaged/);
    assert.throws(() => unpackMap(packed.replace(/\.(.)(.)/, '.$2$1')), /damaged/);
    assert.throws(() => unpackMap(`2${packed.slice(1)}`), /newer/);
    assert.throws(() => unpackMap(packMap('*'.repeat(60_000))), /too big/);
  });
});
