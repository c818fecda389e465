import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { startCodeServer } from './code-server.mjs';
import { root, vsix } from './paths.mjs';

/** Serves VS Code with the packaged extension, on the examples. It keeps its state in `home`. */
export async function serveExamples(home) {
  // Whoever reaches code-server gets a shell, so it has a password even on loopback.
  const password = randomBytes(9).toString('base64url');
  const server = await startCodeServer({ home, vsix, password });
  // An address that names a file to open would make VS Code forget every tab at each reload.
  return { address: server.addressOf(join(root, 'examples')), password, stop: server.stop };
}
