import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPictureFile } from '../../../cli/kodable/picture-file';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith, writeFiles } from '../../support/folder';

describe('kodable render', () => {
  const map = '// title: <script>"A" & \u0001B\n// boxes: 4\n@-b\n**t\n';
  const folder = folderWith({ 'a.map': map, 'a.kdbl': 'Right Down', 'bad.kdbl': 'load "a.map" Rigth' });
  const render = (...args: string[]) => {
    assert.equal(kodable(folder, ['render', ...args, '-o', 'out.svg']).status, 0);
    const svg = readFileSync(join(folder, 'out.svg'), 'utf8');
    for (const [tag] of svg.matchAll(/<\w[^>]*>/g)) assert.match(tag, /^<\w+( [\w-]+="[^"]*")*>$/, 'not XML');
    return svg;
  };

  it('animates a run in one file, with its title as text', () => {
    const svg = render('a.kdbl');
    assert.match(svg, /<title>&lt;script>&quot;A&quot; &amp; &lt;U\+0001>B<\/title>/);
    assert.match(svg, /<animateTransform type="translate" values="0.5 0.5;0.5 0.5;2.5 0.5;2.5 1.5;2.5 1.5"/);
    assert.match(svg, /Won · 1\/1 star · 2 boxes/);
    assert.doesNotMatch(svg, /<script|href|url\(/);
  });

  it('makes a still, grey worksheet with a box for each one allowed and no answer', () => {
    const svg = render('bad.kdbl', '--worksheet');
    assert.equal(svg.match(/class="box"/g).length, 4);
    assert.doesNotMatch(svg, /<animate|class="trail"/);
    const isGrey = (colour) => /^#(.)\1\1$|^#(..)\2\2$/.test(colour);
    assert.deepEqual(
      svg.match(/#[\da-f]{3,6}\b/g).filter((colour) => !isGrey(colour)),
      [],
    );
  });

  it("shows a worksheet's starter unless it wins, and warns of a map that can't be won", () => {
    writeFiles(folder, { 'bug.map': '@-b\n**t', 'bug.kdbl': '// Find it.\nRight Up', 'cut.map': '@*t' });
    assert.match(render('bug.map', '--worksheet'), />Find it\.<.*>Right Up</);
    assert.doesNotMatch(render('a.kdbl', '--worksheet'), /Right/);
    const { status, json } = kodableJson(folder, ['render', 'cut.map', '--worksheet', '-o', 'out.svg']);
    assert.deepEqual([status, json.problems[0].code], [0, 'target-cut-off']);
  });

  it('keeps a title as text that XML would take for markup, or that is written with joiners', () => {
    writeFiles(folder, { 'b.map': '// title: a]]>b می\u200cرود \uffff\n@t' });
    assert.match(render('b.map'), /<title>a]]&gt;b می\u200cرود &lt;U\+FFFF><\/title>/);
  });

  it('draws a crowd of stars and colours as strips, so that the file stays small', () => {
    const rows = ['b', 'p'].map((tile) => `${tile.repeat(300)}\n`.repeat(150)).join('');
    writeFiles(folder, { 'crowd.map': `@${rows.slice(1, -2)}t`, 'crowd.kdbl': 'Right Down' });
    for (const svg of [render('crowd.map'), render('crowd.kdbl')]) {
      assert.ok(svg.includes('"M1 0H300v1H1zM0 1H300v149H0z') && svg.length < 30_000, `${svg.length} characters`);
    }
  });

  it('draws a map alone', () =>
    assert.match(render('a.map'), /Collect 1 star, then roll to the flag\. Use at most 4 boxes\./));

  it('replaces only an empty file or an SVG, and takes no name that would mislead', () => {
    const kept = { 'keep.kdbl': 'Right', 'notes.svg': 'my notes', 'page.html': '<html><svg></svg></html>' };
    const replaced = { empty: '', 'old.svg': '\ufeff<?xml version="1.0"?>\n<!-- mine -->\n<!DOCTYPE svg>\n<svg/>' };
    const cwd = folderWith({ 'a.map': map, ...kept, ...replaced });
    const renderTo = (name: string) => {
      const { status, json } = kodableJson(cwd, ['render', 'a.map', '-o', name]);
      return [status, json.problems[0]?.code, existsSync(join(cwd, name)) && readFileSync(join(cwd, name), 'utf8')];
    };
    for (const [name, text] of Object.entries(kept)) assert.deepEqual(renderTo(name), [2, 'file-exists', text]);
    for (const name of ['a.PNG', 'a.pdf', 'new.kdbl']) assert.deepEqual(renderTo(name), [2, 'wrong-suffix', false]);
    for (const name of Object.keys(replaced)) assert.match(renderTo(name)[2], /Collect 1 star/);
  });

  it('tells the name of another kind of file from one that claims no kind', () => {
    const check = (name) => () => checkPictureFile(join(folder, name));
    for (const name of ['a.html', 'a.txt', 'a.json', 'a.7z', 'a.blocky']) assert.throws(check(name), /Name it "a.svg"/);
    for (const name of ['plain', 'a.SVG', 'a.xml', 'week1.2', 'a.svg.tmp', 'tmp.aB3xK9qLmZ'])
      assert.doesNotThrow(check(name));
  });

  it('writes nothing for a broken program, and never over its input', () => {
    const { status, json } = kodableJson(folder, ['render', 'bad.kdbl', '-o', 'none.svg']);
    assert.deepEqual([status, json.problems[0].code, existsSync(join(folder, 'none.svg'))], [2, 'unknown-word', false]);
    assert.equal(kodable(folder, ['render', 'a.kdbl', '-o', 'a.map']).status, 2);
    assert.equal(readFileSync(join(folder, 'a.map'), 'utf8'), map);
  });
});
