import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { levelsOf, originOfSave } from '../../app/caves/levels';
import { Progress } from '../../app/caves/progress';
import { Saves } from '../../app/caves/saves';
import { Session } from '../../app/caves/session';
import { solveJob } from '../../app/kodable/jobs';
import { Lessons } from '../../app/kodable/lessons/lessons';
import { Predictions } from '../../app/kodable/predictions';
import { toSokoban } from '../../app/sokoban/messages';
import { controlSokoban } from '../../app/sokoban/panel';
import { profilesOf, readSave, tableOf, writeSave } from '../../engine/caves';
import { bestOf, levelKey, parseCollection } from '../../engine/sokoban';
import { caseJson, casePath, caseText } from '../support/cases';
import { MemoryHost } from '../support/memory-host';
import { MemoryPanel } from '../support/memory-panel';

const RELEASE = ['released', '4b232b5'];

function hostWithStoredFiles() {
  const host = new MemoryHost();
  for (const path of readdirSync(casePath(...RELEASE), { recursive: true, encoding: 'utf8' })) {
    if (path.includes('.'))
      host.write({ [`${host.store.folder}/${path.replaceAll(sep, '/')}`]: caseText(...RELEASE, path) });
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

  it("give a learner's lessons, with every win, and are left as they are", async () => {
    const host = new MemoryHost();
    host.folders = [];
    const folder = `${host.store.folder}/kodable-lessons`;
    const copy = Object.entries<string>(caseJson(...RELEASE, 'files.json'))
      .filter(([path]) => path.startsWith('lessons/'))
      .map(([path, text]) => [path.replace('lessons', folder), text]);
    host.write(Object.fromEntries(copy));
    await host.store.forUser.update('kodable.lessons.folder', folder);
    const par = (mapText) => host.jobs.run(solveJob, { mapText, seconds: 10 });
    const lessons = new Lessons(host, { par, predictions: new Predictions() }, { onChange() {}, onWin() {} });

    const progress = await lessons.findCourse();
    assert.ok(progress.course.isBuiltIn && progress.course.chapters.length > 1);
    const marks = caseJson(...RELEASE, 'runs.json')['grade lessons --json'].output;
    assert.deepEqual(
      progress.course.lessons.map((lesson) => [`${lesson.id}.kdbl`, progress.of(lesson.id).result.outcome === 'won']),
      marks.map(({ file, outcome }) => [file, outcome === 'won']),
    );
    assert.equal(await lessons.start(folder), `${folder}/03-three-stars.kdbl`);
    for (const [uri, text] of copy) assert.equal(host.text(uri), text);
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
