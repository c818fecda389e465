import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page } from 'playwright-core';
import type { CodeServer } from '../../scripts/lib/code-server.mjs';
import { ROOT } from './cases';
import { eventually } from './eventually';
import { writeFiles } from './folder';
import { type Mode, SharedEditor } from './shared-editor';

export const THEMES = {
  light: ['Light Modern', 'vscode-light'],
  dark: ['Dark Modern', 'vscode-dark'],
  'high-contrast': ['Default High Contrast', 'vscode-high-contrast'],
  'high-contrast-light': ['Default High Contrast Light', 'vscode-high-contrast-light'],
} as const;

export interface WorkbenchOptions {
  files?: Record<string, string | Uint8Array>;
  /** The file to show first. */
  open?: string;
  /** Workspace settings. */
  settings?: Record<string, unknown>;
  /** Run the extension in the browser's web worker host, or in Restricted Mode. */
  mode?: Mode;
  /** A window of its own, with no folder open. */
  isEmpty?: boolean;
}

/** What a test does in a real VS Code, with the packaged extension installed. */
export class Workbench {
  page: Page;
  folder: string;
  /** Where code-server keeps its state, the extension's storage included. */
  home: string;
  server: CodeServer;
  private shared: SharedEditor;
  private settings: Record<string, unknown>;

  async enter({ files = {}, open, settings = {}, mode = 'normal', isEmpty }: WorkbenchOptions) {
    const shared = (this.shared = await SharedEditor.of(mode));
    Object.assign(this, { folder: shared.folder, home: shared.home, server: shared.server, settings: {} });
    if (isEmpty) return void (this.page = await shared.openWindow(null));
    this.write(files);
    // The title shows when VS Code has read these settings.
    const title = randomUUID();
    this.configure({ ...settings, 'window.title': title });
    this.page = await shared.window();
    await this.page.waitForFunction((expected) => document.title.includes(expected), title);
    if (open) await this.openFile(open);
  }

  async leave(hasFailed: boolean) {
    await this.shared?.clear(hasFailed);
  }

  write(files: Record<string, string | Uint8Array>) {
    writeFiles(this.folder, files);
  }

  read(name: string) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  configure(settings: Record<string, unknown>) {
    this.write({ '.vscode/settings.json': JSON.stringify(Object.assign(this.settings, settings)) });
  }

  editor(name: string) {
    return this.page.locator(`.monaco-editor[data-uri$="${encodeURI(name)}"]`).first();
  }

  /** The visible lines of an editor. */
  editorText(name: string) {
    return this.editor(name).evaluate((editor) =>
      [...editor.querySelectorAll<HTMLElement>('.view-lines > .view-line')]
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) => line.textContent.replaceAll('\u00a0', ' '))
        .join('\n'),
    );
  }

  expectText(name: string, expected: string | RegExp) {
    return eventually(async () => {
      const text = await this.editorText(name);
      if (typeof expected === 'string') assert.equal(text.trim(), expected);
      else assert.match(text, expected);
      return text;
    });
  }

  /**
   * 50 ms after a panel gets the focus, VS Code sends it word to take the focus again (microsoft/vscode#75209). That
   * undoes a move to the palette or an editor in the same instant, which only a test is quick enough to make.
   * The timer is the page's, so it ends after VS Code's however busy the machine is.
   */
  private letFocusSettle() {
    return this.page.evaluate(() => new Promise((resolve) => setTimeout(() => setTimeout(resolve), 50)));
  }

  /** Clicks the last line in the middle of what shows of it, since a long line's own middle may be scrolled away. */
  async focusEditor(name: string) {
    await this.letFocusSettle();
    const line = this.editor(name).locator('.view-line').last();
    const x = await line.evaluate((element) => {
      const window = element.closest('.editor-scrollable').getBoundingClientRect();
      return window.left + window.width / 2 - element.getBoundingClientRect().left;
    });
    await line.click({ position: { x, y: 8 } });
  }

  /** Waits for a lens, and gives its link. While VS Code renews lenses, it shows them as plain text for a moment. */
  async lens(name: string, hasText: string | RegExp) {
    const lenses = this.editor(name).locator('.codelens-decoration');
    await lenses.locator('> *', { hasText }).first().waitFor();
    return lenses.locator('> a', { hasText }).first();
  }

  /** Replaces an editor's text, as a paste would. */
  async setText(name: string, text: string) {
    await this.focusEditor(name);
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.press('Delete');
    if (!text) return;
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** Types into the quick input that is open, and clicks the row with this label. */
  async pick(label: string | RegExp, typed = String(label)) {
    const row = this.page.locator('.quick-input-list .monaco-list-row .label-name', { hasText: label }).first();
    // Where the last click left the pointer, VS Code may show a tooltip over the first row.
    await this.page.mouse.move(0, 0);
    await this.page.locator('.quick-input-box input').fill(typed);
    await row.click();
  }

  private async quickOpen(label: string | RegExp, typed: string) {
    // A palette that opens while the window is still starting never lists an extension's commands.
    await this.page.waitForFunction(() => performance.getEntriesByName('code/didLoadExtensions').length > 0);
    await this.letFocusSettle();
    await this.page.keyboard.press('F1');
    await this.pick(label, typed);
  }

  palette(title: string) {
    // The whole title, since the list's rows are reused, and so come in any order.
    return this.quickOpen(new RegExp(`^${title}\\.*$`), `>${title}`);
  }

  async openFile(name: string) {
    await this.quickOpen(name.split('/').at(-1), join(this.folder, name));
    await this.editor(name).locator('.view-line').first().waitFor();
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-list-item', { hasText: text }).first();
  }

  /** The page of the webview that holds `selector`. */
  panel(selector = '#app > *'): Promise<Frame> {
    return eventually(async () => {
      for (const frame of this.page.frames()) {
        if (
          frame.parentFrame() &&
          (await frame
            .locator(selector)
            .count()
            .catch(() => 0))
        )
          return frame;
      }
      throw new Error(`No panel shows ${selector}.`);
    }, 90_000);
  }

  /** Undo lends the focus to the editor, so the text changes before the panel has the keys back. */
  expectKeysIn(panel: Frame) {
    return panel.waitForFunction(() => document.hasFocus());
  }

  /** Switches the theme live, and waits until the panel has followed. */
  async setTheme(theme: keyof typeof THEMES, panel?: Frame) {
    const [name, kind] = THEMES[theme];
    this.configure({ 'workbench.colorTheme': name });
    const workbench = { light: 'vs', dark: 'vs-dark', 'high-contrast': 'hc-black', 'high-contrast-light': 'hc-light' };
    await this.page.locator(`.monaco-workbench.${workbench[theme]}`).waitFor();
    await panel?.locator(`body[data-vscode-theme-kind="${kind}"]`).waitFor();
  }

  async reload() {
    // Only VS Code's own reload saves the newest state.
    await Promise.all([this.page.waitForEvent('load'), this.palette('Developer: Reload Window')]);
    await this.page.locator('.monaco-workbench .part.editor').waitFor();
  }
}

/** Lends the enclosing `describe` the run's one VS Code of that mode. A failing test leaves a screenshot. */
export function useWorkbench(options: WorkbenchOptions | (() => WorkbenchOptions)) {
  const workbench = new Workbench();
  let hasFailed = false;
  before(() => workbench.enter(typeof options === 'function' ? options() : options));
  afterEach(async function () {
    if (this.currentTest.state !== 'failed') return;
    hasFailed = true;
    const name = `failed-${this.currentTest.title.replace(/[^\w-]+/g, '-')}.png`;
    await workbench.page.screenshot({ path: join(ROOT, 'out', 'screenshots', name) });
  });
  after(() => workbench.leave(hasFailed));
  return workbench;
}
