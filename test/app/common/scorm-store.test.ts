import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Scorm12API } from 'scorm-again/scorm12';
import { ScormStore } from '../../../app/common/scorm-store';
import { pack, unpack } from '../../../app/common/suspend-data';

const TASK = '// Roll to the flag, and take every star on the way.\n';
const CONTENTS = { taskOf: () => TASK, nameOf: (path) => path.replace('.kdbl', '') };

/** Launches on a platform that holds what an earlier session left. */
function launch(earlier?: Scorm12API, contents = CONTENTS) {
  const api = new Scorm12API({ logLevel: 5 });
  const { suspend_data = '', core: { score = {}, lesson_status = 'not attempted' } = {} } = earlier?.cmi ?? {};
  const core = { student_id: '17', student_name: 'Ortiz, Ana', lesson_status, score: { raw: score.raw ?? '' } };
  api.loadFromJSON({ cmi: { suspend_data, core } });
  return { api, ...ScormStore.open(api, contents) };
}

const MOVES = ['Up', 'Down', 'Left', 'Right'];
const move = fc.constantFrom(...MOVES);
const instruction = fc.oneof(
  { weight: 4, arbitrary: move },
  fc.tuple(fc.constantFrom('p', 'o', 'y'), move).map(([colour, to]) => `Cond{${colour}}{${to}}`),
  fc.tuple(fc.integer({ min: 2, max: 9 }), move, move).map(([count, a, b]) => `Loop{${count}}{${a},${b}}`),
);
const programs = (count: number) =>
  fc
    .sample(fc.noBias(fc.array(instruction, { minLength: 4, maxLength: 12 })), { numRuns: count, seed: 1 })
    .map((boxes, index) => [
      `week-${1 + Math.floor(index / 10)}/lesson-${index + 1}.kdbl`,
      `${TASK}${boxes.join(' ')}\n`,
    ]);

function playAll(count: number, lessons = count) {
  const { api, store } = launch();
  const all = programs(lessons);
  for (const [path, text] of all.slice(0, count)) store.put(path, { text, at: 5 });
  store.score({ lessons: new Map(all.map(([path], index) => [path, index < count ? 1 : null])), most: lessons });
  store.finish();
  return { api, store, all };
}

describe('Work on a learning platform', () => {
  it('packs any text, and gives it back', () => {
    const texts = fc.dictionary(fc.string({ maxLength: 8 }), fc.string({ unit: 'binary', maxLength: 30 }), {
      maxKeys: 9,
    });
    const property = fc.property(texts, (files) => {
      const all = { at: 7, points: new Map([['a', 2.5]]), texts: new Map(Object.entries(files)) };
      const { data } = pack(all, () => true);
      assert.match(data, /^K1\.[\w-]+$/);
      assert.deepEqual(unpack(data), all);
    });
    fc.assert(property, { seed: 1 });
  });

  it('keeps every program of a course of 150 lessons', () => {
    const { api, store, all } = playAll(150);
    assert.deepEqual([store.trouble, api.cmi.core.score.raw, api.cmi.core.lesson_status], [null, '100', 'completed']);
    const next = launch(api).store;
    assert.deepEqual(
      all.map(([path]) => [path, next.get(path)?.text]),
      all,
    );
  });

  it('names what finds no room, and counts its points with those of later wins', () => {
    const { api, store, all } = playAll(300, 400);
    const next = launch(api);
    const lost = all.slice(0, 300).filter(([path]) => !next.store.get(path));
    assert.ok(lost.length > 3 && lost.length < 200, `${lost.length} lost`);
    assert.match(
      store.trouble,
      new RegExp(`no room to keep your work on ${CONTENTS.nameOf(lost[0][0])}, .* and ${lost.length - 3} more`),
    );
    const wins = all.map(([path], index): [string, number] => [path, next.store.get(path) || index === 399 ? 1 : null]);
    next.store.score({ lessons: new Map(wins), most: 400 });
    assert.deepEqual([next.api.cmi.core.score.raw, next.api.cmi.core.lesson_status], ['75.25', 'incomplete']);
  });

  it('gives lessons room before painted maps', () => {
    const { api, store } = launch();
    const noise = fc.sample(fc.noBias(fc.uuid()), { numRuns: 200, seed: 1 });
    for (const text of noise) store.put(`.maps/${text}`, { text, at: 1 });
    store.put('a.kdbl', { text: 'Right '.repeat(50), at: 1 });
    store.finish();
    assert.match(store.trouble, /no room/);
    assert.equal(launch(api).store.get('a.kdbl').text, 'Right '.repeat(50));
  });

  it("puts a reworded task over the pupil's program", () => {
    const { api, all } = playAll(1);
    const { store } = launch(api, { ...CONTENTS, taskOf: () => '// New.\n' });
    assert.equal(store.get(all[0][0]).text, all[0][1].replace(TASK, '// New.\n'));
  });

  it('leaves newer data as it is, and keeps the score over damaged data', () => {
    const { api } = playAll(1, 2);
    for (const [data, said] of [
      ['K2.abc', /newer/],
      [api.cmi.suspend_data.slice(0, 20), /damaged/],
      ['{"a":1}', /damaged/],
    ] as const) {
      const next = launch({ cmi: { suspend_data: data, core: api.cmi.core } } as Scorm12API);
      assert.match(next.store.trouble, said);
      next.store.put('a.kdbl', { text: 'Up', at: 1 });
      next.store.score({ lessons: new Map([['a.kdbl', null]]), most: 1 });
      next.store.finish();
      assert.deepEqual([next.api.cmi.core.score.raw, next.api.cmi.suspend_data === data], ['50', data === 'K2.abc']);
    }
  });

  it('says when a commit fails, until one goes through', () => {
    const { api, store } = launch();
    const heard = [];
    store.onTrouble(() => heard.push(store.trouble?.slice(0, 33) ?? null));
    const { LMSCommit } = api;
    api.LMSCommit = () => 'false';
    store.save();
    api.LMSCommit = LMSCommit;
    store.save();
    assert.deepEqual(heard, ["The learning platform didn't take", null]);
  });
});
