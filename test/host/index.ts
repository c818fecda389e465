import Mocha from 'mocha';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** VS Code calls this inside the extension host. */
export async function run() {
  const mocha = new Mocha({ timeout: 120_000, slow: 10_000, failZero: true, color: false });
  const files = readdirSync(__dirname, { recursive: true }) as string[];
  mocha.files = files
    .filter((file) => file.endsWith('.host.js'))
    .sort()
    .map((file) => join(__dirname, file));
  const stats = await new Promise<Mocha.Stats>((resolve) => {
    const runner = mocha.run((failures) => resolve({ ...runner.stats, failures }));
  });
  writeFileSync(join(__dirname, 'counts.json'), JSON.stringify(stats));
  if (stats.failures > 0) throw new Error(`${stats.failures} tests failed.`);
}
