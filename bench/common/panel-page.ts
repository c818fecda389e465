import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import type { MessageType } from '../../app/common/messages';
import { ROOT } from './measure';

/** A game's real bundle in a plain page, given its first message as the application would send it. */
export async function openPanel<Params>(
  browser: Browser,
  game: string,
  viewport: { width: number; height: number },
  { name }: MessageType<Params>,
  params: Params,
): Promise<Page> {
  const page = await browser.newPage({ viewport });
  const bundle = join(ROOT, 'dist', 'panels', game);
  await page.setContent('<div id="app"></div>');
  await page.addStyleTag({ path: `${bundle}.css` });
  await page.addScriptTag({ path: `${bundle}.js` });
  const message = JSON.stringify({ jsonrpc: '2.0', method: name, params });
  const listen = `(receive) => setTimeout(receive, 0, ${message})`;
  await page.evaluate(`panel.start({ post() {}, getState() {}, setState() {}, listen: ${listen} })`);
  return page;
}
