import { parseXml } from '@rgrove/parse-xml';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../support/cases';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('kodable publish', () => {
  it('writes the built-in course as one page of under 700 KB, or 500 KB less its translations', () => {
    const folder = folderWith();
    const { status, json } = kodableJson(folder, ['publish', join(ROOT, 'examples', 'lessons'), '-o', 'a.html']);
    const bytes = readFileSync(join(folder, 'a.html')).length;
    const [id, title] = ['lessons/Kodable lessons', 'Kodable lessons'];
    assert.deepEqual([status, json], [0, { output: 'a.html', id, title, lessons: 28, bytes, problems: [] }]);
    const translations = readFileSync(join(ROOT, 'dist', 'player', 'kodable.json')).length;
    assert.ok(
      bytes < 700_000 && bytes - translations < 500_000,
      `${bytes} bytes, ${translations} of them translations`,
    );
    assert.deepEqual(readdirSync(folder), ['a.html']);
  });

  it('names a broken lesson by its path and line, and writes nothing', () => {
    const folder = folderWith({ 'c/ok.map': '@-t', 'c/week 2/bad.map': '// title: Bad\n@-?t' });
    const { status, stdout, stderr } = kodable(folder, ['publish', 'c', '-o', 'a.html']);
    assert.deepEqual([status, stdout, existsSync(join(folder, 'a.html'))], [2, '', false]);
    assert.ok(stderr.startsWith(`${join('c', 'week 2', 'bad.map')}:2:3: error: `), stderr);
  });

  it('replaces its own package, and leaves any other file or folder', () => {
    const other = zipSync({ 'index.html': new Uint8Array([60]) });
    const folder = folderWith({ 'a.map': '@-t', 'photos.zip': other, 'folder.zip/a': '' });
    const to = (output) => kodableJson(folder, ['publish', 'a.map', '--scorm', '-o', output]).json.problems[0]?.code;
    assert.deepEqual(['a.zip', 'a.zip', 'photos.zip', 'folder.zip', 'a.html', 'no/a.zip'].map(to), [
      undefined,
      undefined,
      'file-exists',
      'file-exists',
      'wrong-suffix',
      'unwritable-file',
    ]);
    assert.deepEqual(new Uint8Array(readFileSync(join(folder, 'photos.zip'))), other);
  });

  it('writes a manifest in which the title stays text', () => {
    const title = `</title> & "Zoë's" ]]> <b>`;
    const folder = folderWith({ 'c/a.map': '@-t', 'c/course.json': JSON.stringify({ title: `${title}\u0001` }) });
    assert.equal(kodable(folder, ['publish', 'c', '--scorm', '-o', 'c.zip']).status, 0);
    const files = unzipSync(readFileSync(join(folder, 'c.zip')));
    const all = (node) => [node, ...(node.children ?? []).flatMap(all)];
    const named = (name) => all(parseXml(strFromU8(files['imsmanifest.xml']))).filter((node) => node.name === name);
    assert.deepEqual(
      named('title').map(({ text }) => text),
      [`${title}<U+0001>`, `${title}<U+0001>`],
    );
    assert.equal(named('schemaversion')[0].text, '1.2');
    const [{ attributes: resource }] = named('resource');
    assert.equal(named('item')[0].attributes.identifierref, resource.identifier);
    assert.deepEqual([resource['adlcp:scormtype'], Object.keys(files)], ['sco', ['imsmanifest.xml', resource.href]]);
  });
});
