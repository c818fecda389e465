import assert from 'node:assert/strict';
import { memoryPreview } from '../../app/kodable/memory-preview';
import { openPanel } from '../../support/browser';
import { eventually } from '../../support/eventually';

type Point = readonly [number, number];

/** The preview of the first of these files. The ball waits to be played unless the test asks for motion. */
export async function openPreview(
  files: Record<string, string>,
  { settings = {}, ...options }: Record<string, unknown> = {},
) {
  const preview = memoryPreview(files, settings);
  const page = await openPanel('kodable', preview.panel, { hasTouch: true, reducedMotion: 'reduce', ...options });
  await page.locator('#app > *').first().waitFor();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  return {
    ...preview,
    page,
    button,
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    focusBoard: () => page.locator('.board-view').focus(),
    expectStatus: (text: string) => page.getByRole('status').filter({ hasText: text }).first().waitFor(),
    expectCount: (text: string) => page.locator('.scrubber .count').getByText(text, { exact: true }).waitFor(),
    expectText: (expected: string | RegExp) =>
      eventually(() => {
        const text = preview.host.text(preview.panel.uri).trim();
        if (typeof expected === 'string') assert.equal(text, expected);
        else assert.match(text, expected);
      }),
    /** The point on the page at the middle of a tile. */
    tile: (row: number, column: number): Promise<Point> =>
      page.locator('.sprites svg').evaluate(
        (svg: SVGSVGElement, [x, y]) => {
          const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
          return [point.x, point.y] as const;
        },
        [column - 0.5, row - 0.5],
      ),
    async pointIn(name: string, across = 0.5): Promise<Point> {
      const { x, y, width, height } = await button(name).boundingBox();
      return [x + width * across, y + height / 2];
    },
    async touchDrag(from: Point, to: Point) {
      const screen = await page.context().newCDPSession(page);
      for (const part of [0, 0.5, 0.9, 1]) {
        const [x, y] = [0, 1].map((axis) => from[axis] + (to[axis] - from[axis]) * part);
        await screen.send('Input.dispatchTouchEvent', {
          type: part ? 'touchMove' : 'touchStart',
          touchPoints: [{ x, y }],
        });
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
    async drag(from: Point, to: Point) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
  };
}
