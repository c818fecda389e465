import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../../../engine/common/limits';
import { MAX_PROBLEMS } from '../../../engine/common/problem';
import { MAX_TILES } from '../../../engine/kodable/map/map';
import { parseMap } from '../../../engine/kodable/map/parse';
import { printMap, printRows } from '../../../engine/kodable/map/print';
import { caseMap, casePath, caseText, mapOf } from '../../support/cases';
import { maps, mapSoup } from '../../support/kodable-texts';
import { holds } from '../../support/property';
import { assertInside, itReports } from '../../support/readers';

const codesOf = (text: string) => parseMap(text).problems.map(({ code }) => code);

describe('reading a Kodable map', () => {
  for (const name of readdirSync(casePath('untidy')).filter((file) => file.endsWith('.map'))) {
    it(`reads ${name} as the clean map`, () => {
      const text = caseText('untidy', name);
      assert.deepEqual(printRows(mapOf(text)), printRows(caseMap('classic')));
      assert.equal(codesOf(text).length > 0, name.includes('pdf'));
    });
  }

  const FORMS = {
    semicolons: '@;-;b\n*;*;t\n',
    'spaced digits': '6 0 5\n1 1 7',
    'trailing spaces and commas': '@,-,b,  \n*,*,t,\t\n,,,\n',
    'a byte-order mark left in the text': '\ufeff@-b\n**t',
    'no-break spaces': '@\u00a0-\u00a0b\n*\u00a0*\u00a0t',
    'comments after rows': '@-b // top\n**E//end',
  };
  for (const [name, text] of Object.entries(FORMS)) {
    it(`reads ${name}`, () => assert.deepEqual([printRows(mapOf(text)), codesOf(text)], [['@-b', '**t'], []]));
  }

  it('keeps a lone spaced line as one row', () => assert.deepEqual(printRows(mapOf('@ -- b t')), ['@--bt']));

  it('leaves an ordinary comment about boxes alone', () => assert.deepEqual(codesOf('// boxes are few\n@t'), []));

  it('reads the title and the box limit', () => {
    const { title, boxLimit } = mapOf('// Title: Zigzag \n@t //boxes:7');
    assert.deepEqual([title, boxLimit], ['Zigzag', 7]);
    assert.equal(mapOf('@t // boxes: ١٢').boxLimit, 12);
  });

  const PROBLEMS = [
    ['@--\n-\n--t', 'row-length: -', '@--\n-**\n--t'],
    ['6 0 0\n0 0\n0 0 7', 'row-length: 0 0', '6 0 0\n0 0 1\n0 0 7'],
    ['6,0,0\n0\n0,0,7', 'row-length: 0', '6,0,0\n0,1,1\n0,0,7'],
    ['@---\n---\n--t', 'row-length: @---'],
    ['@x-t', 'unknown-tile: x', '@--t'],
    ['@😀t\n***', 'unknown-tile: 😀', '@-t\n***'],
    ['@-t\n###', 'unknown-tile: ###', '@-t\n***'],
    ['Level 1\n@-t', 'title-line: Level 1', '// title: Level 1\n@-t'],
    ['@-t\nby Sam', 'title-line: by Sam', '@-t\n// by Sam'],
    ['--t', 'no-start: --t'],
    ['@--', 'no-target: @--'],
    ['@@t', 'extra-start: @', '@-t'],
    ['@te', 'extra-target: e', '@t-'],
    ['@-0-t', 'mixed-notation: 0', '@---t'],
    ['60b07', 'mixed-notation: b', '60507'],
    ['', 'empty-map: '],
    ['// nothing\n \n', 'empty-map: '],
    ['@—t\n*–**', 'pdf-dashes: —', '@---t\n*--**'],
    ['@-b **t', 'rows-on-one-line: @-b **t', '@-b\n**t'],
    ['// boxes: few\n@t', 'bad-box-limit: // boxes: few'],
    ['// boxes 2\n@t', 'bad-box-limit: // boxes 2', '// boxes: 2\n@t'],
    ['@t // Box = 2', 'bad-box-limit: // Box = 2', '@t // boxes: 2'],
    ['// title Zigzag\n@t', 'bad-title: // title Zigzag', '// title: Zigzag\n@t'],
    ['S--t', 'unknown-tile: S', '@--t'],
    ['@--G', 'unknown-tile: G', '@--t'],
    ['S..G', 'unknown-tile: S..G', '@--t'],
    ['S 0 7', 'unknown-tile: S', '6 0 7'],
    ['@-s-t', 'unknown-tile: s', '@-b-t'],
    ['@🌟t', 'unknown-tile: 🌟', '@bt'],
    ['@⭐\ufe0ft\n***', 'unknown-tile: ⭐\ufe0f', '@bt\n***'],
    ['"@","-","t"\r\n"*","*","*"', 'quoted-tiles: "@"', '@,-,t\r\n*,*,*'],
    ['// a "b"\n6;"0";7', 'quoted-tiles: "0"', '// a "b"\n6;0;7'],
    ['Right Down Right', 'program-as-map: '],
    ['load "my first level.map"\n# go\nLoop{2}{Right,Up}\nCond{p}{Down}', 'program-as-map: '],
    ['Up Down\n@-t', 'title-line: Up Down', '// title: Up Down\n@-t'],
    ['{"version":3,"mappings":"AAAA"}', 'foreign-map: '],
    [')]}\'\n{\n  "version": 3\n}', 'foreign-map: '],
    ['\nMemory Configuration\n\nName  Origin  Length\n', 'foreign-map: '],
    [' app\n\n Preferred load address is 00400000\n', 'foreign-map: '],
    ['ffffffff81000000 T _text\n', 'foreign-map: '],
    ['LIB_1 {\n  global:\n    open;\n};', 'foreign-map: '],
  ];
  itReports(parseMap, PROBLEMS);

  it('takes a map at the limit, and refuses a larger map or file', () => {
    const row = `@${'-'.repeat(MAX_TILES - 2)}t`;
    assert.equal(mapOf(row).width, MAX_TILES);
    assert.deepEqual(codesOf(`${row}-`), ['map-too-large']);
    assert.deepEqual(codesOf('—'.repeat(MAX_FILE_BYTES / 3 + 1)), ['file-too-large']);
  });

  it('stops after a flood of errors', () => {
    assert.equal(codesOf('@x-t\n'.repeat(10_000)).length, MAX_PROBLEMS + 1);
  });

  it('reads back what it prints, in both notations', () => {
    const notations = fc.constantFrom('symbols' as const, 'digits' as const);
    holds(fc.property(maps, notations, (map, notation) => assert.deepEqual(mapOf(printMap(map, notation)), map)));
  });

  it('never throws, keeps every span inside the text, and explains every refusal', () => {
    const isSound = (text: string) => {
      const { map, layout, problems } = parseMap(text);
      assertInside(text, { layout, problems });
      assert.ok(layout.offsets.every((offset) => offset < text.length));
      assert.equal(
        map === null,
        problems.some(({ severity }) => severity === 'error'),
      );
    };
    holds(fc.property(mapSoup, isSound), 2000);
  });
});
