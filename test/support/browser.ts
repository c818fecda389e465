import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { ROOT } from './cases';
import type { MemoryPanel } from './memory-panel';

let browser: Promise<Browser> | undefined;
const contexts: BrowserContext[] = [];
const pageErrors: string[] = [];

/** Mocha's hooks for every test that opens a page. A failing one leaves its screenshot in out/screenshots. */
export const browserHooks = {
  async afterEach() {
    const { state, title } = this.currentTest;
    const page = contexts.at(-1)?.pages()[0];
    if (state === 'failed' && page) {
      mkdirSync(join(ROOT, 'out', 'screenshots'), { recursive: true });
      await page.screenshot({ path: join(ROOT, 'out', 'screenshots', `${title.replace(/[^\w-]+/g, '-')}.png`) });
    }
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    const errors = pageErrors.splice(0);
    if (state === 'passed') assert.deepEqual(errors, [], `The page threw during "${title}".`);
  },
  async afterAll() {
    await (await browser)?.close();
    browser = undefined;
  },
};

/** A page with storage of its own, closed when the test ends. */
export async function newPage(options: BrowserContextOptions = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ viewport: { width: 800, height: 860 }, ...options });
  contexts.push(context);
  context.on('weberror', (error) => pageErrors.push(error.error().stack));
  context.setDefaultTimeout(45_000);
  return context.newPage();
}

export const THEMES = ['light', 'dark', 'high-contrast', 'high-contrast-light'] as const;

export const setTheme = (page: Page, theme: (typeof THEMES)[number]) =>
  page.evaluate(`document.documentElement.dataset.theme = '${theme}'`);

const plainPage = (game: string) => `<!DOCTYPE html>
<html lang="en" data-theme="light">
  <meta charset="utf-8">
  <title>${game}</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="stylesheet" href="${game}.css">
  <div id="app"></div>
  <script src="${game}.js"></script>
  <script>
    panel.start({
      post: toApplication,
      listen: (receive) => (window.fromApplication = receive),
      getState: () => JSON.parse(sessionStorage.state ?? '{}'),
      setState: (state) => (sessionStorage.state = JSON.stringify(state)),
    });
  </script>`;

/** A game's built panel in a plain page. `page.reload()` is what hiding the panel, or reloading the editor, does. */
export async function openPanel(game: string, panel: MemoryPanel, options: BrowserContextOptions = {}) {
  const page = await newPage(options);
  await page.exposeFunction('toApplication', (message) => panel.receive(message));
  panel.toPage = (message) => void page.evaluate(`fromApplication(${JSON.stringify(message)})`).catch(() => {});
  await page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name !== '') return route.fulfill({ path: join(ROOT, 'dist', 'panels', name) });
    panel.dropPage();
    return route.fulfill({ contentType: 'text/html', body: plainPage(game) });
  });
  page.on('close', () => panel.dispose());
  await page.goto('http://127.0.0.1/');
  return page;
}
