import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { folderWith } from '../support/folder';
import { LspClient } from '../support/lsp';
import { englishIn, installedWith, MADE_UP, madeUpLanguage } from '../support/made-up-language';
import { lazy } from '../../app/common/timing';

const installed = lazy(async () => installedWith([await madeUpLanguage()]));

const MAP = '// boxes: 3\n*******\n*@-bp-*\n****-**\n****t**\n*******\n';
const PROGRAMS = {
  won: 'Right Cond{p}{Down}',
  blocked: 'Up',
  short: 'Right',
  long: 'Right Left Right Left Right Cond{p}{Down}',
  colour: 'Right Cond{y}{Down}',
  broken: 'Right ? Loop{0}{Up Cond{z} left\nFunction',
};

/** Names have no Latin letters, so that any English is the product's. */
const FILES = {
  '1/1.map': MAP,
  '1/1.kdbl': '',
  '7/.keep': '',
  '2.map': '*@?-*\n*--\n',
  '3.map': '*****\n*@*t*\n*****\n',
  ...Object.fromEntries(
    Object.values(PROGRAMS).flatMap((text, index) => [
      [`9/${index}/1.kdbl`, text],
      [`1${index}.kdbl`, text],
      [`1${index}.map`, MAP],
    ]),
  ),
};

/** File suffixes, flags, a problem's severity, and what a user types. */
const TYPED =
  /\.(map|kdbl|html|svg|json|zip|csv|xml)\b|--?[a-z][a-z-]*|\b(error|warning|hint|info):|\bleft\b|\/\/ (title|boxes):/g;

const textOfPage = (page: string) =>
  page
    .replace(/<(style|script)[^]*?<\/\1>|<pre[^]*?<\/pre>|&\w+;/g, '')
    .replace(/<[^>]*>/g, (tag) =>
      ['', ...[...tag.matchAll(/ (?:aria-label|title|alt)="([^"]*)"/g)].map(([, text]) => text), ''].join('\n'),
    );

describe('In a made-up language, no English is left in', () => {
  const folder = folderWith(FILES);
  const said = async (line: string) => {
    const { stdout, stderr } = (await installed()).run(folder, [...line.split(' '), '--lang', MADE_UP]);
    assert.match(stdout + stderr, /\p{sc=Hebrew}/u, line);
    return stdout + stderr;
  };
  const expectNone = async (lines: string[], tidy = (text: string) => text, names = TYPED) => {
    const texts = [];
    for (const line of lines) texts.push(tidy(await said(line)));
    assert.deepEqual(englishIn(texts.join('\n'), names), []);
  };

  it("the help of Kodable's commands", async () => {
    const names = [...(await said('--help')).matchAll(/^ {2}([a-z]+) \[options\]/gm)].map(([, name]) => name);
    assert.ok(names.includes('grade'));
    const descriptions = (help: string) =>
      help.replace(
        /^ {2}(sokoban|droids|cave|blocky) .*(\n {3,}.*)*|kodable .*|^ {2}\S.*?( {2}|$)|"[\w-]+"|loops,function,conds/gm,
        '',
      );
    await expectNone(['--help', ...names.map((name) => `${name} --help`)], descriptions);
  });

  it('mistakes in using them', () =>
    expectNone(
      [
        'rum',
        'run',
        'run 1 2 3',
        'run 1 --jsom',
        'publish 1',
        'solve 1 --time-limit',
        'solve 1 --time-limit 0',
        'grade 9 --map 1 --maps 1',
        'run 8.kdbl',
      ],
      (text) => text.replace(/'[^']*'|\brun\b/g, ''),
    ));

  it('their answers', () =>
    expectNone([
      ...['run 10.kdbl', 'run 11.kdbl', 'run 15.kdbl', 'hint 12.kdbl', 'hint 13.kdbl', 'hint 14.kdbl'],
      ...['solve 1/1.map', 'solve 3.map', 'check 1', 'check 2.map', 'grade 9 --maps 1', 'publish 1 -o 1.html'],
    ]));

  it('pictures, worksheets, reports and feedback', async () => {
    for (const line of [
      'render 11.kdbl -o 7/1.svg',
      'render 1/1.map --worksheet -o 7/2.svg',
      'worksheet 1 -o 7/5.html',
      'worksheet 1 --answers -o 7/6.html',
      'grade 9 --maps 1 --report 7/3.html --feedback 7/4',
    ])
      assert.equal((await installed()).run(folder, [...line.split(' '), '--lang', MADE_UP]).status, 0, line);
    const pages = globSync('7/**', { cwd: folder }).map((name) => readFileSync(join(folder, name), 'utf8'));
    assert.ok(pages.length > 3);
    assert.deepEqual(englishIn(pages.map(textOfPage).join('\n'), TYPED), []);
  });

  it("the language server's answers", async () => {
    const client = new LspClient();
    await client.start({ cli: (await installed()).cli, locale: `${MADE_UP}-ua` });
    await client.reset(FILES);
    const answers = [];
    try {
      for (const [name, text] of Object.entries(FILES).filter(([name]) =>
        /^(1\d\.kdbl|10\.map|[23]\.map)$/.test(name),
      )) {
        client.open(name, text);
        const [start, end] = [0, text.length].map((offset) => client.document(name).positionAt(offset));
        answers.push(await client.diagnostics(name), await client.actions(name, { start, end }));
        for (const method of ['codeLens', 'documentSymbol']) answers.push(await client.request(method, name));
        for (const position of [start, end, { line: 2, character: 3 }, { line: 0, character: 8 }])
          for (const method of ['hover', 'completion']) answers.push(await client.request(method, name, { position }));
      }
    } finally {
      await client.stop();
    }
    const texts = [];
    const READ = /^(message|title|value|detail|description|documentation|label|name)$/;
    JSON.stringify(answers, (key, value) => (READ.test(key) && typeof value === 'string' ? texts.push(value) : value));
    assert.ok(texts.length > 50);
    assert.deepEqual(englishIn(texts.join('\n'), TYPED), []);
  });
});
