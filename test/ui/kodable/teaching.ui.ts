import assert from 'node:assert/strict';
import { caseText } from '../../support/cases';
import { zipOf } from '../../support/class-work';
import { eventually } from '../../support/eventually';
import { slowMap } from '../../support/slow-map';
import { useWorkbench } from '../../support/workbench';

const PUPILS = ['Ana', 'Björn', '=Chen', '<b>Dee'];
const LESSONS = ['1 roll', '2 turn'];

const CLASS_FILES = Object.fromEntries(
  LESSONS.flatMap((lesson) =>
    PUPILS.map((pupil) => [`${pupil}/${lesson}.kdbl`, pupil === 'Ana' ? 'Right Down' : 'Up']),
  ),
);
const ROSTER = [...PUPILS, 'Eve'].map((pupil, id) => `${pupil},${id + 1},4B,,\n`).join('');

// In the browser's host, where nothing of Node can help.
describe('hints and marking in the editor', () => {
  const START = '// mine\nRight Down Left Up';
  const workbench = useWorkbench(() => ({
    files: {
      'a.map': caseText('maps', 'classic.map'),
      'a.kdbl': START,
      'slow/a.map': slowMap(),
      'slow/a.kdbl': 'Up',
      ...Object.fromEntries(LESSONS.map((lesson) => [`maps/${lesson}.map`, '@-b\n**t\n'])),
      'class.zip': zipOf({ ...CLASS_FILES, '<b>Dee/1 roll.map': 't\n@\n' }),
      'grades.csv': `Student,ID,Section,Essay (1),Loops (2)\nPoints Possible,,,5,10\n${ROSTER}`,
    },
    open: 'a.kdbl',
    settings: { 'kodable.solver.timeLimit': 200 },
    mode: 'web',
  }));
  const press = (message: string | RegExp, button: string) =>
    workbench.notification(message).getByRole('button', { name: button }).click();

  const pickIn = (title: RegExp, label: string) =>
    workbench.page
      .locator('.quick-input-widget', { hasText: title })
      .locator('.label-name', { hasText: label })
      .first()
      .click();

  async function choosePath(title: RegExp, path: string) {
    const widget = workbench.page.locator('.quick-input-widget', { hasText: title });
    await widget.getByRole('button', { name: /^(Choose|OK|Publish)$/ }).waitFor();
    await widget.locator('.monaco-list-row').first().waitFor();
    // Enter only opens a folder that the dialog is not in yet, so it is led there first, and its list tells when it is.
    const input = widget.locator('.quick-input-box input');
    const rowOfWorkspace = widget.locator('.label-name', { hasText: /^slow$/ });
    await input.fill(`${workbench.folder}/`);
    await rowOfWorkspace.waitFor();
    await input.fill(`${workbench.folder}/${path}`);
    if (path.endsWith('/')) await rowOfWorkspace.waitFor({ state: 'hidden' });
    await input.press('Enter');
    await widget.waitFor({ state: 'hidden' });
  }

  it('opens the preview for a hint, goes a rung up when asked again, and makes one undoable edit', async () => {
    await workbench.page.locator('.squiggly-error').first().waitFor();
    await workbench.page.locator('.editor-actions [aria-label^="Give me a hint"]').click();
    const panel = await workbench.panel();
    await panel.getByText(/first 2 instructions are good. The ball can't roll Left/).waitFor();
    await workbench.focusEditor('a.kdbl');
    await workbench.page.keyboard.press('ControlOrMeta+K');
    await workbench.page.keyboard.press('H');
    await panel.getByText(/Take away Left Up at the end/).waitFor();
    assert.equal(await workbench.notification(/Left/).count(), 0);
    await panel.getByRole('button', { name: 'Do it for me' }).click();
    await workbench.expectText('a.kdbl', /^\/\/ mine\nRight Down (?!Left Up)\S+/);
    await workbench.focusEditor('a.kdbl');
    await workbench.page.keyboard.press('ControlOrMeta+Z');
    await workbench.expectText('a.kdbl', START);
  });

  it('hides Solve map when answers are hidden', async () => {
    const solve = workbench.page.locator('.editor-actions [aria-label^="Solve map"]');
    await solve.waitFor();
    workbench.configure({ 'kodable.teacher.hideAnswers': true });
    await solve.waitFor({ state: 'hidden' });
  });

  it("marks a zip on the teacher's maps, fills in the gradebook, saves CSV and opens a program", async () => {
    await workbench.palette('Kodable: Mark a folder or zip');
    await pickIn(/Mark a class/, 'Work');
    await pickIn(/programs to mark/, 'A zip');
    await choosePath(/programs to mark/, 'class.zip');
    await pickIn(/Mark a class/, 'Maps');
    await pickIn(/Which maps/, 'My own folder of maps');
    await choosePath(/holds your maps/, 'maps/');
    await pickIn(/Mark a class/, 'Roster');
    await choosePath(/Which gradebook/, 'grades.csv');
    await pickIn(/Which assignment/, 'Loops');
    await pickIn(/Mark a class/, 'Mark now');
    await choosePath(/Save the gradebook/, 'marked.csv');
    await eventually(() =>
      assert.match(workbench.read('marked.csv'), /\nAna,1,4B,,10\nBjörn,2,4B,,0\n[^]*\nEve,5,4B,,\n$/),
    );
    const panel = await workbench.panel('table.grid');
    assert.deepEqual(await panel.locator('.grid tbody th bdi:not(.tag)').allInnerTexts(), [...PUPILS, 'Eve']);
    assert.match(await panel.locator('.grid tr', { hasText: 'Eve' }).innerText(), /absent/);
    assert.equal(await panel.locator('.grid tr', { hasText: 'Ana' }).locator('.at-par').count(), LESSONS.length);

    await panel.getByLabel('Save as CSV: Pupils by lessons').click();
    await choosePath(/Save the marks/, 'class.csv');
    await eventually(() => assert.match(workbench.read('class.csv'), /^\ufeffpupil,1 roll,[^]*\nBjörn,[^]*\n'=Chen,/));
    await panel.locator('.list a', { hasText: 'Ana/2 turn.kdbl' }).click();
    await workbench.expectText('2 turn.kdbl', 'Right Down');
    // Dee's own map lets Up win. The teacher's does not.
    await panel.locator('.list a', { hasText: 'Dee/1 roll.kdbl' }).click();
    await workbench.lens('1 roll.kdbl', 'Blocked');
    await panel.locator('.who a', { hasText: 'Dee' }).first().click();
    await workbench.page.locator('.tab', { hasText: 'Dee - 1 roll.kdbl' }).waitFor();
    await (
      await workbench.panel()
    )
      .getByText(/can't roll Up/)
      .first()
      .waitFor();
  });

  it('publishes the folder of the open map as a web page', async () => {
    await workbench.openFile('maps/2 turn.map');
    await workbench.palette('Kodable: Publish as a web page');
    await workbench.pick('Only this folder');
    await workbench.pick('Web page');
    await choosePath(/Publish as a web page/, 'maps.html');
    await workbench.notification(/maps.html holds 2 lessons/).waitFor();
    assert.match(workbench.read('maps.html'), /"files":\{"1 roll.map":[^]{200000,}<\/html>\n$/);
  });

  it('makes named worksheets from a roster, and a variant of a folder', async () => {
    workbench.write({ 'roster.txt': 'Ana\nBjörn\n' });
    await workbench.palette('Kodable: Make worksheets');
    await workbench.pick('Only this folder');
    await workbench.pick('Worksheets for each pupil');
    await choosePath(/Choose the roster/, 'roster.txt');
    await choosePath(/Make worksheets/, 'sheets.html');
    await workbench.notification(/sheets.html holds 4 pages/).waitFor();
    assert.match(workbench.read('sheets.html'), /<title>Björn: Turn</);

    await workbench.palette('Kodable: Make a variant');
    await workbench.pick('Only this folder');
    await workbench.page.getByText('Which variant?').waitFor();
    await workbench.page.locator('.quick-input-box input').press('Enter');
    await choosePath(/Name a new folder/, 'second');
    await workbench.notification(/second holds variant 2 of 2 lessons/).waitFor();
    assert.equal(workbench.read('second/1 roll.map'), 't**\nb-@\n');
  });

  it('shows progress, and keeps the marks when it is cancelled', async () => {
    await workbench.palette('Kodable: Mark a folder or zip');
    await pickIn(/Mark a class/, 'Work');
    await pickIn(/programs to mark/, 'A folder');
    await choosePath(/programs to mark/, 'slow/');
    await pickIn(/Mark a class/, 'Maps');
    await pickIn(/Which maps/, "Each program's own map");
    await pickIn(/Mark a class/, 'Mark now');
    await press(/Finding the par of map 1 of 1/, 'Cancel');
    const panel = await workbench.panel('text=search for pars was stopped');
    assert.match(await panel.locator('.list tbody').innerText(), /a\.kdbl[^]*Blocked/);
  });
});
