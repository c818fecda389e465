import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const firstExisting = (paths) => paths.find((path) => path && existsSync(path));

export function onPath(...names) {
  const suffixes = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return firstExisting(
    names.flatMap((name) => folders.flatMap((folder) => suffixes.map((suffix) => join(folder, name + suffix)))),
  );
}

/** Desktop VS Code's own executable, if it is installed and there is a screen to show it on. */
export function findDesktopCode() {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return undefined;
  const launcher = onPath('code');
  const home = launcher && dirname(dirname(realpathSync(launcher)));
  return firstExisting([
    process.env.KODABLE_VSCODE,
    home && join(home, process.platform === 'win32' ? 'Code.exe' : 'code'),
    ...['Code', 'Electron'].map((name) => `/Applications/Visual Studio Code.app/Contents/MacOS/${name}`),
    process.env.LOCALAPPDATA && join(process.env.LOCALAPPDATA, 'Programs', 'Microsoft VS Code', 'Code.exe'),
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
