import { createVSIX } from '@vscode/vsce';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, vsix } from './lib/paths.mjs';

await import('./build.mjs');

// The README is about the checkout, so the extension has a page of its own. VS Code shows no picture from a relative
// path there, and ours have no public address, so they go into the page itself.
const readmePath = 'dist/marketplace.md';
const embedded = (path) => `data:image/png;base64,${readFileSync(join(root, 'docs', path), 'base64')}`;
const page = readFileSync(join(root, 'docs', 'marketplace.md'), 'utf8');
writeFileSync(join(root, readmePath), page.replace(/images\/[\w-]+\.png/g, embedded));

await createVSIX({
  cwd: root,
  packagePath: vsix,
  dependencies: false,
  allowMissingRepository: true,
  readmePath,
  rewriteRelativeLinks: false,
});
