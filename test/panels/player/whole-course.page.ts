import assert from 'node:assert/strict';
import { timeBudget } from '../../../engine/common/budget';
import { colourName, type Move, parseBoxes, parseMap, type Program, solve } from '../../../engine/kodable';
import { builtInCourse, published } from '../../support/player';
import { openPlayer } from './open-player';

const moveTaps = ({ direction, colour }: Move) =>
  colour ? [`Turn on ${colourName(colour)}`, `Add ${direction}`] : [`Add ${direction}`];

/** The buttons that build a program. The function's slots are filled at its first call. */
function tapsFor({ instructions, definition }: Program): string[] {
  const firstCall = instructions.findIndex(({ kind }) => kind === 'call');
  return instructions.flatMap((instruction, index) => {
    if (instruction.kind === 'move') return moveTaps(instruction);
    if (instruction.kind === 'call')
      return ['Add Function', ...(index === firstCall ? definition.flatMap(moveTaps) : [])];
    return ['Add Loop', ...instruction.body.flatMap(moveTaps), ...Array(instruction.count - 2).fill('More rounds')];
  });
}

describe('the built-in course, in the player', () => {
  it('is won at par from the first lesson to the last, by touch alone', async function () {
    this.timeout(240_000);
    const course = builtInCourse();
    const { page, tap, sees } = await openPlayer(published(course));
    // A finger on the middle of the last such button. Playwright's own tap waits for frames, which adds up.
    const touch = async (label: string) => {
      const found = await page.waitForFunction((start) => {
        const button = [...document.querySelectorAll(`#app button[aria-label^="${start}"]`)].at(-1);
        if (!button || button.closest('[inert]')) return null;
        const { x, y, width, height } = button.getBoundingClientRect();
        return `${x + width / 2} ${y + height / 2}`;
      }, label);
      const [x, y] = (await found.jsonValue()).split(' ').map(Number);
      await page.touchscreen.tap(x, y);
    };

    await tap(/^Play\b/);
    const maps = Object.keys(course.files).filter((name) => name.endsWith('.map'));
    assert.equal(maps.length, 28);
    for (const name of maps) {
      const { map } = parseMap(course.files[name]);
      const solution = solve(map, { budget: timeBudget(60, () => performance.now()) });
      assert.ok(solution.kind === 'solved');
      await page.locator('#app h1', { hasText: map.title }).waitFor();
      const starter = parseBoxes(course.files[name.replace('.map', '.kdbl')]);
      const clearing = Array(starter.instructions.length + Number(starter.definition !== null)).fill('Remove');
      for (const label of [...clearing, ...tapsFor(solution.program)]) await touch(label);
      if (name !== maps.at(-1)) await touch('Next lesson');
    }
    await tap('Lessons');
    await sees('You won them all!');
    await page.locator('.at-par').nth(27).waitFor();
  });
});
