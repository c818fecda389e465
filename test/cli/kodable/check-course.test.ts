import assert from 'node:assert/strict';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { ZIGZAG } from './support';

describe('kodable check FOLDER', () => {
  const cwd = folderWith({
    'good/course.json': '{ "variants": true }',
    'good/a.map': `// boxes: 3\n${ZIGZAG}`,
    'good/a.kdbl': '// Brighten up: turn on Pink.\nRight // left',
    'bad/course.json': '{ "chapters": [{ "lessons": [\n"tight", "cut",\n"gone"] }] }',
    'bad/tight.map': `// boxes: 2\n${ZIGZAG}`,
    'bad/cut.map': '@-t*b',
    'bad/draft.map': '@t',
    'slip/course.json': '{\n  "hints": "some" }',
    'slip/a.map': '@t',
    'empty/notes.txt': '',
    'given/a.map': '@t',
    'given/a.kdbl': '// Roll.\nRight',
    'given/b.map': '@t',
    'given/b.kdbl': 'load "a.map"',
    'deep/1/2/3/a.map': '@t',
    'deep/1/2/3/4/5/b.map': '@t',
    'deep/1/2/3/4/page.js.map': '{}',
  });
  const check = (folder) => {
    const { status, json } = kodableJson(cwd, ['check', folder]);
    const places = json.problems.map(({ file, line, code }) => `${file.replaceAll('\\', '/')}:${line} ${code}`);
    return { status, places, verdicts: json.lessons?.map(({ verdict }) => verdict) };
  };

  it('passes a course, and warns of words that a variant would make wrong', () => {
    const { status, stdout, stderr } = kodable(cwd, ['check', 'good']);
    assert.deepEqual([status, stdout.trim()], [0, 'Good: 1 of 1 lesson can be won.']);
    assert.deepEqual(stderr.match(/"\w+" names a \w+/g), ['"up" names a direction', '"Pink" names a colour']);
  });

  it('warns of the starters that publishing would', () => {
    const places = ['given/a.kdbl:2 starter-wins', 'given/b.kdbl:1 starter-loads'];
    assert.deepEqual(check('given'), { status: 0, verdicts: ['winnable', 'winnable'], places });
  });

  it('names a map that lies too deep to be a lesson, as do the commands that hand a course out', () => {
    const places = ['deep/1/2/3/4/5/b.map:1 lesson-too-deep'];
    assert.deepEqual(check('deep'), { status: 0, verdicts: ['winnable'], places });
    for (const command of ['publish deep -o a.html', 'worksheet deep -o b.html', 'variant deep 2 -o second']) {
      const { status, stderr } = kodable(cwd, command.split(' '));
      assert.equal(status, 0, stderr);
      assert.match(stderr, /"1\/2\/3\/4\/5\/b.map" lies more than 3 folders deep/);
    }
  });

  it('ends with 1 for lessons that cannot be won, and names those missing or not listed', () => {
    assert.deepEqual(check('bad'), {
      status: 1,
      verdicts: ['over-limit', 'unsolvable', 'missing'],
      places: [
        'bad/course.json:1 lesson-not-listed',
        'bad/course.json:3 lesson-missing',
        'bad/tight.map:1 limit-below-par',
        'bad/cut.map:1 bonus-cut-off',
      ],
    });
  });

  it('ends with 2 for a mistake in course.json, or no lessons', () => {
    assert.deepEqual(check('slip'), { status: 2, verdicts: ['winnable'], places: ['slip/course.json:2 course-value'] });
    assert.deepEqual(check('empty'), { status: 2, verdicts: undefined, places: ['empty:1 no-lessons'] });
  });
});
