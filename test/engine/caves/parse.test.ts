import assert from 'node:assert/strict';
import fc from 'fast-check';
import { printCave } from '../../../engine/caves/cave/cave';
import { describeAt } from '../../../engine/caves/cave/layout';
import { parseCave } from '../../../engine/caves/cave/parse';
import { applyEdits, textOf } from '../../../engine/common/text';
import { holds } from '../../support/property';

const CLEAN = '5 2\nS Kr Lr * E\nD Bl> Fr G @\ntime: 60';

describe('Caves: files', () => {
  it('has the default settings', () =>
    assert.deepEqual(parseCave('2 1\nSE').cave.settings, {
      title: '',
      time: 120,
      diamonds: 0,
      'amoeba-rate': 20,
      'amoeba-limit': 200,
      tick: 60,
      seed: 1,
    }));

  for (const [about, text] of Object.entries({
    clean: CLEAN,
    'no spaces': '5 2\nSKrLr*E\nDBl>Fr^G@\ntime:60',
    'a mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n`,
    'comments and blank lines': `// note: hello\n\n${CLEAN.replaceAll('\n', ' // here\n\n\t')}`,
    commas: '5,2,,,\nS,Kr,Lr,*,E\nD,Bl>,Fr,G,@\ntime: 60,,,,',
    'settings first': 'Time : 60\n5 x 2\nS Kr Lr * E\nD Bl> Fr G @',
  })) {
    it(`reads ${about}`, () => assert.equal(printCave(parseCave(text).cave).join('\n'), CLEAN));
  }

  for (const [code, text, marked, fixed] of [
    ['empty-cave', '', ''],
    ['no-size', 'S E', 'S E', '2 1\nS E'],
    ['wrong-size', '1 2\nS E', '1 2', '2 1\nS E'],
    ['wrong-size', '2\nS E', '2', '2 1\nS E'],
    ['row-length', '3 2\nS E P\nP P', 'P P', '3 2\nS E P\nP P D'],
    ['stray-text', 'My cave\n2 1\nS E', 'My cave', 'title: My cave\n2 1\nS E'],
    ['unknown-tile', '3 1\nS d E', 'd', '3 1\nS D E'],
    ['unknown-tile', '3 1\nS KB E', 'KB', '3 1\nS Kb E'],
    ['unknown-tile', '3 1\nS Kx E', 'Kx', '3 1\nS Kr E'],
    ['unknown-tile', '3 1\nS X E', 'X'],
    ['unknown-tile', '3 1\nS 💎 E', '💎'],
    ['no-start', '2 1\nP E', 'P E'],
    ['no-exit', '2 1\nS P', 'S P'],
    ['extra-start', '3 1\nS S E', 'S', '3 1\nS P E'],
    ['unknown-setting', '2 1\nS E\ndiamond: 0', 'diamond', '2 1\nS E\ndiamonds: 0'],
    ['missing-colon', '2 1\nS E\ntime = 5', 'time', '2 1\nS E\ntime: 5'],
    ['repeated-setting', '2 1\nS E\ntime: 5\ntime: 6', 'time', '2 1\nS E\ntime: 5\n'],
    ['bad-setting', '2 1\nS E\namoeba-rate: 0', '0'],
    ['bad-setting', '2 1\nS E\ntime: soon', 'soon'],
    ['cave-too-large', '501 1\nS E', '501 1'],
    ['door-without-key', '4 1\nS Kr Lg E', 'Lg'],
    ['too-few-diamonds', '3 1\nS * E\ndiamonds: 2', '2', '3 1\nS * E\ndiamonds: 1'],
    ['enemy-at-start', '3 1\nS G E', 'G'],
  ]) {
    it(`finds ${code} in ${JSON.stringify(text)}`, () => {
      const { problems } = parseCave(text);
      assert.deepEqual(
        problems.map((problem) => [problem.code, textOf(text, problem.span)]),
        [[code, marked]],
      );
      if (fixed) assert.equal(applyEdits(text, problems[0].fixes[0].edits), fixed);
    });
  }

  it('takes 500 × 500 tiles and no more', () => {
    const rows = `SE${'D'.repeat(498)}\n${`${'D'.repeat(500)}\n`.repeat(499)}`;
    assert.equal(parseCave(`500 500\n${rows}`).cave.tiles.length, 250_000);
    for (const text of [`${rows}D`, `D${rows}`]) assert.equal(parseCave(text).problems[0].code, 'cave-too-large');
  });

  it('gives a cave or an error for any text', () => {
    const piece = fc.constantFrom(...'SEPKrBl>v:=/ 12\n\r', 'time', '2 1\n');
    holds(
      fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
        const { cave, problems } = parseCave(text);
        assert.equal(
          cave === null,
          problems.some(({ severity }) => severity === 'error'),
        );
        for (const { span } of problems) assert.ok(span.start <= span.end && span.end <= text.length);
      }),
    );
  });

  it('describes the tile or the setting under the cursor', () => {
    const { layout } = parseCave(CLEAN);
    const { span, name, place } = describeAt(layout, CLEAN.indexOf('>'));
    assert.deepEqual([textOf(CLEAN, span), name, place], ['Bl>', 'Butterfly, facing right', { row: 2, column: 2 }]);
    assert.match(describeAt(layout, CLEAN.indexOf('time')).about, /Seconds.*120/);
    assert.equal(describeAt(layout, 0), null);
  });
});
