import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { newPage } from '../../support/browser';
import { published } from '../../support/player';

export const FILES = { 'a.map': '@-b-t', 'a.kdbl': '// Roll to the flag.\n', 'Hills/b.map': 't-b-@' };

export const addressOf = (files: Record<string, string> = FILES, id = 'course') =>
  published({ kind: 'kodable', id, title: 'Our course', files });

export const tablet = (options: BrowserContextOptions = {}) =>
  newPage({ hasTouch: true, reducedMotion: 'reduce', viewport: { width: 1024, height: 700 }, ...options });

/** What a child's fingers and eyes do on a page. */
export function childAt(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
  const tap = async (...names: (string | RegExp)[]) => {
    for (const name of names) await button(name).tap();
  };
  return {
    page,
    button,
    tap,
    sees: (text: string | RegExp) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    async saves(name: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), tap(name)]);
      return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
    },
    async opens(name: string, file: { name: string; buffer: Buffer }) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(name)]);
      await chooser.setFiles({ ...file, mimeType: 'application/octet-stream' });
    },
  };
}

export async function openPlayer(address = addressOf(), options: BrowserContextOptions = {}) {
  const page = await tablet(options);
  await page.goto(address);
  return childAt(page);
}
