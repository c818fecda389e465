import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { ROOT } from '../../support/cases';
import { kodable, kodableJson } from '../../support/cli';
import { eventually } from '../../support/eventually';
import { folderWith } from '../../support/folder';
import { childAt, FILES, tablet } from './open-player';

const SITE = 'http://127.0.0.1';
const NAMES = { ana: 'Ortiz, Ana', ben: 'Ames, Ben' };

function packageOf(files: Record<string, string>, source = '.') {
  const folder = folderWith(files);
  assert.equal(kodable(folder, ['publish', source, '--scorm', '-o', 'a.zip']).status, 0);
  return Buffer.from(unzipSync(readFileSync(join(folder, 'a.zip')))['index.html']);
}

/** A learning platform: scorm-again in its page, and here what its server has been sent for each pupil. */
async function platformWith(content: Buffer) {
  const page = await tablet();
  const records = {};
  const launcher = (pupil: string) => {
    const { suspend_data, core: { score, lesson_status } = {} } = records[pupil] ?? {};
    const core = { student_id: pupil, student_name: NAMES[pupil], score, lesson_status };
    return `<script src="/scorm12.js"></script>
      <script>
        API = new Scorm12API({ lmsCommitUrl: '/commit?${pupil}', logLevel: 5 });
        API.loadFromJSON(${JSON.stringify({ cmi: { suspend_data, core } })});
      </script>
      <a href="/frames" target="course">In a frame</a> <a href="/frames" target="popup">In a window</a>
      <a href="about:blank" target="course">Leave</a>
      <iframe name="course" style="width: 100%; height: 94vh"></iframe>`;
  };
  await page.context().route('**/*', (route) => {
    const { pathname, search } = new URL(route.request().url());
    const html = (body) => route.fulfill({ contentType: 'text/html', body });
    if (pathname === '/scorm12.js')
      return route.fulfill({ path: join(ROOT, 'node_modules/scorm-again/dist/scorm12.js') });
    if (pathname === '/index.html') return html(content);
    if (pathname === '/frames') return html('<frameset rows="*"><frame src="/index.html"></frameset>');
    if (pathname !== '/commit') return html(launcher(search.slice(1)));
    records[search.slice(1)] = route.request().postDataJSON().cmi;
    return route.fulfill({ json: { result: true, errorCode: 0 } });
  });
  const childIn = async (window: Page) =>
    childAt((await eventually(() => window.frame({ url: /index\.html/ }) ?? assert.fail())) as unknown as Page);
  return {
    page,
    records,
    async launch(pupil: keyof typeof NAMES, where = 'In a frame') {
      await page.goto(`${SITE}/launch?${pupil}`);
      const [popup] = await Promise.all([
        where === 'In a window' && page.waitForEvent('popup'),
        page.getByText(where).click(),
      ]);
      return childIn(popup || page);
    },
    async leave() {
      await page.getByText('Leave').click();
      await page.waitForFunction('API.isTerminated()');
    },
    has: (pupil: string, score: string, status: string) =>
      eventually(() =>
        assert.deepEqual([records[pupil].core.score.raw, records[pupil].core.lesson_status], [score, status]),
      ),
  };
}

describe('a SCORM package', () => {
  it('sends the score, brings work back at the next launch, and keeps two pupils apart', async () => {
    const platform = await platformWith(packageOf({ ...FILES, 'course.json': '{"points":{"won":2,"atPar":3}}' }));
    let ana = await platform.launch('ana');
    await ana.sees('Ana Ortiz');
    await ana.tap(/^Play\b/, 'Add Right');
    await platform.has('ana', '50', 'incomplete');
    const { suspend_data: before } = platform.records['ana'];
    await ana.tap('Next lesson', 'Add Up');
    await platform.leave();
    await eventually(() => assert.notEqual(platform.records['ana'].suspend_data, before));
    assert.equal(platform.records['ana'].core.exit, 'suspend');

    const ben = await platform.launch('ben');
    await ben.sees('Ben Ames');
    await ben.sees('0 of 2 lessons won');
    await platform.leave();
    await platform.has('ben', '0', 'incomplete');

    ana = await platform.launch('ana', 'In a window');
    await ana.sees('1 of 2 lessons won');
    await ana.tap(/^Play on/, 'Text');
    assert.equal((await ana.page.getByRole('textbox').inputValue()).trim(), 'Up');
    await ana.page.getByRole('textbox').fill('Left');
    await platform.has('ana', '100', 'completed');
    assert.equal(await platform.page.evaluate('localStorage.length'), 0);
  });

  it('gives each pupil the variant of their id, without asking, and is marked on it', async () => {
    const course = { ...FILES, 'course.json': '{"variants":true}' };
    const platform = await platformWith(packageOf(course));
    await (await platform.launch('ana')).tap(/^Play\b/, 'Add Down');
    await platform.has('ana', '50', 'incomplete');
    await platform.leave();
    const ana = await platform.launch('ana');
    await ana.sees('1 of 2 lessons won');

    // Her row in the roster is not the variant that the platform gave her.
    await ana.tap('Hand in');
    const [download] = await Promise.all([platform.page.waitForEvent('download'), ana.tap('Save my work')]);
    const cwd = folderWith({ 'in/work.zip': readFileSync(await download.path()), 'roster.txt': 'Ana Ortiz' });
    const { json } = kodableJson(cwd, ['grade', 'in', '--maps', folderWith(course), '--roster', 'roster.txt']);
    assert.deepEqual(
      json.map(({ name, points }) => [name, points]),
      [
        ['Ana Ortiz', 1],
        ['Ana Ortiz', 0],
      ],
    );
  });

  it('names a program that finds no room, and keeps its points', async () => {
    const platform = await platformWith(packageOf(FILES));
    const noise = createHash('shake256', { outputLength: 4000 }).digest('base64');
    let ana = await platform.launch('ana');
    await ana.tap(/^Play\b/, 'Text');
    await ana.page.getByRole('textbox').fill(`Right // ${noise}`);
    await ana.sees('no room to keep your work on "A"');
    await platform.has('ana', '50', 'incomplete');
    await platform.leave();

    ana = await platform.launch('ana');
    await ana.tap(/^2\. B/, 'Add Left');
    await platform.has('ana', '100', 'completed');
  });

  it('works as a page with no platform, and says that the score is not sent', async () => {
    const { page } = await platformWith(packageOf(FILES));
    await page.goto(`${SITE}/index.html`);
    const { sees, tap } = childAt(page);
    await sees('Your score is not sent');
    await tap(/^Play\b/, 'Add Right', 'Lessons');
    await page.reload();
    await sees('1 of 2 lessons won');
  });

  it('scores a Sokoban collection by its levels', async () => {
    const levels = '#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n';
    const platform = await platformWith(packageOf({ 'a.sok': levels }, 'a.sok'));
    await (await platform.launch('ana')).tap(/^Level 1/, /Right$/);
    await platform.has('ana', '50', 'incomplete');
    await platform.leave();
    await (await platform.launch('ben')).sees('0 of 2 solved');
    const ana = await platform.launch('ana');
    await ana.tap('Levels');
    await ana.sees('1 of 2 solved');
  });
});
