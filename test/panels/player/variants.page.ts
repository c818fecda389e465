import assert from 'node:assert/strict';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith, writeFiles } from '../../support/folder';
import { addressOf, FILES, openPlayer } from './open-player';

describe('a course with variants, from the player to its marks', () => {
  it('asks each pupil for their number, and marks their hand-in on its maps', async () => {
    const course = { ...FILES, 'course.json': '{"variants":true}' };
    const [maps, cwd] = [folderWith(course), folderWith({ 'roster.csv': 'Name,Variant\nAna,2\nBen,3\n' })];
    const { page, tap, sees, saves } = await openPlayer(addressOf(course));
    async function handsIn(name: string, number: string, arrow: string) {
      await sees('What is your number?');
      await page.getByRole('textbox').fill(number);
      await tap('Start', /^Play\b/, `Add ${arrow}`, 'Hand in');
      await sees('1 of 2 lessons won');
      await page.getByLabel('Your name').fill(name);
      writeFiles(cwd, { [`in/${name}.zip`]: (await saves('Save my work')).buffer });
    }
    await tap('Start');
    await sees('Type a number, such as 7.');
    await handsIn('Ana', '2', 'Left');
    await tap(/change who is playing/, 'Someone new', 'Start');
    await handsIn('Ben', '5', 'Down');

    const winners = (...args: string[]) =>
      kodableJson(cwd, ['grade', 'in', '--maps', maps, ...args]).json.flatMap(({ name, points }) =>
        points ? name : [],
      );
    assert.deepEqual(winners(), ['Ana', 'Ben']);
    assert.deepEqual(winners('--roster', 'roster.csv'), ['Ana']);
    const { stdout, stderr } = kodable(cwd, ['grade', 'in', '--maps', maps, '--roster', 'roster.csv']);
    assert.match(stdout + stderr, /Ben.? played variant 5, and has 3 in the roster/);
  });
});
