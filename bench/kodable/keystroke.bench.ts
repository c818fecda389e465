// The time from a keystroke to its problems, over real LSP to `kodable lsp --stdio`.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CancellationTokenSource,
  createMessageConnection,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import { type Direction, DIRECTIONS, neighbour, turn } from '../../engine/common/grid';
import { type GameMap, isGrass } from '../../engine/kodable/map/map';
import { printMap } from '../../engine/kodable/map/print';
import { printProgramLines } from '../../engine/kodable/program/print';
import { move } from '../../engine/kodable/program/program';
import { run } from '../../engine/kodable/run/run';
import { kodableCommands } from '../../protocol/kodable/commands';
import { median, percentile, printTable, printTarget, ROOT, rounded } from '../common/measure';
import { maze } from './maps';

const KEYSTROKES = 200;
const WARM_UPS = 20;
const PAUSE_MS = 10;

const server = spawn(process.execPath, [join(ROOT, 'dist', 'cli.js'), 'lsp', '--stdio'], {
  stdio: ['pipe', 'pipe', 'inherit'],
});
const connection = createMessageConnection(server.stdout, server.stdin);
let onProblems: (params: PublishDiagnosticsParams) => void = () => undefined;
connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => onProblems(params));

/** A program that follows the right-hand wall, and whose every instruction runs. */
function wander(map: GameMap, length: number): string {
  const instructions = [];
  let [ball, heading] = [map.start, DIRECTIONS[0] as Direction];
  while (instructions.length < length) {
    const ways = [1, 0, -1, 2].map((quarters) => turn(heading, quarters));
    heading = ways.find((way) => !isGrass(map, neighbour(map, ball, way))) ?? heading;
    instructions.push(move(heading));
    ball = run(map, { instructions, definition: null }).end;
  }
  const program = { instructions, definition: null };
  if (run(map, program).segments.length < length) throw new Error('The program ends early.');
  return printProgramLines(program).join('\n');
}

interface Scene {
  readonly name: string;
  readonly map: GameMap;
  readonly instructions: number;
  readonly typedIn: 'program' | 'map';
  readonly isSolving?: boolean;
  readonly targetMs: number;
}

/** Adds and removes a space at the top of a file, so that every keystroke brings a whole parse and a whole run. */
async function measure({ map, instructions, typedIn, isSolving }: Scene, folder: string): Promise<number[]> {
  const uris = { map: `file:///${folder}/a.map`, program: `file:///${folder}/a.kdbl` };
  const texts = { map: printMap(map), program: wander(map, instructions) };
  for (const file of ['map', 'program'] as const) {
    const textDocument = { uri: uris[file], languageId: '', version: 0, text: texts[file] };
    await connection.sendNotification('textDocument/didOpen', { textDocument });
  }
  const cancellation = new CancellationTokenSource();
  const command = { command: kodableCommands.insertShortest.name, arguments: [{ uri: uris.program }] };
  let hasSolveEnded = false;
  const solve = isSolving && connection.sendRequest('workspace/executeCommand', command, cancellation.token);
  if (solve) void solve.catch(() => undefined).then(() => (hasSolveEnded = true));
  await sleep(500);

  const times: number[] = [];
  for (let version = 1; version <= WARM_UPS + KEYSTROKES; version++) {
    const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 1 - (version % 2) } };
    const change = {
      textDocument: { uri: uris[typedIn], version },
      contentChanges: [{ range, text: ' '.repeat(version % 2) }],
    };
    const arrived = new Promise<void>((resolve) => {
      // After a key in the map, the wait is for the program's problems, which follow the map's.
      let isTypedFileChecked = false;
      onProblems = (params) => {
        isTypedFileChecked ||= params.uri === uris[typedIn] && params.version === version;
        if (isTypedFileChecked && params.uri === uris.program) resolve();
      };
    });
    const began = performance.now();
    await connection.sendNotification('textDocument/didChange', change);
    await arrived;
    if (version > WARM_UPS) times.push(performance.now() - began);
    await sleep(PAUSE_MS);
  }
  if (hasSolveEnded) throw new Error('The solve ended before the typing did.');
  cancellation.cancel();
  for (const uri of Object.values(uris))
    await connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
  return times;
}

async function main(): Promise<void> {
  connection.listen();
  await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});
  const settings = { kodable: { solver: { timeLimit: 600 } } };
  await connection.sendNotification('workspace/didChangeConfiguration', { settings });

  const classroom = { map: maze({ width: 29, height: 13, stars: 3, seed: 1 }), instructions: 20, targetMs: 16 };
  const large = { map: maze({ width: 301, height: 301, stars: 3, seed: 1 }), instructions: 1000, targetMs: 100 };
  const hard = { ...large, map: maze({ width: 301, height: 301, stars: 40, seed: 1 }), isSolving: true };
  const scenes: Scene[] = [
    { ...classroom, name: '29 × 13, 20 instructions', typedIn: 'program' },
    { ...classroom, name: '29 × 13, 20 instructions', typedIn: 'map' },
    { ...large, name: '301 × 301, 1,000 instructions', typedIn: 'program' },
    { ...large, name: '301 × 301, 1,000 instructions', typedIn: 'map' },
    { ...hard, name: '301 × 301, 1,000 instructions, during a solve', typedIn: 'program' },
  ];
  const results = [];
  for (const [index, scene] of scenes.entries())
    results.push({ ...scene, times: await measure(scene, `scene-${index}`) });

  printTable([
    ['scene', 'typed in', 'median ms', 'p95 ms'],
    ...results.map(({ name, typedIn, times }) => [
      name,
      typedIn,
      rounded(median(times)),
      rounded(percentile(times, 0.95)),
    ]),
  ]);
  for (const { name, typedIn, times, targetMs } of results) {
    const p95 = percentile(times, 0.95);
    printTarget(`${name}, typed in the ${typedIn}, p95 within ${targetMs} ms`, `${rounded(p95)} ms`, p95 <= targetMs);
  }
}

void main().finally(() => {
  connection.dispose();
  server.kill();
});
