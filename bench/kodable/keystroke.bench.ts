// The time from a keystroke to its problems, over real LSP to `kodable lsp --stdio`.
import { setTimeout as sleep } from 'node:timers/promises';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { type Direction, DIRECTIONS, neighbour, turn } from '../../engine/common/grid';
import { type GameMap, isGrass } from '../../engine/kodable/map/map';
import { printMap } from '../../engine/kodable/map/print';
import { printProgramLines } from '../../engine/kodable/program/print';
import { move } from '../../engine/kodable/program/program';
import { run } from '../../engine/kodable/run/run';
import { kodableCommands } from '../../server/kodable/messages';
import { type LanguageServer, withLanguageServer } from '../common/language-server';
import { median, percentile, printTable, printTarget, rounded } from '../common/measure';
import { maze } from './maps';

const KEYSTROKES = 200;
const WARM_UPS = 20;
const PAUSE_MS = 10;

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
async function measure(
  server: LanguageServer,
  { map, instructions, typedIn, isSolving }: Scene,
  folder: string,
): Promise<number[]> {
  const { connection } = server;
  const uris = { map: `file:///${folder}/a.map`, program: `file:///${folder}/a.kdbl` };
  await server.open(uris.map, printMap(map));
  await server.open(uris.program, wander(map, instructions));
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
    // After a key in the map, the wait is for the program's problems, which follow the map's.
    let isTypedFileChecked = false;
    const arrived = server.problems((params) => {
      isTypedFileChecked ||= params.uri === uris[typedIn] && params.version === version;
      return isTypedFileChecked && params.uri === uris.program;
    });
    const began = performance.now();
    await connection.sendNotification('textDocument/didChange', change);
    await arrived;
    if (version > WARM_UPS) times.push(performance.now() - began);
    await sleep(PAUSE_MS);
  }
  if (hasSolveEnded) throw new Error('The solve ended before the typing did.');
  cancellation.cancel();
  for (const uri of Object.values(uris)) await server.close(uri);
  return times;
}

async function main(server: LanguageServer): Promise<void> {
  const settings = { kodable: { solver: { timeLimit: 600 } } };
  await server.connection.sendNotification('workspace/didChangeConfiguration', { settings });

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
    results.push({ ...scene, times: await measure(server, scene, `scene-${index}`) });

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

void withLanguageServer(main);
