import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, installFromConda } from './conda.mjs';
import { onPath } from './programs.mjs';

/** Pinned, because the extension-host tests use two of VS Code's internal hooks. */
const VERSION = '4.114.0';
const PREFIX = join(CACHE, `code-server-${VERSION}`);

/** Its own launcher takes the wrong `node` from PATH, and splits arguments on spaces. */
const PINNED = [join(PREFIX, 'bin', 'node'), join(PREFIX, 'share', 'code-server', 'out', 'node', 'entry.js')];

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
};

/** A signal alone would end this process without its `exit` listeners, and leave code-server running. */
const exit = () => process.exit(130);

/** The command that runs code-server, installed from conda-forge if need be. Undefined if it cannot be had. */
export function ensureCodeServer() {
  // conda-forge has none for Windows.
  if (!PINNED.every(existsSync) && process.platform !== 'win32') installFromConda(PREFIX, `code-server=${VERSION}`);
  if (PINNED.every(existsSync)) return PINNED;
  const installed = onPath('code-server');
  return installed && [installed];
}

/** Starts code-server on loopback, with all its state in `home`. With no `password`, anyone here can use it. */
export async function startCodeServer({ home, vsix, password, settings = {}, isRestricted = false }) {
  const [command, ...base] = ensureCodeServer();
  base.push('--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions'));
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, EXTENSIONS_GALLERY: '{}' };
  for (const name of ['PORT', 'VSCODE_IPC_HOOK_CLI', 'HASHED_PASSWORD']) delete env[name];
  if (password) env.PASSWORD = password;

  const settingsFile = join(home, 'data', 'User', 'settings.json');
  mkdirSync(join(home, 'data', 'User'), { recursive: true });
  if (!existsSync(settingsFile))
    writeFileSync(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2));
  if (vsix) {
    const install = spawnSync(command, [...base, '--install-extension', vsix, '--force'], { env, encoding: 'utf8' });
    if (install.status !== 0) throw new Error(`code-server could not install ${vsix}:\n${install.stderr}`);
  }

  const args = [
    ...base,
    ...['--auth', password ? 'password' : 'none', '--bind-addr', '127.0.0.1:0', '--ignore-last-opened'],
    ...['--disable-telemetry', '--disable-update-check', '--disable-getting-started-override', '--disable-proxy'],
    ...(isRestricted ? [] : ['--disable-workspace-trust']),
  ];
  const child = spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = () => {
    process.off('exit', stop);
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
  };
  // Before any listener that removes `home`.
  process.prependListener('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.off(signal, exit).once(signal, exit);

  const origin = await new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk) => {
      output = (output + chunk).slice(-4000);
      const address = /HTTP server listening on (http:\/\/[\d.]+:\d+)/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', reject).on('exit', () => reject(new Error(`code-server stopped:\n${output}`)));
  });

  const remoteUri = (path) =>
    `vscode-remote://${new URL(origin).host}${path.split('/').map(encodeURIComponent).join('/')}`;
  /** `payload` maps VS Code's start-up options, such as `extensionTestsPath`, to paths. */
  const addressOf = (folder, payload = {}) => {
    const entries = Object.entries(payload).map(([option, path]) => [option, remoteUri(path)]);
    const place = folder ? `folder=${encodeURIComponent(folder)}` : 'ew=true';
    return `${origin}/?${place}${entries.length > 0 ? `&payload=${encodeURIComponent(JSON.stringify(entries))}` : ''}`;
  };
  return { addressOf, stop, pid: child.pid };
}
