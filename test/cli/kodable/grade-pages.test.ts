import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { variantOfProgramText } from '../../../engine/kodable';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

/** Won by Right Cond{p}{Down} Right. */
const FORK = '// title: Fork <i>\n@-p-o-\n**b*-*\n**-*-*\n**---t';

describe('kodable grade --report and --feedback', () => {
  const cwd = folderWith({
    'maps/fork.map': FORK,
    'maps/line.map': '@-t',
    'strict/fork.map': FORK,
    'strict/course.json': '{ "hints": "none" }',
    'class/Ana/fork.kdbl': 'Right Cond{p}{Down} Left',
    'class/Ana/line.kdbl': 'Right',
    'class/Ben & Bo/fork.kdbl': 'Right Down Right',
    'class/Cy/fork.kdbl': '// mine\nright down right',
    'class/Cy/line.kdbl': '</pre><script>Right',
    'class/Dee/fork.kdbl': 'Right Cond{p}{Down} Right',
    'varied/fork.map': FORK,
    'varied/course.json': '{ "variants": true }',
    'roster.txt': 'Ana\nBen\nCy\nDee\nEve',
    'canvas/ana_1_1_fork.kdbl': 'Right Down Right',
    'canvas/eve_LATE_5_5_fork.kdbl': variantOfProgramText('Right Down Right', 5),
    'taken/Cy.html': '<p>My own page</p>',
  });
  const read = (path: string) => readFileSync(join(cwd, path), 'utf8');
  const words = (path: string) =>
    read(path)
      .replace(/<style>[^]*?<\/style>|<svg[^]*?<\/svg>|<[^>]*>/g, ' ')
      .replace(/\s+/g, ' ');
  const grade = (...args: string[]) => kodable(cwd, ['grade', 'class', '--maps', 'maps', ...args]);

  it("gives each mistake's code, a report with the commonest first, and a page for each pupil", () => {
    const { json } = kodableJson(cwd, [
      'grade',
      'class',
      '--maps',
      'maps',
      '--report',
      'r.html',
      '--feedback',
      'out/fb',
    ]);
    const codes = json.map(({ mistake }) => mistake?.code ?? null);
    assert.deepEqual(codes, ['opposite-direction', null, 'cond-needed', 'cond-needed', 'syntax', null]);
    assert.match(
      words('r.html'),
      /Mistakes by lesson Fork &lt;i.* 2 A plain turn where a Cond .* Ben &amp; Bo Cy 1 Left for right\D* Ana/,
    );

    assert.deepEqual(readdirSync(join(cwd, 'out/fb')).sort(), ['Ana.html', 'Ben & Bo.html', 'Cy.html', 'Dee.html']);
    assert.match(
      words('out/fb/Ben & Bo.html'),
      /can't roll Down.* Hint Nearly! The ball rolls too far .* Still to do Line/,
    );
    assert.doesNotMatch(read('out/fb/Ben & Bo.html'), /Cond|Dee/);
    assert.doesNotMatch(words('out/fb/Ana.html'), /Right|for right/);
    assert.match(read('out/fb/Cy.html'), /<pre>&lt;\/pre>&lt;script>Right<\/pre>/);
    assert.equal(grade('--report', 'r.html', '--feedback', 'out/fb').status, 0, 'its own pages are replaced');
  });

  it("groups a lesson's variants together, and shows who was absent or late", () => {
    kodable(cwd, ['grade', 'canvas', '--maps', 'varied', '--roster', 'roster.txt', '--report', 'varied.html']);
    assert.match(words('varied.html'), /2 of 2 A plain turn where a Cond.* Ben absent .* Eve late /);
  });

  it('gives no hint in a course that has none', () => {
    kodable(cwd, ['grade', 'class', '--maps', 'strict', '--feedback', 'bare']);
    assert.match(words('bare/Cy.html'), /can't roll Down/);
    assert.doesNotMatch(words('bare/Cy.html'), /Hint|Remember/);
    assert.doesNotMatch(read('bare/Cy.html'), /class="box faulty"/);
  });

  it('writes over no file of another kind', () => {
    for (const args of [
      ['--report', 'taken/Cy.html'],
      ['--feedback', 'taken'],
    ]) {
      const { status, stderr } = grade(...args);
      assert.equal(status, 2);
      assert.match(stderr, /Cy\.html.*won't be replaced/);
    }
    assert.equal(read('taken/Cy.html'), '<p>My own page</p>');
    assert.ok(!existsSync(join(cwd, 'taken/Ana.html')));
    assert.match(grade('--report', 'r.pdf').stderr, /ends in \.html/);
  });
});
