import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromCaves, toCaves } from '../../../app/caves/messages';
import { controlCaves } from '../../../app/caves/panel';
import { Progress } from '../../../app/caves/progress';
import { Saves } from '../../../app/caves/saves';
import { profilesOf, readSave, tableOf, writeSave } from '../../../engine/caves';
import { ROOT } from '../../support/cases';
import { MemoryHost, uriOf } from '../../support/memory-host';
import { MemoryPanel } from '../../support/memory-panel';
import { saveOf, UNUSABLE_RECORDS, UNUSABLE_SAVES, ZOO } from './games';

const savesTo = (host, name = '') => new Saves(host.files, async () => uriOf(name));
const pageOn = (host, saves = savesTo(host)) =>
  new MemoryPanel(host, (page) => controlCaves(page, saves, async () => {})).loadPage();
const winners = (records) =>
  tableOf(records, '01-first-sparkle')
    .map(({ name }) => name)
    .sort();

describe("Caves' levels", () => {
  it('are all the files of their folder, which is never listed', async () => {
    const { levels } = await new Progress(new MemoryHost()).library();
    assert.deepEqual(
      levels.map(({ id }) => `${id}.cave`),
      readdirSync(join(ROOT, 'examples', 'caves')).sort(),
    );
  });

  it('are not lost in silence', async () => {
    const host = new MemoryHost();
    Object.assign(host.files, { read: async () => ({ failure: 'unreadable' }) });
    await assert.rejects(new Progress(host).library(), /The caves couldn't be loaded/);
  });
});

describe("Caves' stored games and scores", () => {
  it('saves a game, and reads the same one again', async () => {
    const [host, save] = [new MemoryHost(), saveOf(1, 5)];
    const saves = savesTo(host, 'mine.cavesave');
    assert.equal(await pageOn(host, saves).request(fromCaves.save, { title: 'Mine', save }), 'mine.cavesave');
    assert.equal(await saves.read(uriOf('mine.cavesave')), save);
  });

  it('reports and keeps a damaged or newer save', async () => {
    const host = new MemoryHost(UNUSABLE_SAVES);
    const saves = savesTo(host, 'newer.cavesave');
    await assert.rejects(saves.read(uriOf('cut.cavesave')), /cut\.cavesave: This save is damaged/);
    assert.equal(await pageOn(host, saves).request(fromCaves.save, { title: '', save: saveOf(1, 5) }), null);
    assert.match(host.failures.join(), /^newer\.cavesave: This save comes from a newer Kodable/);
    for (const [name, text] of Object.entries(UNUSABLE_SAVES)) assert.equal(host.text(name), text);
  });

  it('keeps the scores of two windows that win at the same moment', async () => {
    const host = new MemoryHost();
    const pages = [pageOn(host), pageOn(host)];
    const [ada, bo] = [
      await pages[0].request(fromCaves.createProfile, 'Ada'),
      await pages[1].request(fromCaves.createProfile, 'Bo'),
    ];
    const win = (page, profile) => page.request(fromCaves.won, { profile, save: saveOf(1) });
    await win(pages[0], ada);
    await Promise.all([win(pages[0], ada), win(pages[1], bo)]);
    for (const page of pages)
      await page.expect(toCaves.library, ({ records }) => assert.deepEqual(winners(records), ['Ada', 'Ada', 'Bo']));
  });

  it('reports and keeps damaged and newer records, and deletes a player but not their score', async () => {
    const host = new MemoryHost(UNUSABLE_RECORDS);
    const page = pageOn(host);
    const profile = await page.request(fromCaves.createProfile, 'Bo');
    await page.request(fromCaves.won, { profile, save: saveOf(1) });
    await page.request(fromCaves.deleteProfile, profile);
    const { records, notice } = await page.expect(toCaves.library, ({ records }) => assert.equal(records.length, 3));
    assert.deepEqual([profilesOf(records, []), winners(records)], [[], ['Bo']]);
    assert.match(notice, /1 file is damaged and 1 file needs a newer Kodable/);
    for (const [uri, text] of Object.entries(UNUSABLE_RECORDS)) assert.equal(host.text(uri), text);
  });

  it('gives one game one place, however often its save is won, and lets each winner go on', async () => {
    const page = pageOn(new MemoryHost());
    const [ada, bo] = [
      await page.request(fromCaves.createProfile, 'Ada'),
      await page.request(fromCaves.createProfile, 'Bo'),
    ];
    for (const [profile, run] of [
      [ada, 'a'],
      [ada, 'a'],
      [bo, 'a'],
      [ada, 'b'],
    ])
      await page.request(fromCaves.won, { profile, save: writeSave({ ...readSave(saveOf(1)).value, run }) });
    const { records } = await page.expect(toCaves.library, ({ records }) => assert.equal(records.length, 6));
    assert.deepEqual(winners(records), ['Ada', 'Ada']);
    assert.deepEqual(
      profilesOf(records, ['01-first-sparkle', 'next']).map(({ highestLevel }) => highestLevel),
      [2, 2],
    );
  });

  it('does not call a file damaged that never was a save', async () => {
    const files = { 'a.txt': 'Dear diary', 'a.json': '{"name": "a"}', 'list.json': '[1]', 'empty.cavesave': '' };
    const saves = savesTo(new MemoryHost({ ...files, 'zoo.cave': ZOO }));
    for (const name of Object.keys(files))
      await assert.rejects(saves.read(uriOf(name)), /This file isn't a saved game/);
    await assert.rejects(saves.read(uriOf('zoo.cave')), /This file is a cave, not a saved game/);
  });
});
