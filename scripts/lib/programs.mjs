import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const firstExisting = (paths) => paths.find((path) => path && existsSync(path));

export function onPath(...names) {
  const suffixes = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return firstExisting(
    names.flatMap((name) => folders.flatMap((folder) => suffixes.map((suffix) => join(folder, name + suffix)))),
  );
}

/** Where a Mac may have the app: behind `code`, in the usual folders, or wherever Spotlight has seen it. */
function macApps(launcher) {
  const search = spawnSync('mdfind', ['kMDItemCFBundleIdentifier == com.microsoft.VSCode'], { encoding: 'utf8' });
  const folders = ['/Applications', join(homedir(), 'Applications')];
  return [
    launcher && /^.*\.app(?=\/Contents\/)/.exec(realpathSync(launcher))?.[0],
    ...folders.map((folder) => join(folder, 'Visual Studio Code.app')),
    ...(search.stdout ?? '').split('\n'),
  ].filter(Boolean);
}

/** Desktop VS Code's own executable, if it is installed and there is a screen to show it on. */
export function findDesktopCode(platform = process.platform) {
  const { DISPLAY, WAYLAND_DISPLAY, KODABLE_VSCODE, LOCALAPPDATA, ProgramFiles } = process.env;
  if (platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return undefined;
  const launcher = onPath('code');
  const home = launcher && dirname(dirname(realpathSync(launcher)));
  const apps = platform === 'darwin' ? macApps(launcher) : [];
  return firstExisting([
    KODABLE_VSCODE,
    home && join(home, platform === 'win32' ? 'Code.exe' : 'code'),
    ...apps.flatMap((app) => ['Code', 'Electron'].map((name) => join(app, 'Contents', 'MacOS', name))),
    LOCALAPPDATA && join(LOCALAPPDATA, 'Programs', 'Microsoft VS Code', 'Code.exe'),
    ProgramFiles && join(ProgramFiles, 'Microsoft VS Code', 'Code.exe'),
    // A snap's launcher has no executable beside it, but takes the same arguments.
    launcher?.startsWith('/snap/') && launcher,
  ]);
}

export function findChromium() {
  return firstExisting([
    process.env.KODABLE_CHROMIUM,
    // The shell opens a page in a tenth of the whole browser's time.
    onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    process.env.ProgramFiles && join(process.env.ProgramFiles, 'Google', 'Chrome', 'Application', 'chrome.exe'),
    process.env['ProgramFiles(x86)'] &&
      join(process.env['ProgramFiles(x86)'], 'Microsoft', 'Edge', 'Application', 'msedge.exe'),
  ]);
}
