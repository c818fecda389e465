import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type Axe from 'axe-core';
import type { Page } from 'playwright-core';
import { THEMES } from './browser';
import { ROOT } from './cases';
import { EDITOR_COLOURS } from './editor-colours';

declare const axe: typeof Axe;

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const OPTIONS = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
  resultTypes: ['violations'],
  // Left to itself, axe lets off a text of one character, such as a row's number.
  checks: { 'color-contrast': { options: { ignoreLength: true } } },
} as Axe.RunOptions;

/** A page for paper has one look. The player has our own colours, and a webview has the editor's. */
type Kind = 'paper' | 'player' | 'webview';

/** Fails if axe-core finds a fault in what the page shows now, in any of its themes. */
export async function assertAccessible(page: Page, kind: Kind, screen: string) {
  if (await page.evaluate('!window.axe')) {
    await page.evaluate(AXE);
    const ours = readFileSync(join(ROOT, 'client', 'webview', 'colours.css'), 'utf8');
    if (kind === 'webview') await page.addStyleTag({ content: EDITOR_COLOURS + ours });
  }
  const faults = await page.evaluate(
    async ({ themes, options }) => {
      const found: string[] = [];
      for (const theme of themes) {
        document.documentElement.dataset.theme = theme;
        await new Promise(requestAnimationFrame);
        for (const { id, nodes } of (await axe.run(options)).violations)
          for (const { target, failureSummary } of nodes) found.push(`${theme}, ${id}, ${target}: ${failureSummary}`);
      }
      return found;
    },
    { themes: kind === 'paper' ? THEMES.slice(0, 1) : THEMES.toReversed(), options: OPTIONS },
  );
  assert.ok(faults.length === 0, `${screen}:\n${faults.join('\n')}`);
}
