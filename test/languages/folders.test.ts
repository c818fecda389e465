import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compiled, writeTranslations } from '../../scripts/lib/languages/build.mjs';
import { compare, faultsOf, faultsOfCall } from '../../scripts/lib/languages/check.mjs';
import { sentencesIn } from '../../scripts/lib/languages/english.mjs';
import { fileOf, languagesIn, readLanguage, writeLanguage } from '../../scripts/lib/languages/folders.mjs';
import { ROOT } from '../support/cases';
import { folderWith } from '../support/folder';
import { english } from '../support/made-up-language';
import { smallLanguages } from './fixture';

describe('The English', () => {
  it('has a value for each place, and a place for each value', async () => {
    const calls = (await english()).filter(({ line }) => line);
    assert.ok(calls.length > 300);
    assert.deepEqual(
      calls.flatMap((call) => faultsOfCall(call).map((fault) => `${call.file}:${call.line}: ${fault}`)),
      [],
    );
  });

  it('is found in code, with the faults of each call', async () => {
    const code = `const a = () => <p title={t('Cond{p}')}>{t(\`{n} of {m}\`, { n, k: 1 })}</p>; // t('No')
      t('{n', { n }); t('{n} ' + x); other.t('No'); t('{n}', values); t('{n, plural, other {#}}');`;
    const found = await sentencesIn('a.tsx', code);
    assert.deepEqual(
      found.map((call) => [call.english, ...faultsOfCall(call).map((fault) => fault.slice(0, 22))]),
      [
        ['Cond{p}'],
        ['{n} of {m}', '{m} is given no value.', 'The value "k" has no p'],
        ['{n', 'Its braces do not make'],
        ['{n}'],
        ['{n, plural, other {#}}', 'It has places, but no '],
      ],
    );
  });
});

for (const language of languagesIn()) {
  describe(`locales/${language}`, () => {
    for (const kind of ['missing', 'unused', 'mismatched'])
      it(`has no ${kind} sentence (npm run translate)`, async () =>
        assert.deepEqual(compare(readLanguage(language), await english())[kind], []));
  });
}

describe('A translation', () => {
  const BOXES = '{n, plural, one {# box} other {# boxes}}';
  const COLOUR = '{c, select, p {pink} other {orange}}';
  const cases: [language: string, english: string, translated: string, fault: RegExp | null][] = [
    ['es', BOXES, '{n, plural, one {# caja} other {# cajas}}', null],
    ['zh-CN', BOXES, '{n} 个格子', null],
    ['zh-CN', '{n, plural, one {It is} other {They are}} here.', '在这里。', null],
    ['es', 'Down the stairs', 'Escaleras abajo', null],
    ['fr', 'Write Loop{3}{Right,Down}.', "C'est Loop{3}{Right,Down}.", null],
    ['es', BOXES, '{n, plural, one {# caja} other {# cajas}', /braces/],
    ['es', BOXES, 'cajas', /\{n\} is missing/],
    ['fr', 'the {thing}', "l'{thing}", /\{thing\} is missing/],
    ['es', 'Hello.', 'Hola, {name}.', /\{name\} is not in the English/],
    ['ar', BOXES, '{n, plural, one {أ} other {#}}', /lacks the form "few"/],
    ['zh-CN', BOXES, '{n, plural, one {#} other {#}}', /no form "one"/],
    ['es', COLOUR, '{c, select, rosa {rosa} other {naranja}}', /choice "p"/],
    ['es', 'Try Left here.', 'Prueba Izquierda.', /"Left" must stay/],
    ['es', 'Add --json.', 'Añade -json.', /"--json" must stay/],
    ['es', '[New map](command:kodable.newMap)', '[Mapa](comando:kodable.newMap)', /command:kodable/],
  ];
  for (const [language, sentence, translated, fault] of cases)
    it(`${fault ? 'may not' : 'may'} be ${translated}`, () =>
      assert.match(faultsOf(sentence, translated, language).join(' '), fault ?? /^$/));

  it('is left out of the build, with a warning, if it has a fault', () => {
    const warnings = [];
    const sentences = { 'Hello, {name}.': 'Hola, {nombre}.', Stop: 'Para', Play: '' };
    assert.deepEqual(compiled({ language: 'es', sentences }, [], (text) => warnings.push(text)).sentences, {
      Stop: 'Para',
    });
    assert.match(warnings.join('\n'), /^.*sentences\.json: "Hello, \{name\}\." stays English/);
  });
});

describe("A language's folder", () => {
  it('gains what is missing and loses what is unused, in the order of the source', () => {
    const folder = folderWith({ 'es/sentences.json': '\ufeff{\r\n"Old": "Viejo", // note\r\n"B": "b", "C": "",\r\n}' });
    const uses = ['A', 'B', 'A', 'C'].map((text, index) => ({ english: text, file: index < 2 ? 'a.ts' : 'b.ts' }));
    const spanish = readLanguage('es', folder);
    assert.deepEqual(compare(spanish, uses), { missing: ['A', 'C'], unused: ['Old'], mismatched: [] });
    writeLanguage(spanish, uses, folder);
    assert.equal(readFileSync(fileOf('es', folder), 'utf8'), '{\n  "A": "",\n  "B": "b",\n\n  "C": ""\n}\n');
  });

  it('is refused, with the place and the cause, if it cannot be read', () => {
    const read = (text) => () => readLanguage('es', folderWith({ 'es/sentences.json': text }));
    assert.throws(read('{\n"A": "a"\n"B": "b"}'), /sentences\.json:3: .*missing comma/);
    assert.throws(read(Buffer.from('{"A": "ñ"}', 'latin1')), /not saved as UTF-8/);
    assert.throws(read('{"A": 1}'), /"A" must be text/);
    assert.throws(read('[]'), /sentences\.json:1: /);
    assert.throws(() => readLanguage('Spanish'), /not a language's code/);
  });

  it("gives VS Code the manifest's words, the walkthrough's pictures and the schema of course.json", async () => {
    const folder = folderWith();
    await writeTranslations(await smallLanguages(), folder);
    const read = (path: string) => readFileSync(join(folder, path), 'utf8');
    const [plain, spanish, chinese] = ['', 'es.', 'zh-cn.'].map((code) => JSON.parse(read(`package.nls.${code}json`)));
    const keys = [...readFileSync(join(ROOT, 'package.json'), 'utf8').matchAll(/"%(.*)%"/g)].map(([, key]) =>
      JSON.parse(`"${key}"`),
    );
    assert.deepEqual(new Set(keys), new Set(Object.keys(plain)));
    assert.deepEqual(
      [plain, spanish, chinese].map((words) => words['Solve map']),
      ['Solve map', 'Resolver el mapa', 'Solve map'],
    );
    assert.match(read(spanish['media/walkthrough/progress.svg']), />\u2068en el par &amp; más\u2069</);
    assert.match(read(spanish['./dist/course.schema.json']), /El nombre del capítulo/);
  });
});
