import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { parseMap, printProgram, solve, taskOf } from '../../../engine/kodable';
import { ROOT } from '../../support/cases';
import { eventually } from '../../support/eventually';
import { uriOf } from '../../support/memory-host';
import { openPreview } from './open-preview';

const FOLDER = join(ROOT, 'examples', 'lessons');
const COURSE = Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), 'utf8')]));
const PROGRAMS = Object.keys(COURSE).filter((name) => name.endsWith('.kdbl'));
const mapOf = (program: string) => parseMap(COURSE[program.replace('.kdbl', '.map')]).map;

const openLesson = (program: string, options = {}) => openPreview({ [program]: COURSE[program], ...COURSE }, options);

const layoutOf = (page: Page) =>
  page.evaluate(async () => {
    // The board learns its size a frame after the page does.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const [board, map, guide] = ['.board-view', '.scenery g', '.guide'].map((selector) =>
      document.querySelector(selector).getBoundingClientRect(),
    );
    const controls = [...document.querySelectorAll('button, select, input')].filter((it) => it.checkVisibility());
    return {
      share: (board.width * board.height) / (innerWidth * innerHeight),
      fill: Math.max(map.width / board.width, map.height / board.height),
      faults: [
        ...(guide.bottom > board.top ? ['the task is not above the board'] : []),
        ...(document.documentElement.scrollWidth > innerWidth ? ['it scrolls sideways'] : []),
        ...controls.flatMap((control: HTMLElement) => {
          const { left, top, right, bottom } = control.getBoundingClientRect();
          const isOut =
            left < 0 || right > innerWidth || ((top < 0 || bottom > innerHeight) && !control.closest('.boxes'));
          const isSmall = Math.min(control.offsetWidth, control.offsetHeight) < 44;
          return isOut || isSmall ? [`${control.ariaLabel} is ${isOut ? 'out of view' : 'small'}`] : [];
        }),
      ],
    };
  });

describe('The lesson screen', () => {
  it('gives the board half of a tablet on every lesson, under its task', async () => {
    const { page, panel } = await openLesson(PROGRAMS[0]);
    for (const height of [700, 650]) {
      await page.setViewportSize({ width: 1024, height });
      for (const program of PROGRAMS) {
        panel.turnTo(uriOf(program));
        await page.getByText(taskOf(COURSE[program]), { exact: true }).waitFor();
        const { share, fill, faults } = await layoutOf(page);
        assert.ok(share >= 0.5 && fill >= 0.85, `${program} at ${height}: ${share} of the panel, ${fill} filled`);
        assert.deepEqual(faults, [], program);
      }
    }
  });

  it('keeps every control in view and 44 pixels wide at each size, while building, with a hint and after a win', async () => {
    const program = PROGRAMS.at(-2);
    const { page, host, button, press } = await openLesson(program, { hasTouch: false });
    const checkSizes = async () => {
      for (const [width, height] of [
        [390, 750],
        [844, 390],
        [768, 1024],
        [1024, 650],
      ]) {
        await page.setViewportSize({ width, height });
        assert.deepEqual((await layoutOf(page)).faults, [], `${width} × ${height}`);
      }
    };
    for (const name of ['Add Function', 'Add Loop', 'More tools']) await button(name).click();
    await checkSizes();
    await button('More tools').click();
    host.type(program, 'Right');
    await button('1: Right').waitFor();
    for (const name of ['Hint', 'Show the next step']) await button(name).click();
    await checkSizes();
    const solution = solve(mapOf(program));
    host.type(program, solution.kind === 'solved' && printProgram(solution.program));
    await button('Next lesson').waitFor();
    await press('End');
    await checkSizes();
  });

  it('gives stars for a win and a cup at par, and lets a longer program be shortened', async () => {
    const files = { 'a.kdbl': 'Right Left Right Down', 'a.map': 'b@b\n**t' };
    const { page, host, press, expectStatus } = await openPreview(files);
    await press('End');
    await expectStatus('You won with 4 boxes! Can you do it in 3?');
    assert.deepEqual([await page.locator('.prizes svg').count(), await page.locator('.cup').count()], [2, 0]);
    await page.getByRole('button', { name: '1: Right' }).tap();
    await page.getByRole('button', { name: 'Remove this box' }).tap();
    await press('End');
    await page.locator('.cup').waitFor();
    await eventually(() => assert.equal(host.text('a.kdbl'), 'Left Right Down'));
  });

  it('reads the task and then each message aloud, only with a voice on the device', async () => {
    const { page, button, press } = await openPreview({ 'a.kdbl': '// Find the\n// <b>flag</b>!\n' });
    const giveVoice = (localService: boolean) =>
      page.evaluate(`
        window.said = [];
        window.SpeechSynthesisUtterance = function (text) { this.text = text; };
        speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: ${localService} }];
        speechSynthesis.speak = ({ text }) => said.push(text);
        speechSynthesis.dispatchEvent(new Event('voiceschanged'));`);
    await giveVoice(true);
    await button('Read aloud').tap();
    await button('Add Up').tap();
    const said = ['Find the <b>flag</b>!', "The ball can't roll Up: there is grass next to it at row 2, column 2."];
    await eventually(async () => assert.deepEqual(await page.evaluate('said'), said));
    await button('Read aloud').tap();
    await press('Backspace', 'r');
    await button('1: Right').waitFor();
    assert.deepEqual(await page.evaluate('said'), said);
    await giveVoice(false);
    await button('Read aloud').waitFor({ state: 'detached' });
  });

  it('is silent until asked, then sounds a roll, a star, a win and a bump, and remembers the choice', async () => {
    const { page, button, expectStatus } = await openPreview(
      { 'a.kdbl': 'Right', 'a.map': '@b-t' },
      { reducedMotion: 'no-preference' },
    );
    await expectStatus('You won');
    await page.evaluate(`
      window.pitches = [];
      OscillatorNode.prototype.stop = function () { pitches.push(this.frequency.value); };`);
    const heardIn = async (control: string, ending: string) => {
      await Promise.all([page.waitForFunction('document.querySelector("[aria-label=Pause]")'), button(control).tap()]);
      await expectStatus(ending);
      return page.evaluate('pitches.splice(0)');
    };
    assert.deepEqual(await heardIn('Play', 'You won'), []);
    await button('Sounds').tap();
    await page.getByRole('button', { name: 'Sounds', pressed: true }).waitFor();
    assert.deepEqual(await heardIn('Play', 'You won'), [196, 988, 1319, 523, 659, 784, 1047]);
    await button('Remove the last box').tap();
    assert.deepEqual(await heardIn('Add Up', "can't roll Up"), [150]);
    await page.reload();
    await page.getByRole('button', { name: 'Sounds', pressed: true }).waitFor();
  });
});
