import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { boardRows, type Level, replay } from '../../engine/sokoban';

const LEVEL_FILE = 'level.sok';
const FLAGS: Record<string, readonly string[]> = {
  yass: ['-maxtime', '100000', '-memory', '384', '-prompt', 'no'],
  festival: ['-out_dir', '.'],
};

/** Another solver, which gives its pushes on a level, or null if it has no winning moves in time. */
export interface Peer {
  readonly name: string;
  pushesFor(level: Level, seconds: number): number | null;
}

export function peerAt(path: string): Peer {
  const name = Object.keys(FLAGS).find((known) => basename(path).toLowerCase().includes(known));
  if (!name) throw new Error(`--peer takes the path of YASS or Festival, and ${path} is named like neither.`);
  const pushesFor = (level: Level, seconds: number): number | null => {
    const cwd = mkdtempSync(join(tmpdir(), 'sokoban-peer-'));
    try {
      writeFileSync(join(cwd, LEVEL_FILE), `${boardRows(level).join('\n')}\n`);
      // The shell limits processor time, which is how ours is counted.
      const limited = `ulimit -c 0; ulimit -t ${Math.ceil(seconds)}; exec "$@"`;
      const command = [resolve(path), LEVEL_FILE, ...FLAGS[name]];
      const { status, error } = spawnSync('sh', ['-c', limited, 'sh', ...command], { cwd, stdio: 'ignore' });
      if (error || status === 126 || status === 127) throw new Error(`${path} could not be run.`);
      const written = readdirSync(cwd).filter((file) => file.endsWith('.sok'));
      const moves = written.flatMap((file) => readFileSync(join(cwd, file), 'utf8').match(/^[lurd]+$/gim) ?? []);
      const { outcome, game } = replay(level, moves.join(''));
      return outcome === 'won' ? game.pushes : null;
    } finally {
      rmSync(cwd, { recursive: true });
    }
  };
  return { name, pushesFor };
}
