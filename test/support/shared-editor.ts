import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { type CodeServer, startCodeServer } from '../../scripts/lib/code-server.mjs';
import { vsix } from '../../scripts/lib/paths.mjs';
import { eventually } from './eventually';
import { folderWith, writeFiles } from './folder';

export type Mode = 'normal' | 'web' | 'restricted';

const EXTENSION = 'grid-puzzles.kodable';

const USER_SETTINGS = {
  'files.autoSave': 'off',
  'files.hotExit': 'off',
  'files.simpleDialog.enable': true,
  'workbench.colorTheme': 'Light Modern',
  'workbench.editor.restoreViewState': false,
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'window.autoDetectColorScheme': false,
  'editor.accessibilitySupport': 'off',
  'editor.cursorBlinking': 'solid',
};

const TIDY_COMMANDS = [
  'workbench.action.debug.stop',
  'workbench.debug.viewlet.action.removeAllBreakpoints',
  'workbench.action.closeAllGroups',
  'workbench.action.closePanel',
  'workbench.files.action.focusFilesExplorer',
  'notifications.clearAll',
];

const KEYBINDINGS = [
  { key: 'ctrl+alt+f9', command: 'workbench.action.revertAndCloseActiveEditor' },
  { key: 'ctrl+alt+f10', command: 'runCommands', args: { commands: TIDY_COMMANDS } },
];

const editors = new Map<Mode, Promise<SharedEditor>>();
let browser: Promise<Browser> | undefined;

/** A code-server and its window, which last until the process exits. Suites take turns in it. */
export class SharedEditor {
  readonly folder = join(folderWith({ 'puzzles/.vscode/settings.json': '{}' }), 'puzzles');
  readonly home = folderWith({ 'data/User/keybindings.json': JSON.stringify(KEYBINDINGS) });
  server: CodeServer;
  private userSettings: string;
  private page?: Page;
  private readonly pages: Page[] = [];

  static of(mode: Mode) {
    if (!editors.has(mode)) editors.set(mode, new SharedEditor().start(mode));
    return editors.get(mode);
  }

  private async start(mode: Mode) {
    browser ??= launchChromium();
    const settings = { ...USER_SETTINGS, ...(mode === 'web' && { 'remote.extensionKind': { [EXTENSION]: ['web'] } }) };
    this.server = await startCodeServer({ home: this.home, vsix, isRestricted: mode === 'restricted', settings });
    this.userSettings = readFileSync(join(this.home, 'data', 'User', 'settings.json'), 'utf8');
    return this;
  }

  async window() {
    return (this.page ??= await this.openWindow());
  }

  /** Each has browser storage of its own. With null, no folder is open in it. */
  async openWindow(folder: string | null = this.folder) {
    // The server keeps the unsaved files of the last window that had no folder, and would bring them back.
    if (!folder) rmSync(join(this.home, 'data', 'User', 'Backups', 'empty-window'), { recursive: true, force: true });
    const permissions = ['clipboard-read', 'clipboard-write'];
    // Compressing the workbench for loopback costs the server seconds.
    const extraHTTPHeaders = { 'Accept-Encoding': 'identity' };
    const viewport = { width: 1400, height: 860 };
    const page = await (await browser).newPage({ viewport, permissions, extraHTTPHeaders });
    this.pages.push(page);
    page.setDefaultTimeout(90_000);
    await page.goto(this.server.addressOf(folder));
    await page.locator(folder ? '.explorer-folders-view' : '.monaco-workbench .part.editor').waitFor();
    return page;
  }

  private async closeWindows() {
    this.page = undefined;
    await Promise.all(this.pages.splice(0).map((page) => page.context().close()));
  }

  /**
   * Removes a suite's tabs, notifications, debug session, settings and files. The extension's mementos stay.
   * After a failure the window may be in any state, so the next suite gets a new one.
   */
  async clear(hasFailed: boolean) {
    try {
      if (hasFailed) await this.closeWindows();
      await Promise.all(this.pages.filter((other) => other !== this.page).map((other) => other.context().close()));
      if (this.page) await this.tidyWindow(this.page);
    } catch (error) {
      await this.closeWindows();
      throw error;
    } finally {
      const stored = join(this.home, 'data', 'User', 'globalStorage', EXTENSION);
      const files = readdirSync(this.folder).filter((name) => name !== '.vscode');
      for (const path of [stored, ...files.map((name) => join(this.folder, name))])
        rmSync(path, { recursive: true, force: true });
      writeFiles(this.home, { 'data/User/settings.json': this.userSettings });
    }
  }

  private async tidyWindow(page: Page) {
    const pressUntilGone = (key: string, selector: string) =>
      eventually(async () => {
        // Keys that go to a panel are lost if it is just closing.
        await page.evaluate(() => (document.activeElement as HTMLElement).blur());
        await page.keyboard.press(key);
        assert.equal(await page.locator(selector).filter({ visible: true }).count(), 0, `${selector} is still there.`);
      });
    await pressUntilGone('Escape', '.monaco-dialog-box, .quick-input-widget');
    await pressUntilGone('Control+Alt+F9', '.tabs-container .tab');
    await pressUntilGone('Control+Alt+F10', '.notification-list-item, .debug-toolbar');
    await page.locator('.explorer-folders-view').waitFor();
  }
}
