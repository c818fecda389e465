// Publishes the built-in course as out/lessons.html, and opens that in the user's browser.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './lib/paths.mjs';

await import('./build.mjs');
const page = join(root, 'out', 'lessons.html');
mkdirSync(join(root, 'out'), { recursive: true });
const publish = [join(root, 'dist', 'cli.js'), 'publish', join(root, 'examples', 'lessons'), '-o', page];
if (spawnSync(process.execPath, publish, { stdio: 'inherit' }).status !== 0) process.exit(1);

console.log(`\nIf no browser opens, open this address in one:\n\n  ${pathToFileURL(page)}\n`);
const hasScreen = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const opener = { darwin: 'open', win32: 'explorer' }[process.platform] ?? 'xdg-open';
if (hasScreen)
  spawn(opener, [page], { detached: true, stdio: 'ignore' })
    .on('error', () => undefined)
    .unref();
