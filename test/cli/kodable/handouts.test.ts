import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

const COURSE = {
  'course/course.json': '{\n  "id": "ours",\n  "title": "Ours",\n  "variants": true\n}\n',
  'course/a.map': '// boxes: 2\r\n@-p-\r\n**t*\r\n',
  'course/a.kdbl': '// Find the <b>bug</b> on pink.\nRight Down',
  'course/hills/b.map': '// boxes: 3\n@-**\n*--*\n**--\n***t\n',
  'course/answers.txt': 'secret',
};
const codesOf = ({ status, json }) => [status, ...json.problems.map(({ code }) => code)];

describe('kodable variant', () => {
  const cwd = folderWith({ ...COURSE, 'broken/a.map': '@--', 'notes.txt': 'mine', 'moves.txt': 'Right Down' });
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const variant = (...args: string[]) => kodableJson(cwd, ['variant', ...args]);

  it('prints a map or a program', () => {
    assert.equal(kodable(cwd, ['variant', 'course/a.map', '1']).stdout, COURSE['course/a.map']);
    assert.equal(variant('course/a.map', '2').json.text, '// boxes: 2\r\n*t**\r\n-o-@\r\n');
    assert.equal(kodable(cwd, ['variant', 'moves.txt', '2']).stdout, 'Left Up\n');
  });

  it('writes the lessons of a course, which is then not varied again', () => {
    mkdirSync(join(cwd, 'two'));
    assert.deepEqual(codesOf(variant('course', '2', '-o', 'two')), [0, 'variant-word']);
    assert.deepEqual(readdirSync(join(cwd, 'two')).sort(), ['a.kdbl', 'a.map', 'course.json', 'hills']);
    assert.equal(read('two/a.kdbl'), '// Find the <b>bug</b> on pink.\nLeft Up');
    assert.equal(read('two/hills/b.map'), '// boxes: 3\nt***\n--**\n*--*\n**-@\n');
    assert.deepEqual(JSON.parse(read('two/course.json')), { title: 'Ours', variants: false });
  });

  it('refuses bad input, and writes over no work', () => {
    assert.equal(variant('course/a.map', '0').status, 2);
    assert.deepEqual(codesOf(variant('broken', '2', '-o', 'none')), [2, 'no-target']);
    assert.deepEqual(codesOf(variant('course', '1')), [2, 'no-output']);
    assert.deepEqual(codesOf(variant('course', '1', '-o', 'course/one')), [2, 'unwritable-file']);
    assert.deepEqual(codesOf(variant('course', '1', '-o', 'broken')), [2, 'file-exists']);
    for (const output of ['notes.txt', 'course/a.map'])
      assert.deepEqual(codesOf(variant('course/a.map', '2', '-o', output)), [2, 'file-exists']);
    assert.deepEqual([existsSync(join(cwd, 'none')), read('notes.txt')], [false, 'mine']);
  });
});

describe('kodable worksheet', () => {
  const cwd = folderWith({
    ...COURSE,
    'class.csv': 'Name;Variant\n<i>Ana;1\nBen;2\n',
    'crowd.txt': Array.from({ length: 1600 }, (_, index) => `Pupil${'x'.repeat(index % 9)}`).join('\n'),
    'cut.map': '@*t',
    'tight.map': '// boxes: 1\n@-\n*t',
    'solved.map': '@-t',
    'solved.kdbl': '// Roll.\nRight',
    'page.html': '<p>mine',
  });
  const pack = (...args: string[]) => {
    const result = kodableJson(cwd, ['worksheet', ...args, '-o', 'out.html']);
    const sheets = readFileSync(join(cwd, 'out.html'), 'utf8').split('class="sheet"').slice(1);
    return { ...result, sheets, texts: sheets.map((sheet) => sheet.replace(/<[^>]*>/g, '')) };
  };

  it("gives each lesson its text, its starter's bug and its boxes, and no answer", () => {
    const { json, sheets, texts } = pack('course');
    assert.deepEqual([json.pages, json.problems], [2, []]);
    assert.match(texts[0], /Find the &lt;b>bug&lt;\/b> on pink.*Right Down/);
    assert.deepEqual(
      sheets.map((sheet) => [sheet.match(/class="box"/g).length, /A loop does/.test(sheet)]),
      [
        [4, false],
        [3, true],
      ],
    );
    assert.doesNotMatch(sheets.join(), /Cond|Loop\{|class="trail"/);
  });

  it("gives the key to each pupil's variant, with the path", () => {
    const { texts, sheets, ...result } = pack('course', '--answers', '--roster', 'class.csv');
    assert.deepEqual(codesOf(result), [0, 'variant-word']);
    const expected = [
      /&lt;i>Ana.*Right Cond\{p\}\{Down\}/,
      /Loop\{3\}\{Right,Down\}/,
      /Ben.*Left Up.*Left Cond\{o\}\{Up\}/,
      /Loop\{3\}\{Left,Up\}/,
    ];
    expected.forEach((pattern, index) => assert.match(texts[index], pattern));
    assert.ok(sheets.every((sheet) => sheet.includes('class="trail"')));
  });

  it("warns of maps that can't be won, and leaves out a starter that wins", () => {
    const result = pack('cut.map', 'tight.map', 'solved.map', 'solved.kdbl');
    assert.deepEqual(codesOf(result), [0, 'target-cut-off', 'limit-below-par', 'starter-wins']);
    assert.equal(result.json.pages, 3);
    assert.doesNotMatch(result.texts[2], /Right/);
  });

  it('refuses bad input, and replaces no other page', () => {
    const refusal = (...args: string[]) => codesOf(kodableJson(cwd, ['worksheet', ...args]));
    assert.deepEqual(refusal('course', '-o', 'page.html'), [2, 'file-exists']);
    assert.deepEqual(refusal('course', '-o', 'new.pdf'), [2, 'wrong-suffix']);
    assert.deepEqual(refusal('gone.map', '-o', 'new.html'), [2, 'unreadable-file']);
    assert.deepEqual(refusal('gone.kdbl', '-o', 'new.html'), [2, 'unreadable-file']);
    assert.deepEqual(refusal('course', '--roster', 'crowd.txt', '-o', 'new.html'), [2, 'file-too-large']);
    assert.equal(existsSync(join(cwd, 'new.html')), false);
  });
});
