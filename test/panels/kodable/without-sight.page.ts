// The learner here is given no map and none of the engine, and sends nothing but keys.
import assert from 'node:assert/strict';
import { newPage } from '../../support/browser';
import { eventually } from '../../support/eventually';
import { type Listener, listenerAt } from '../../support/listener';
import { builtInCourse, published } from '../../support/player';
import { openPreview } from './open-preview';

const WAYS = { Up: [-1, 0], Right: [0, 1], Down: [1, 0], Left: [0, -1] };
const BACK = { Up: 'Down', Right: 'Left', Down: 'Up', Left: 'Right' };
const TILE = /^On (\w+) at row (\d+), column (\d+)\./;

interface Way {
  readonly direction: string;
  readonly length: number;
  readonly things: { name: string; distance: number }[];
}
type Chart = Map<string, Way[]>;
type Box = { direction: string; colour?: string };

const placeIn = (words: string) => TILE.exec(words).slice(2).join();
const ahead = (place: string, direction: string, distance: number) =>
  place
    .split(',')
    .map((part, axis) => Number(part) + WAYS[direction][axis] * distance)
    .join();

/** Goes over every tile that is said to be there, and back. */
async function explore(learner: Listener, words: string, chart: Chart = new Map()) {
  const place = placeIn(words);
  const ways = [...words.matchAll(/(\w+): (\d+) tiles? of path([^.]*)/g)].map(([, direction, length, rest]) => ({
    direction,
    length: Number(length),
    things: [...rest.matchAll(/(\w+) (\d+) away/g)].map(([, name, distance]) => ({ name, distance: Number(distance) })),
  }));
  chart.set(place, ways);
  for (const { direction } of ways) {
    if (chart.has(ahead(place, direction, 1))) continue;
    await explore(learner, await learner.asks(`Arrow${direction}`, TILE), chart);
    assert.equal(placeIn(await learner.asks(`Arrow${BACK[direction]}`, TILE)), place);
  }
  return chart;
}

/** The ball rolls to the end of a way, or to the first tile of the next box's colour. */
function routeOver(chart: Chart, start: string, starCount: number): Box[] {
  const queue = [{ place: start, colour: undefined as string, stars: [] as string[], boxes: [] as Box[] }];
  const seen = new Set<string>();
  for (const { place, colour, stars, boxes } of queue) {
    for (const { direction, length, things } of chart.get(place)) {
      const [held, route] = [new Set(stars), [...boxes, { direction, colour }]];
      const stopAt = (distance: number, next?: string) => {
        const state = { place: ahead(place, direction, distance), colour: next, stars: [...held].sort() };
        if (!seen.has(JSON.stringify(state))) queue.push({ ...state, boxes: route });
        seen.add(JSON.stringify(state));
      };
      for (const thing of things) {
        const { name, distance } = thing;
        if (name === 'star') held.add(ahead(place, direction, distance));
        else if (name === 'flag' && held.size === starCount) return route;
        else if (/pink|orange|yellow/.test(name) && things.find((each) => each.name === name) === thing)
          stopAt(distance, name);
      }
      stopAt(length);
    }
  }
  assert.fail('What was said of the map leaves no way to win.');
}

/** Explores, clears the lesson's own boxes, and enters a route, with a hint before its last box. */
async function buildsRoute(learner: Listener) {
  const board = await learner.tabsTo(/^A map of/);
  const start = await learner.asks(/Press (\w) to explore/.exec(board.name)[1].toLowerCase(), TILE);
  const chart = await explore(learner, start);
  const tree = await learner.tree();
  const stars = Number(tree.map(({ name }) => /^\d+\/(\d+)/.exec(name)).find(Boolean)[1]);
  const route = routeOver(chart, placeIn(start), stars);
  assert.ok(route.some(({ colour }) => colour));

  while (!(await learner.asks('Delete', /^Removed/)).includes('That makes 0 of'));
  const keyOf = (button: string) =>
    tree.find(({ role, name }) => role === 'button' && name === button).states.keyshortcuts.toLowerCase();
  for (const [index, { direction, colour }] of route.entries()) {
    if (index === route.length - 1) await takesHint(learner);
    if (colour) await learner.asks(keyOf(`Turn on ${colour}`), RegExp(`^Now choose the way to turn on ${colour}`));
    const box = colour ? `${direction} on ${colour}` : direction;
    await learner.asks(keyOf(`Add ${direction}`), RegExp(`^Added ${box}\\. That makes ${index + 1} of`));
  }
}

async function takesHint(learner: Listener) {
  await learner.tabsTo(/^Hint$/);
  await learner.asks('Enter', /^Good so far/);
  assert.equal((await learner.focused()).role, 'button');
}

/** Nothing is said while the ball rolls. */
async function hearsOnlyWin(learner: Listener) {
  assert.deepEqual((await learner.hears(/^You won with/)).slice(0, -1), []);
}

describe('a lesson without sight or a mouse', () => {
  const { files } = builtInCourse();
  const lesson = (name: string) => ({ 'a.kdbl': files[`${name}.kdbl`], 'a.map': files[`${name}.map`] });

  it('is won in the panel, which keeps a run to itself until it is played', async () => {
    const options = { settings: { 'teacher.predictFirst': true }, hasTouch: false, reducedMotion: 'no-preference' };
    const { page } = await openPreview(lesson('09-orange-and-yellow'), options);
    const learner = await listenerAt(page);
    await buildsRoute(learner);
    await learner.tabsTo(/^More tools$/);
    await learner.press('Enter');
    await learner.tabsTo(/^Move$/);
    await learner.press(']');
    await learner.press(']');
    const tree = await learner.tree();
    assert.doesNotMatch(tree.map(({ name }) => name).join('\n'), /\bwins\b|\bwon\b|stops at|Next lesson/);
    assert.equal(tree.find(({ role }) => role === 'slider').states.valuemax, 100);
    await learner.tabsTo(/^Play$/);
    assert.doesNotMatch((await learner.transcript()).join('\n'), /\bwins\b|\bwon\b|ball stops|ball rolled|Move \d/);
    await learner.press('Enter');
    await hearsOnlyWin(learner);
  });

  it('is won in the player, from its list of lessons', async () => {
    const page = await newPage();
    const course = { ...lesson('08-turn-on-pink'), 'b.map': '@-t' };
    await page.goto(published({ kind: 'kodable', id: 'a', title: 'A', files: course }));
    const learner = await listenerAt(page);
    await learner.tabsTo(/^Play\b/);
    await learner.press('Enter');
    await eventually(async () => assert.equal((await learner.focused()).name, 'Turn on pink'));
    await buildsRoute(learner);
    await hearsOnlyWin(learner);
    await learner.tabsTo(/^Next lesson$/);
    await learner.press('Enter');
    await eventually(async () => assert.equal((await learner.focused()).role, 'heading'));
  });

  it('has a cursor that is seen, jumps, stops at the edge, and gives the arrow keys back', async () => {
    const { page, expectCount } = await openPreview({ 'a.kdbl': 'Right Down', 'a.map': '@--p-b\n*****t' });
    const { asks, press } = await listenerAt(page);
    await asks('e', /^On start/);
    assert.equal(
      await asks('Shift+ArrowRight', TILE),
      'On pink at row 1, column 4. Right: 2 tiles of path, with star 2 away. Left: 3 tiles of path, with start 3 away. No path Up or Down.',
    );
    await page.locator('.cursor[transform^="translate(3.5 0.5)"]').waitFor();
    await asks('ArrowUp', /edge of the map/);
    await asks('ArrowUp', /edge of the map/);
    await asks('End', /^On flag/);
    await expectCount('0/2');
    await asks('Escape', /stopped exploring/);
    await press('ArrowRight');
    await expectCount('1/2');
    await asks('Delete', /^Removed Down\. That makes 1 box\.$/);
    assert.equal(await page.locator('.cursor').count(), 0);
  });
});
