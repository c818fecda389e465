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
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
