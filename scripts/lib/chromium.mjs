import { chromium } from 'playwright-core';
import { findChromium } from './programs.mjs';

/** A headless Chromium that can reach nothing but this machine. */
export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install Chromium or Chrome, or set KODABLE_CHROMIUM to its executable.');
  return chromium.launch({
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
      '--no-proxy-server',
      // VS Code for the web gives each panel a name of its own under localhost.
      '--host-resolver-rules=MAP localhost 127.0.0.1, MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
