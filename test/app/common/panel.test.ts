import assert from 'node:assert/strict';
import { JobCancelled } from '../../../app/common/jobs';
import { remoteJobs } from '../../../app/common/line';
import { messageType, type PanelEdit, toHost, toPanel } from '../../../app/common/messages';
import { editsBetween } from '../../../engine/common/text';
import { eventually } from '../../support/eventually';
import { MemoryHost, uriOf } from '../../support/memory-host';
import { MemoryPanel } from '../../support/memory-panel';

const append = messageType<PanelEdit<string>, string>('append');
const uri = uriOf('a.txt');

function open(host = new MemoryHost({ 'a.txt': 'one' })) {
  const panel = new MemoryPanel(
    host,
    (session) => {
      session.shareDocument();
      session.acceptEdits(append, (text, more) => editsBetween(text, text + more));
    },
    'a.txt',
  );
  return { host, panel, page: panel.loadPage() };
}

const expectFile = (page, name, text) =>
  page.expect(toPanel.document, ({ file }) => assert.deepEqual([file.name, file.text], [name, text]));

describe('A panel', () => {
  it('keeps its page up with typing, settings, a rename and a deletion', async () => {
    const { host, page } = open();
    await expectFile(page, 'a.txt', 'one');
    host.type('a.txt', 'two');
    await expectFile(page, 'a.txt', 'two');
    host.configure({ 'teacher.hideAnswers': true });
    await page.expect(toPanel.document, ({ settings }) => assert.ok(settings.hideAnswers));
    host.rename('a.txt', 'b.txt');
    await expectFile(page, 'b.txt', 'two');
    host.write({ 'b.txt': null });
    await page.expect(toPanel.document, ({ file }) => assert.match(file['failure'], /^b\.txt: /));
  });

  it('makes edits and undos in the order that they were sent', async () => {
    const { host, page } = open();
    const [first, second, , third] = await Promise.all([
      page.request(append, { uri, edit: ' two' }),
      page.request(append, { uri, edit: ' oops' }),
      page.request(toHost.history, { step: 'undo' }),
      page.request(append, { uri, edit: ' three' }),
    ]);
    assert.deepEqual([first, second, third, host.text(uri)], ['one two', 'one two oops', 'one two three', third]);
  });

  it('tells the user of an edit that was refused, and gives the page the true text', async () => {
    const { host, page } = open();
    host.readOnly.add(uri);
    assert.equal(await page.request(append, { uri, edit: ' two' }), 'one');
    assert.deepEqual(host.failures, ['That place is read-only.']);
  });

  it('drops a reading that a newer one has overtaken', async () => {
    const { panel, page } = open();
    const word = messageType<string>('word');
    const readings: ((word: string) => void)[] = [];
    const send = panel.page.sender(word, () => new Promise((resolve) => readings.push(resolve)));
    send();
    send();
    readings[1]('new');
    await page.expect(word);
    readings[0]('old');
    await page.request(toHost.paste, undefined);
    assert.equal(await page.expect(word), 'new');
  });

  it("ends a page's jobs and its highlight when another page loads", async () => {
    const host = new MemoryHost({ 'a.txt': 'one' });
    let job: AbortSignal;
    host.jobs.run = (_type, _input, { signal }) => new Promise(() => (job = signal));
    const { panel, page } = open(host);
    void remoteJobs(page).run({ name: 'endless' }, null);
    await page.request(toHost.highlight, { spans: [{ start: 0, end: 2 }] });
    await eventually(() => assert.deepEqual([job.aborted, panel.lit], [false, ['on']]));
    await expectFile(panel.loadPage(), 'a.txt', 'one');
    assert.deepEqual([job.aborted, panel.lit], [true, []]);
  });

  it('lets go of whoever waits for its page, when it is closed while loading', async () => {
    const panel = new MemoryPanel(new MemoryHost({}), () => {});
    const waiting = panel.whenReady();
    panel.dispose();
    await assert.rejects(waiting, JobCancelled);
    await assert.rejects(panel.whenReady(), JobCancelled);
  });
});
