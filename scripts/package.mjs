import { createVSIX } from '@vscode/vsce';
import { root, vsix } from './lib/paths.mjs';

await import('./build.mjs');
await createVSIX({
  cwd: root,
  packagePath: vsix,
  dependencies: false,
  allowMissingRepository: true,
  // The README is about the checkout, and its relative links would be dead on the extension's page.
  readmePath: 'docs/marketplace.md',
});
