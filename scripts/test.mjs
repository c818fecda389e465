// Usage: npm test [-- PART…]. With parts, only the test files whose path contains one of them run.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join, sep } from 'node:path';
import { ensureCodeServer } from './lib/code-server.mjs';
import { root } from './lib/paths.mjs';
import { findChromium } from './lib/programs.mjs';

/** Lanes run side by side, since a test in an editor mostly waits. A kind of test is named by its files' ending. */
const LANES = [['test', 'install'], ['host', 'page'], ['ui']];

const hasBrowserEditor = () => findChromium() && ensureCodeServer();
const KINDS = {
  test: { title: 'the tests in Node' },
  install: { title: 'the tests of installing' },
  page: { title: 'the tests of the panels', needs: 'Chromium', canRun: findChromium },
  host: { title: 'the extension-host tests', needs: 'VS Code, or Chromium with code-server' },
  ui: {
    title: 'the tests of the packaged extension',
    needs: 'Chromium, and code-server or micromamba',
    canRun: hasBrowserEditor,
  },
};

const parts = process.argv.slice(2);
const chosen = readdirSync(join(root, 'test'), { recursive: true })
  .map((file) => `test/${file.replaceAll(sep, '/')}`)
  .filter((file) => parts.length === 0 || parts.some((part) => file.includes(part)))
  // Installing from git fetches and builds everything again, so it waits for CI or for `npm test -- install`.
  .filter((file) => !file.endsWith('.install.ts') || process.env.CI || parts.length > 0)
  .sort();
const filesOf = (kind) => chosen.filter((file) => file.endsWith(`.${kind}.ts`)).map((file) => join(root, file));

const wanted = Object.keys(KINDS).filter((kind) => filesOf(kind).length > 0);
const skipped = wanted.filter((kind) => KINDS[kind].canRun && !KINDS[kind].canRun());
const running = wanted.filter((kind) => !skipped.includes(kind));
const counts = [];

/** Runs one kind in a process of its own. Beside others, its output is printed in one piece when it ends. */
async function run(kind) {
  const { title } = KINDS[kind];
  const started = Date.now();
  const child = fork(join(root, 'scripts', 'lib', 'run-tests.mjs'), [kind, ...filesOf(kind)], {
    silent: running.length > 1,
  });
  // The editor's lane is the longest, so the others take what it leaves.
  if (kind !== 'ui' && running.includes('ui')) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const stop = () => child.kill();
  process.once('exit', stop);
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const own = [];
  child.on('message', (sent) => own.push(...sent));
  const [code, signal] = await once(child, 'close');
  process.off('exit', stop);

  if (own[0] === 'skipped') return void skipped.push(kind);
  const hasCrashed = code !== 0 || own.length === 0;
  if (hasCrashed) own.push({ failures: 1 });
  counts.push(...own);
  const ending = hasCrashed ? `CRASHED (${signal ?? `exit code ${code}`})` : summary(own);
  console.log(`${Buffer.concat(output)}\n== ${title}, ${Math.round((Date.now() - started) / 1000)} s: ${ending}`);
}

const sum = (some, key) => some.reduce((total, count) => total + (count[key] ?? 0), 0);

function summary(some) {
  const pending = sum(some, 'pending');
  return `${sum(some, 'passes')} passed, ${sum(some, 'failures')} failed${pending > 0 ? `, ${pending} skipped` : ''}`;
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));
await import(running.includes('ui') || running.includes('install') ? './package.mjs' : './build.mjs');
if (running.length > 1)
  console.log(`Running ${new Intl.ListFormat('en').format(running.map((kind) => KINDS[kind].title))}.`);
await Promise.all(
  LANES.map(async (lane) => {
    for (const kind of lane) if (running.includes(kind)) await run(kind);
  }),
);

for (const { title, needs } of skipped.map((kind) => KINDS[kind]))
  console.error(`\n${'!'.repeat(100)}\nSKIPPED: ${title}, which need ${needs}.\n${'!'.repeat(100)}`);
if (process.env.CI) counts.push({ failures: skipped.length });
console.log(`\n${summary(counts)}`);
process.exitCode = sum(counts, 'failures') > 0 || sum(counts, 'passes') === 0 ? 1 : 0;
