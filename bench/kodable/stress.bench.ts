// The language server under a large workspace and a long day of typing.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Random } from '../../engine/common/random';
import { printMap } from '../../engine/kodable/map/print';
import { type LanguageServer, withLanguageServer } from '../common/language-server';
import { median, printTable, printTarget, rounded } from '../common/measure';
import { maze } from './maps';

const PROGRAMS = 2000;
const MAPS = 50;
const EDITS = 20_000;
/** Enough for the compiler to settle, since compiled code is on the heap too. */
const WARM_UPS = 3000;
const WORDS = ['Left', 'Right', 'Up', 'Down', 'Rigth', 'Cond{p}{Up}', 'Loop{2}{Right,Down}', 'Loop{7}{Up', '// note\n'];

const folder = mkdtempSync(join(tmpdir(), 'kodable-bench-'));
const uriOf = (name: string): string => pathToFileURL(join(folder, name)).href;
const random = new Random(1);
let version = 0;

/** Each edit is a new program, followed by the requests that an editor makes after one. */
async function type({ connection, problems }: LanguageServer, uri: string, edits: number): Promise<number[]> {
  const times: number[] = [];
  const position = { line: 1, character: 1 };
  while (times.length < edits) {
    const text = `load "0.map"\n${Array.from({ length: 1 + random.below(12) }, () => random.pick(WORDS)).join(' ')}`;
    const textDocument = { uri, version: ++version };
    const began = performance.now();
    const checked = problems((params) => params.uri === uri && params.version === version);
    await connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
    await checked;
    times.push(performance.now() - began);
    const params = { textDocument, position, range: { start: position, end: position }, context: { diagnostics: [] } };
    await connection.sendRequest(
      `textDocument/${random.pick(['hover', 'completion', 'codeAction', 'codeLens'])}`,
      params,
    );
  }
  return times;
}

async function main(server: LanguageServer): Promise<void> {
  for (let seed = 0; seed < MAPS; seed++) {
    writeFileSync(join(folder, `${seed}.map`), printMap(maze({ width: 29, height: 13, stars: 3, seed })));
  }
  const typed = uriOf('typed.kdbl');
  await server.open(typed, '');
  await type(server, typed, WARM_UPS);
  const before = await server.heap();
  const alone = median(await type(server, typed, EDITS));
  const after = await server.heap();

  const uris = Array.from({ length: PROGRAMS }, (_, index) => uriOf(`${index}.kdbl`));
  const unchecked = new Set(uris);
  const began = performance.now();
  const allChecked = server.problems(({ uri }) => unchecked.delete(uri) && unchecked.size === 0);
  for (const [index, uri] of uris.entries()) await server.open(uri, `load "${index % MAPS}.map" Right Down Left`);
  await allChecked;
  const opening = performance.now() - began;
  await sleep(2000);
  const crowded = median(await type(server, typed, 1000));
  const whileOpen = await server.heap();
  for (const uri of uris) await server.close(uri);
  await sleep(2000);
  const closed = await server.heap();

  const megabytes = (bytes: number): number => rounded(bytes / 2 ** 20);
  printTable([
    ['moment', 'heap MB', 'to the first', 'median keystroke ms'],
    [`after ${WARM_UPS} edits`, megabytes(before), 1, null],
    [`after ${EDITS} more`, megabytes(after), rounded(after / before), rounded(alone)],
    [
      `with ${PROGRAMS} programs open (all checked in ${rounded(opening)} ms)`,
      megabytes(whileOpen),
      rounded(whileOpen / before),
      rounded(crowded),
    ],
    ['after closing them', megabytes(closed), rounded(closed / before), null],
  ]);
  printTarget(`heap within 10% after ${EDITS} edits`, `${rounded((after / before - 1) * 100)}%`, after <= before * 1.1);
}

void withLanguageServer(main).finally(() => rmSync(folder, { recursive: true }));
