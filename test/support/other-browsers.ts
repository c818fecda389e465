// Playwright drives only its own builds of Firefox and WebKit. These drive the system's, by WebDriver's commands.
import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { onPath } from '../../scripts/lib/programs.mjs';
import { ROOT } from './cases';
import { eventually } from './eventually';
import { folderWith } from './folder';

/** Each command's path in WebDriver, and its name in Firefox's Marionette. */
const COMMANDS = {
  open: ['url', 'Navigate'],
  reload: ['refresh', 'Refresh'],
  resize: ['window/rect', 'SetWindowRect'],
  run: ['execute/sync', 'ExecuteScript'],
  find: ['element', 'FindElement'],
  click: ['element/ID/click', 'ElementClick'],
  screenshot: ['screenshot', 'TakeScreenshot'],
};

export class Driver {
  constructor(
    readonly send: (command: keyof typeof COMMANDS, body?: Record<string, unknown>) => Promise<unknown>,
    readonly close: () => Promise<unknown>,
  ) {}

  /** A real click, as soon as the element is there and nothing covers it. */
  click = (selector: string) =>
    eventually(async () => {
      const [id] = Object.values(await this.send('find', { using: 'css selector', value: selector }));
      await this.send('click', { id });
    });

  expectText = (selector: string, pattern: RegExp) =>
    eventually(async () => {
      const script = 'return document.querySelector(arguments[0])?.innerText ?? ""';
      assert.match((await this.send('run', { script, args: [selector] })) as string, pattern);
    });

  /** Saves it in out/screenshots. */
  async screenshot(name: string) {
    mkdirSync(join(ROOT, 'out', 'screenshots'), { recursive: true });
    const picture = (await this.send('screenshot', { full: false })) as string;
    writeFileSync(join(ROOT, 'out', 'screenshots', `${name}.png`), picture, 'base64');
  }
}

/** Starts a program with a home and a process group of its own. */
function launch(names: string[], args: string[], home = folderWith()) {
  const program = onPath(...names);
  assert.ok(program, `Install ${names[0]}. .ci/run names the Debian packages.`);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
  return spawn(program, args, { env, detached: true, stdio: 'ignore' });
}

async function end(child: ChildProcess) {
  if (child.exitCode !== null) return;
  process.kill(-child.pid);
  await once(child, 'exit');
}

async function driverOf(child: ChildProcess, begin: () => Promise<Driver['send']>) {
  try {
    return new Driver(await begin(), () => end(child));
  } catch (error) {
    await end(child);
    throw error;
  }
}

export function startFirefox() {
  const settings = { 'marionette.port': 0, 'network.dns.disabled': true, 'network.proxy.type': 0 };
  const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${value});`);
  const profile = folderWith({ 'user.js': lines.join('\n') });
  const child = launch(['firefox-esr', 'firefox'], ['--headless', '--marionette', '--no-remote', '--profile', profile]);
  return driverOf(child, async () => {
    let port = 0;
    await eventually(() => assert.ok((port = Number(readFileSync(join(profile, 'MarionetteActivePort'), 'utf8')))));
    const socket = connect(port, '127.0.0.1');
    const chunks = socket[Symbol.asyncIterator]();
    // A message is its length in bytes, a colon and JSON. Only one is under way at a time.
    const receive = async () => {
      for (let bytes = Buffer.alloc(0); ;) {
        bytes = Buffer.concat([bytes, (await chunks.next()).value]);
        const json = bytes.subarray(bytes.indexOf(':') + 1);
        if (json.length === parseInt(bytes.toString('latin1', 0, 12))) return JSON.parse(json.toString());
      }
    };
    const call = async (name: string, body: object) => {
      const message = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      const [, , error, result] = await receive();
      assert.ok(!error, error?.message);
      return result?.value;
    };
    await receive();
    await call('NewSession', {});
    return (command, body = {}) => call(COMMANDS[command][1], body);
  });
}

export async function startWebKit() {
  assert.ok(onPath('WebKitWebDriver'), 'Install webkit2gtk-driver.');
  const free = createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address() as AddressInfo;
  await once(free.close(), 'close');
  const child = launch(['xvfb-run'], ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`]);
  const call = async (path: string, body?: object) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, `${value?.error}: ${value?.message}`);
    return value;
  };
  return driverOf(child, async () => {
    await eventually(() => call('status'));
    const { sessionId } = await call('session', { capabilities: {} });
    return (command, body = {}) => {
      const path = `session/${sessionId}/${COMMANDS[command][0].replace('ID', String(body.id))}`;
      return call(path, command === 'screenshot' ? undefined : body);
    };
  });
}
