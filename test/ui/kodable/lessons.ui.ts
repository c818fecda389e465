import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { generateMap } from '../../../engine/kodable/generator/generate';
import { LESSONS } from '../../support/built-in-course';
import { printMap } from '../../../engine/kodable/map/print';
import { eventually } from '../../support/eventually';
import { useWorkbench, type Workbench } from '../../support/workbench';

const lessonRow = (code: Workbench, text: string) => code.page.locator('.sidebar .monaco-list-row', { hasText: text });

const expectRow = (code: Workbench, label: string, description: string) =>
  eventually(
    async () => assert.equal(await lessonRow(code, label).locator('.label-description').innerText(), description),
    90_000,
  );

async function showSideBar(code: Workbench) {
  await code.palette('Kodable: Focus on Lessons View');
  await code.page.locator('.sidebar .composite.title', { hasText: /Kodable/i }).waitFor();
}

const startButton = (code: Workbench) => code.page.locator('.sidebar .monaco-button', { hasText: 'Start the lessons' });

const choice = (code: Workbench, text: string) =>
  code.page.locator('.quick-input-list .monaco-list-row', { hasText: text });

const previewTab = (code: Workbench, name: string) =>
  code.page.locator('.editor-group-container').nth(1).locator('.tab.active', { hasText: name });

async function winFirstLesson(code: Workbench) {
  await previewTab(code, '01-first-roll').waitFor();
  await expectRow(code, '1. First roll', '☆');
  await code.page.keyboard.type('Right ');
  await expectRow(code, '1. First roll', '★ at par');
}

async function answer(code: Workbench, row: string, prompt: string, text: string) {
  await choice(code, row).click();
  await code.page.locator('.quick-input-message', { hasText: prompt }).waitFor();
  await code.page.locator('.quick-input-box input').fill(text);
  await code.page.keyboard.press('Enter');
}

describe('the lessons', () => {
  const code = useWorkbench({ files: { 'notes.txt': '' } });

  it('invites a newcomer from the side bar', async () => {
    await showSideBar(code);
    await startButton(code).waitFor();
  });

  it('leads from the walkthrough to a first win', async () => {
    await code.palette('Welcome: Open Walkthrough');
    await choice(code, 'Get started with Kodable').click();
    const steps = code.page.locator('.getting-started-step');
    for (const index of [3, 2, 1, 0]) {
      await steps.nth(index).locator('.step-title').click();
      await code.panel(`svg[viewBox="0 0 480 ${[290, 340, 276, 320][index]}"]`);
    }
    await steps.locator('.monaco-button', { hasText: 'Start the lessons' }).click();
    await choice(code, 'In puzzles').click();
    await winFirstLesson(code);
  });

  it('offers the next lesson in the preview, and saves the win', async () => {
    const button = 'button:has-text("Next lesson")';
    const [text, preview] = await Promise.all(
      [0, 1].map((index) => code.page.locator('.editor-group-container').nth(index).boundingBox()),
    );
    assert.ok(preview.width > 2 * text.width);
    await (await code.panel(button)).locator(button).click();
    await previewTab(code, '02-round-the-corner').waitFor();
    assert.match(code.read('kodable-lessons/01-first-roll.kdbl'), /^Right $/m);
  });

  it('offers the next lesson when no preview is open', async () => {
    await code.palette('View: Close Editors in Other Groups');
    await previewTab(code, '02-round-the-corner').waitFor({ state: 'detached' });
    await code.setText('02-round-the-corner.kdbl', 'Right Down');
    await code.notification('You won this lesson!').locator('.monaco-button', { hasText: 'Next lesson' }).click();
    await previewTab(code, '03-three-stars').waitFor();
  });

  it('sees a file go from the disk, and brings it back when its lesson is clicked', async () => {
    rmSync(join(code.folder, 'kodable-lessons/13-rainbow-roads.map'));
    await expectRow(code, '13. Rainbow roads', 'missing');
    await lessonRow(code, '13. Rainbow roads').click();
    await expectRow(code, '13. Rainbow roads', '☆☆☆');
    await code.panel('text=Rainbow roads');
  });

  it('copies the course into a folder that the user picks', async () => {
    code.write({ 'class/year-five/register.txt': '' });
    await code.palette('Kodable: Start the lessons');
    await choice(code, 'In another folder').click();
    await choice(code, '..').waitFor();
    await code.page.locator('.quick-input-box input').fill(`${join(code.folder, 'class')}/`);
    await choice(code, 'year-five').waitFor();
    await code.page.locator('.quick-input-widget .monaco-button', { hasText: 'Keep the lessons here' }).click();
    await expectRow(code, '1. First roll', '☆');
    assert.equal(readdirSync(join(code.folder, 'class', 'kodable-lessons')).length, LESSONS.length * 2 + 1);
    await previewTab(code, '01-first-roll').waitFor();
  });

  it('makes the new map that the form asks for, under a free name', async () => {
    const made = generateMap({ seed: 42, width: 21, height: 13, stars: 5, teach: 'loop' });
    assert.ok('map' in made);
    const name = made.map.title.toLowerCase().replace(' ', '-');
    code.write({ [`${name}.kdbl`]: 'Left' });

    await code.palette('Kodable: New map');
    await choice(code, 'Idea to practise').click();
    await choice(code, 'You need a Loop').click();
    await answer(code, 'Size', 'How many tiles', '21 by 13');
    await answer(code, 'Stars', 'How many stars', '500');
    await code.page.locator('.quick-input-message', { hasText: 'has room for 34 stars' }).waitFor();
    await code.page.locator('.quick-input-box input').fill('5');
    await code.page.locator('.quick-input-message', { hasText: 'How many stars' }).waitFor();
    await code.page.keyboard.press('Enter');
    await answer(code, 'Seed', 'The same seed', '42');
    await choice(code, 'Make the map').waitFor();
    await code.page.locator('.quick-input-box input').press('Enter');
    await previewTab(code, `${name}-2`).waitFor();
    assert.equal(code.read(`${name}-2.map`), `${printMap(made.map)}// Made from seed 42.\n`);
    assert.equal(code.read(`${name}.kdbl`), 'Left');
    await code.panel(`text=${made.map.title}`);
  });

  it('makes a course, adds that map, and helps with course.json', async () => {
    const { page } = code;
    const expectProblems = (errorsAndWarnings: RegExp) =>
      eventually(async () => assert.match(await page.locator('[id="status.problems"]').innerText(), errorsAndWarnings));
    await code.palette('Kodable: New course');
    await page.locator('.quick-input-message', { hasText: 'What is the course called' }).waitFor();
    await page.locator('.quick-input-box input').pressSequentially('Loops\n');
    await expectRow(code, 'Chapter 1', '0 of 1 won');
    await page
      .locator('.tab', { hasText: /-2\.kdbl/ })
      .first()
      .click();
    await code.palette('Kodable: Add to course');
    await choice(code, 'Chapter 1').click();
    await expectRow(code, 'Chapter 1', '0 of 2 won');

    await page.locator('.tab', { hasText: 'course.json' }).click();
    await code.setText(
      'course.json',
      '{ "hideAnswers": true, "hints": "some", "chapters": [{ "lessons": ["gone"] }] }',
    );
    await expectRow(code, '1. Gone', 'missing');
    await expectProblems(/^\D*1\D+3\D*$/);
    await code.setText('course.json', '{ "credits": 3, "title": 4, "chapters": 12 }');
    await code.expectText('course.json', /credits/);
    await expectProblems(/^\D*0\D+0\D*$/);
    await code.setText('course.json', '');
    await page.keyboard.type('{');
    await page.keyboard.press('Control+Space');
    await page.locator('.suggest-widget .monaco-list-row', { hasText: 'predictFirst' }).waitFor();
    await page.keyboard.press('Escape');

    await code.setText('course.json', '{ "hideAnswers": true }');
    await code.expectText('course.json', /hideAnswers/);
    await lessonRow(code, 'First lesson').click();
    await page.locator('.editor-actions [aria-label^="Give me a hint"]').waitFor();
    await page.locator('.editor-actions [aria-label^="Solve map"]').waitFor({ state: 'detached' });
  });
});

for (const mode of ['normal', 'web'] as const) {
  describe(`the lessons with no folder open (${mode} extension host)`, () => {
    const code = useWorkbench({ mode, isEmpty: true });

    it('keeps them inside VS Code, and finds them again after a reload', async () => {
      await showSideBar(code);
      await startButton(code).click();
      await choice(code, 'Inside VS Code').click();
      await winFirstLesson(code);
      await lessonRow(code, '2. Round the corner').click();
      await code.panel('text=Round the corner');
      await code.palette('View: Close All Editor Groups');
      await previewTab(code, '02-round-the-corner').waitFor({ state: 'detached' });
      await Promise.all([code.page.waitForEvent('load'), code.palette('Developer: Reload Window')]);
      await showSideBar(code);
      await expectRow(code, '1. First roll', '★ at par');
    });

    it('makes a new map with a program, ready to play', async () => {
      await code.palette('Kodable: New map');
      await choice(code, 'Make the map').click();
      await code.expectText('.kdbl', /^\/\/ Collect the stars/);
      await code.panel('[aria-label="Add Right"]');
    });
  });
}
