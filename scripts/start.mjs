import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ensureCodeServer } from './lib/code-server.mjs';
import { root } from './lib/paths.mjs';
import { findDesktopCode } from './lib/programs.mjs';
import { serveExamples } from './lib/serve-examples.mjs';

const examples = join(root, 'examples');
const firstFile = join(examples, 'kodable', 'meadow.kdbl');
const desktop = findDesktopCode();

if (desktop) {
  await import('./build.mjs');
  // Inside VS Code's own terminal this variable would make the executable act as Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  spawn(desktop, [`--extensionDevelopmentPath=${root}`, examples, firstFile], {
    env,
    detached: true,
    stdio: 'ignore',
  }).unref();
  console.log('VS Code is opening the examples.');
} else if (ensureCodeServer()) {
  await import('./package.mjs');
  const { address, password } = await serveExamples(join(root, 'out', 'code-server'));
  console.log(`\nOpen this address in a browser, and then kodable/meadow.kdbl:\n\n  ${address}\n`);
  console.log(`Password: ${password}\nPress Ctrl+C to stop.`);
} else {
  console.error(`No editor was found. Install one of these, then run "npm start" again:
  - VS Code, from https://code.visualstudio.com, with "code" on your PATH or its executable in KODABLE_VSCODE
  - code-server, which serves VS Code to a browser
  - micromamba, with which this command installs code-server itself
The command line needs none of them: node dist/cli.js --help`);
  process.exitCode = 1;
}
