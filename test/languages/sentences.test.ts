import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jobType } from '../../app/common/jobs';
import { matchLanguage } from '../../app/common/languages';
import { WorkerPool } from '../../app/common/worker-pool';
import { copyBuiltIn } from '../../app/kodable/lessons/built-in';
import { readCourse, readLesson } from '../../app/kodable/lessons/course';
import { draftCourse } from '../../app/kodable/publish';
import { directionOf, ENGLISH, t, tLesson, tList, useTranslation } from '../../engine/common/translation';
import { printable } from '../../engine/common/words';
import { parseProgram, taskOf, variantWordProblems } from '../../engine/kodable';
import { readLanguage } from '../../scripts/lib/languages/folders.mjs';
import { ROOT } from '../support/cases';
import { FOLDER, MemoryHost } from '../support/memory-host';
import { FIRST_TASK, smallLanguages } from './fixture';

describe('A sentence', () => {
  afterEach(() => useTranslation(ENGLISH));
  const BOXES = '{n, plural, one {# box} other {# boxes}}';
  const marked = (text: string) => text.replaceAll('\u2068', '‹').replaceAll('\u2069', '›');

  it('counts as its language does, in the digits of programs, and falls back to English', () => {
    useTranslation({ language: 'ar-EG', sentences: { [BOXES]: '{n, plural, two {اثنان} other {# ص}}', Stop: '' } });
    assert.deepEqual(
      [2, 11, 1200].map((n) => t(BOXES, { n })),
      ['اثنان', '11 ص', '1,200 ص'],
    );
    assert.deepEqual([t('Stop'), t('{n, plural, one {# star} other {# stars}}', { n: 1 })], ['Stop', '1 star']);
  });

  it('is never what a fix writes into a program', () => {
    const programs = ['Function{Up,Left,Up}', 'Function with{Up,Left,Up}', 'Function', 'Loop{7}{Up,Left} Cond{Up}{p}'];
    const written = () => programs.map((text) => parseProgram(text).problems.map(({ fixes }) => fixes[0].edits));
    const inEnglish = written();
    useTranslation(readLanguage('ar'));
    assert.deepEqual(written(), inEnglish);
  });

  it('keeps the order of names and code where it runs right to left', () => {
    const [CHOICE, CODE] = ['{c, select, p {Pink {name}} other {No}}', 'Write Loop{3}{Up,Left} or --json.'];
    useTranslation({
      language: 'ar',
      sentences: {
        [CHOICE]: '{c, select, p {وردي {name} في .map} other {لا}}',
        [CODE]: 'اكتب Loop{3}{Up,Left} أو --json.',
      },
    });
    assert.equal(marked(printable(t(CHOICE, { c: 'p', name: 'a\u202e!' }))), 'وردي ‹a<U+202E>!› في ‹.map›');
    assert.equal(marked(t(CHOICE, { c: 'p', name: 12 })), 'وردي 12 في ‹.map›');
    assert.equal(marked(t(CODE)), 'اكتب ‹Loop{3}{Up,Left}› أو ‹--json›.');
    assert.equal(marked(tList(['Up', 'Left'], 'or')), '‹Up› أو ‹Left›');
    assert.deepEqual(['ar', 'he', 'ur', 'es', 'zh-CN'].map(directionOf), ['rtl', 'rtl', 'rtl', 'ltr', 'ltr']);
  });

  it('keeps each piece of code whole, with its quotes and signs, where it runs right to left', () => {
    for (const sentence of [
      'مثل ‹load "level.map"›.',
      'مثل ‹@--b--t›. أو ‹./solver› أو ‹-o variant-2›.',
      'مثل ‹[{ "title": "Stairs", "lessons": ["stairs"] }]›.',
      'هكذا: ‹// boxes: 7›.',
      'ينقص ‹}› بدل ‹/*› و ‹*/›.',
      'الحلقة (Loop) بعد `Cond`، مثل Right Down.',
    ]) {
      useTranslation({ language: 'ar', sentences: { Code: sentence.replace(/[‹›]/g, '') } });
      assert.equal(marked(t('Code')), sentence);
    }
  });

  it("is in the language that is nearest to the reader's", () => {
    const match = (...wanted: string[]) => matchLanguage(wanted, ['ar', 'es', 'pt-BR', 'pt-PT', 'zh-CN']);
    const wanted = [
      'es-MX',
      'ES',
      'es_ES@euro',
      'zh_CN.UTF-8',
      'zh-Hans',
      'zh-cn',
      'zh',
      'pt_PT',
      'pt',
      'en_GB',
      'C.UTF-8',
    ];
    assert.equal(wanted.map((tag) => match(tag)).join(' '), 'es es es zh-CN zh-CN zh-CN zh-CN pt-PT pt-BR en en');
    for (const tag of ['zh-TW', 'de', '', '../es', 'Spanish']) assert.equal(match(tag), undefined, tag);
    assert.deepEqual([match('de', 'ar-EG', 'es'), match('en-US', 'es')], ['ar', 'en']);
  });

  it("reaches a worker once, and only for Kodable's jobs", async () => {
    const sent = [];
    const pool = new WorkerPool((reply) => ({
      post({ translation }) {
        sent.push(translation?.language);
        setImmediate(() => reply({ kind: 'done', value: null }));
      },
      end() {},
    }));
    await pool.run(jobType('kodable/a'), null);
    useTranslation({ language: 'es', sentences: {} });
    for (const name of ['kodable/a', 'kodable/b', 'sokoban/a']) await pool.run(jobType(name), null);
    pool.dispose();
    assert.deepEqual(sent, [undefined, 'es', undefined, 'en']);
  });
});

describe("A lesson's text, in a course with variants", () => {
  afterEach(() => useTranslation(ENGLISH));

  for (const [language, text, words] of [
    ['es', '// Ve a la Derecha hasta el rosal rosa, y left.', ['Derecha', 'rosa', 'left']],
    ['zh-CN', '// 先向左滚，到黄色格子停下。', ['左', '黄']],
    ['ar', '// اتجه إلى اليمين.', ['يمين']],
  ] as const)
    it(`is warned of directions and colours in ${language}`, () => {
      useTranslation(readLanguage(language));
      assert.deepEqual(
        variantWordProblems(text).map(({ span }) => text.slice(span.start, span.end)),
        words,
      );
    });
});

describe('The built-in lessons, in Spanish', () => {
  beforeEach(async () => useTranslation((await smallLanguages())[0]));
  afterEach(() => useTranslation(ENGLISH));
  const original = (name: string) => readFileSync(join(ROOT, 'examples', 'lessons', name), 'utf8');

  it('are copied with their tasks translated, and the same maps', async () => {
    const host = new MemoryHost();
    await copyBuiltIn(host.files, FOLDER);
    assert.equal(
      host.text('01-first-roll.kdbl'),
      '// ¡Ayuda a la bola a llegar a la bandera que\n// está al final del camino!\n// Toca la flecha.\n',
    );
    for (const name of ['01-first-roll.map', 'course.json', '05-bug-hunt.kdbl'])
      assert.equal(host.text(name), original(name));
    const course = await readCourse(host.files, FOLDER);
    assert.equal((await readLesson(host.files, course.lessons[0])).result.title, 'Primera rodada');
  });

  it('make a page with the same id, which every language can translate', async () => {
    const host = new MemoryHost();
    await copyBuiltIn(host.files, FOLDER);
    const { id, files } = (await draftCourse(host, FOLDER)).publication;
    assert.match(id, /\/Kodable lessons$/);
    assert.equal(taskOf(files['01-first-roll.kdbl']), FIRST_TASK);
  });

  it("leave a teacher's own titles alone", () =>
    assert.deepEqual(['Hand in', 'constructor'].map(tLesson), ['Hand in', 'constructor']));
});
