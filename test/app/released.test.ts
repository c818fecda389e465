import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { levelsOf, originOfSave } from '../../app/caves/levels';
import { Progress } from '../../app/caves/progress';
import { Saves } from '../../app/caves/saves';
import { Session } from '../../app/caves/session';
import { toSokoban } from '../../app/sokoban/messages';
import { controlSokoban } from '../../app/sokoban/panel';
import { profilesOf, readSave, tableOf, writeSave } from '../../engine/caves';
import { bestOf, levelKey, parseCollection } from '../../engine/sokoban';
import { casePath, caseText } from '../support/cases';
import { MemoryHost } from '../support/memory-host';
import { MemoryPanel } from '../support/memory-panel';

const RELEASE = ['released', '4b232b5'];

function hostWithStoredFiles() {
  const host = new MemoryHost();
  for (const path of readdirSync(casePath(...RELEASE), { recursive: true, encoding: 'utf8' })) {
    if (path.includes('.'))
      host.write({ [`${host.store.folder}/${path.replace(sep, '/')}`]: caseText(...RELEASE, path) });
  }
  return host;
}

describe('the files that a released version stored', () => {
  it('give every Sokoban solution', async () => {
    const host = hostWithStoredFiles();
    const { solutions, trouble } = await new MemoryPanel(host, controlSokoban).loadPage().expect(toSokoban.saved);
    assert.equal(trouble, null);
    assert.deepEqual(Object.values(solutions), [['udrRRR', 'rRRR'], ['RurDDD'], ['rR']]);
    const { levels } = parseCollection(host.text(`${host.files.examples}/sokoban/harbour.sok`));
    const bests = levels.slice(0, 3).map(({ level }) => bestOf(level, solutions[levelKey(level)]));
    assert.deepEqual(bests, ['rRRR', 'RurDDD', null]);
  });

  it('give every Caves player and score', async () => {
    const { levels, records, notice } = await new Progress(hostWithStoredFiles()).library();
    assert.deepEqual([notice, records.length], [null, 7]);
    const profiles = profilesOf(
      records,
      levels.map(({ id }) => id),
    );
    assert.deepEqual(
      profiles.map(({ name, highestLevel }) => `${name} ${highestLevel}`),
      ['Ann 2', `${'W'.repeat(24)} 1`],
    );
    assert.deepEqual(
      tableOf(records, levels[0].id).map(({ name, score }) => `${name} ${score}`),
      ['Ann 173', 'Ann 173', 'Bob 173'],
    );
  });

  for (const [name, title, phase] of [
    ['first-sparkle', '1. First Sparkle', 'paused'],
    ['heads-up', '2. Heads Up', 'over'],
  ]) {
    it(`give the whole game in ${name}.cavesave`, async () => {
      const host = hostWithStoredFiles();
      const text = await new Saves(host.files, async () => undefined).read(`${host.store.folder}/${name}.cavesave`);
      const save = readSave(text).value;
      const session = new Session(save.game, originOfSave(save, levelsOf((await new Progress(host).library()).levels)));
      assert.deepEqual([session.origin.title, session.phase], [title, phase]);
      assert.deepEqual(JSON.parse(writeSave({ game: session.game, level: session.origin.level })), JSON.parse(text));
    });
  }
});
