import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { onPath } from './programs.mjs';

export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'kodable');

/** Does nothing without micromamba, so callers look for what they need afterwards. */
export function installFromConda(prefix, what, ...options) {
  const micromamba = onPath('micromamba');
  if (!micromamba) return;
  console.log(`Installing ${what} from conda-forge into ${prefix}`);
  const args = ['create', '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...options, what];
  spawnSync(micromamba, args, { stdio: 'inherit' });
}
