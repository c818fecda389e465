import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lazy } from '../../app/common/timing';
import { languagePack } from '../../scripts/lib/languages/build.mjs';
import { childAt, openPlayer, tablet } from '../panels/player/open-player';
import { ROOT } from '../support/cases';
import { disguised, englishIn, MADE_UP, madeUpLanguage } from '../support/made-up-language';
import { builtInCourse, published } from '../support/player';
import { smallLanguages } from './fixture';

const built = (name: string) => readFileSync(join(ROOT, 'dist', 'player', name), 'utf8');
const pack = lazy(async () => languagePack([...(await smallLanguages()), await madeUpLanguage()], built('kodable.js')));
const addressIn = async (language?: string) => published({ ...builtInCourse(), language }, undefined, await pack());

describe("the player's language", () => {
  it("is the child's choice, or else the teacher's, or else the browser's", async () => {
    const { page, button, sees } = await openPlayer(await addressIn(), { locale: 'es-MX' });
    await sees('Lecciones de Kodable');
    assert.equal(await page.title(), 'Lecciones de Kodable');
    await page.goto(await addressIn('zh-CN'));
    await button('交作业').waitFor();
    await page.getByRole('combobox').selectOption('English');
    await button('Hand in').waitFor();
    await page.reload();
    await button('Hand in').waitFor();
  });

  it('changes in the middle of a lesson, with work that is only in memory, and is read aloud', async () => {
    const page = await tablet();
    await page.addInitScript(`
      Storage.prototype.setItem = () => { throw new Error('full'); };
      window.spoken = [];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
      speechSynthesis.getVoices = () => ['en-GB', 'es_ES'].map((lang) => ({ lang, localService: true }));
      speechSynthesis.speak = ({ text, lang }) => spoken.push(lang + ' ' + text);`);
    await page.goto(await addressIn());
    const { tap, sees } = childAt(page);
    await tap(/^Play\b/, 'Add Up');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('Español');
    await sees('Primera rodada');
    await page.locator('.boxes').getByRole('button', { name: /Up/ }).waitFor();
    await tap('Leer en voz alta');
    assert.match(await page.evaluate('spoken[0]'), /^es_ES ¡Ayuda a la bola/);
    await tap('Undo', 'Add Right', 'Next lesson');
    await sees('Round the corner');
  });

  it("is that of the lesson's task in Python too, where the chosen box's line is still lit", async () => {
    const { page, tap, sees } = await openPlayer(await addressIn('es'));
    await page.locator('.road-stop').first().tap();
    await tap('Add Right', 'Text', 'Python');
    await sees('# ¡Ayuda a la bola');
    await page.locator('.boxes').getByRole('button', { name: /Right/ }).tap();
    await page.locator('.code :is(.running, .picked)', { hasText: 'roll("Right")' }).waitFor();
  });

  it("names the hand-in's file", async () => {
    const { page, saves } = await openPlayer(`${await addressIn('es')}#hand-in`);
    await page.getByRole('textbox').fill('Ana');
    assert.equal((await saves('Save my work')).name, 'Ana - Lecciones de Kodable.zip');
  });

  it('may run right to left, while the board, the arrows and the program do not', async () => {
    const { page, tap } = await openPlayer(await addressIn(MADE_UP));
    await page.locator('.road-stop').nth(4).tap();
    await tap(disguised('Text'));
    const directionOf = (selector: string) => page.locator(selector).evaluate((it) => getComputedStyle(it).direction);
    const parts = ['.player-bar', '.guide', '.board-view', '.boxes', '.arrows', 'textarea'];
    assert.deepEqual(await Promise.all(parts.map(directionOf)), ['rtl', 'rtl', 'ltr', 'ltr', 'ltr', 'ltr']);
  });

  it('leaves no English on any screen', async () => {
    const { page, tap } = await openPlayer(await addressIn(MADE_UP));
    const texts: string[] = [];
    const readScreen = async () =>
      texts.push(
        await page.evaluate<string>(`[document.title, document.body.innerText,
          ...[...document.querySelectorAll('body *')].flatMap((element) =>
            ['aria-label', 'aria-valuetext', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''))].join('\\n')`),
      );
    const press = async (...names: string[]) => {
      for (const name of names) {
        await tap(disguised(name));
        await readScreen();
      }
    };
    await page.locator('.road-stop').first().waitFor();
    await readScreen();
    await page.locator('.road-stop').nth(20).tap();
    await press('Text', 'Play', 'Hint');
    await page.locator('.guide.hinting .row button').first().waitFor();
    await press('Lessons');
    await page.locator('.road-stop').first().tap();
    await page.locator('textarea').fill('Right ?');
    await page.locator('.paper .problem').waitFor();
    await readScreen();
    await page.locator('textarea').fill('Right');
    await press('Play');
    await page.locator('.guide.won').waitFor();
    await press('Hand in', 'Save my work', 'Lessons', 'Paint a map', 'Share my map', 'Try my map');
    await page.locator('button.who').tap();
    await press('Someone new');
    const KEYS_AND_LANGUAGES = /\((Ctrl\+|Shift\+)*(\w|Space|Delete|Home|End|Escape|←|→)\)|English|Español/g;
    assert.deepEqual(englishIn(texts.join('\n'), KEYS_AND_LANGUAGES), []);
  });

  it('leaves the built-in course under 700 KB, with every language that there is', () => {
    const address = published(builtInCourse(), undefined, built('kodable.json'));
    assert.ok(readFileSync(new URL(address)).length < 700_000);
  });
});
