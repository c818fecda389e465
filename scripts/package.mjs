import { createVSIX } from '@vscode/vsce';
import { root, vsix } from './lib/paths.mjs';

await import('./build.mjs');
await createVSIX({
  cwd: root,
  packagePath: vsix,
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
