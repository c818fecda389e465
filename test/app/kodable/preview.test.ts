import assert from 'node:assert/strict';
import { fromPreview, toPreview } from '../../../app/kodable/messages';
import { uriOf } from '../../support/memory-host';
import { memoryPreview } from './memory-preview';

describe("The controller of Kodable's preview", () => {
  it('follows a program, and whichever map it loads, even one that is yet to be made', async () => {
    const { host, panel } = memoryPreview({ 'a.kdbl': 'Right' });
    const page = panel.loadPage();
    await page.expect(toPreview.level, ({ map }) => assert.equal(map.name, 'a.map'));
    host.type('a.kdbl', 'Load b.map\nRight');
    await page.expect(toPreview.level, ({ failure }) => assert.match(failure, /b\.map/));
    host.write({ 'b.map': '@-t' });
    await page.expect(toPreview.level, ({ map }) => assert.equal(map.text, '@-t'));
  });

  it('turns from a program to a map on its own, and to nothing', async () => {
    const { panel } = memoryPreview({ 'a.kdbl': 'Right', 'b.map': '@-t' });
    const page = panel.loadPage();
    panel.turnTo(uriOf('b.map'));
    await page.expect(toPreview.level, ({ program, map }) => assert.deepEqual([program, map.name], [null, 'b.map']));
    panel.turnTo(null);
    await page.expect(toPreview.level, ({ failure }) => assert.equal(failure, 'Open a program or a map.'));
  });

  it('offers what its host has, and remembers the choice of sound', async () => {
    const inEditor = await memoryPreview({ 'a.kdbl': '' }).panel.loadPage().expect(toPreview.level);
    assert.deepEqual([inEditor.offers, inEditor.isSoundOn], [['editMap', 'exportPicture', 'solve'], false]);
    const { panel } = memoryPreview({ 'a.kdbl': '' }, {}, { offers: () => ['solve'], startsWithSound: true });
    const page = panel.loadPage();
    const { offers, isSoundOn } = await page.expect(toPreview.level);
    assert.deepEqual([offers, isSoundOn], [['solve'], true]);
    await page.request(fromPreview.setSound, { isOn: false });
    assert.equal((await panel.loadPage().expect(toPreview.level)).isSoundOn, false);
  });

  it("gives a map's par", async () => {
    const page = memoryPreview({ 'a.kdbl': '' }).panel.loadPage();
    const par = await page.request(fromPreview.par, '@-\n*t');
    assert.equal(par.kind === 'solved' && par.boxes, 2);
  });

  it('leaves solving and exporting to its host, on its own document', async () => {
    const { panel, asked } = memoryPreview({ 'a.kdbl': '' });
    const page = panel.loadPage();
    for (const name of ['solve', 'exportPicture'] as const) await page.request(fromPreview.command, name);
    assert.deepEqual(asked, [
      ['solve', uriOf('a.kdbl')],
      ['exportPicture', uriOf('a.kdbl')],
    ]);
  });
});
