import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import type { MessageType } from '../../protocol/channel';
import { ROOT } from './measure';

/** A game's real bundle in a plain page, given its first message as the extension would send it. */
export async function openPanel<Params>(
  browser: Browser,
  game: string,
  viewport: { width: number; height: number },
  { name }: MessageType<Params>,
  params: Params,
): Promise<Page> {
  const page = await browser.newPage({ viewport });
  const bundle = join(ROOT, 'dist', 'webview', game);
  await page.setContent('<div id="app"></div>');
  await page.evaluate('window.acquireVsCodeApi = () => ({ postMessage() {}, getState() {}, setState() {} })');
  await page.addStyleTag({ path: `${bundle}.css` });
  await page.addScriptTag({ path: `${bundle}.js` });
  await page.evaluate((envelope) => postMessage(envelope, '*'), { name, params } as object);
  return page;
}
