import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lazy } from '../../app/common/timing';
import { languagePack, writeTranslations } from '../../scripts/lib/languages/build.mjs';
import { allEnglish, lessonTexts } from '../../scripts/lib/languages/english.mjs';
import { ROOT } from './cases';
import { folderWith } from './folder';

/** It borrows the code of Yiddish, which runs right to left and counts as English does. */
export const MADE_UP = 'yi';

const LETTERS = 'אבגדהוזחטיכלמנסעפצקרשתךםןף';

/** Each Latin letter becomes a Hebrew one, so any that is left on a screen did not pass through `t`. */
export const disguised = (text: string) =>
  text.replace(/\$\([\w~-]+\)|\(command:[\w.]+\)|[a-z]/gi, (found) =>
    found.length > 1 ? found : LETTERS[found.toLowerCase().charCodeAt(0) - 97],
  );

function disguisedMessage(message: string) {
  const literals = (parts) =>
    parts.flatMap((part) =>
      part.type === TYPE.literal
        ? part.location
        : Object.values(part.options ?? {}).flatMap(({ value }) => literals(value)),
    );
  return literals(parse(message, { ignoreTag: true, captureLocation: true })).reduce(
    (text, { start, end }) =>
      text.slice(0, start.offset) + disguised(text.slice(start.offset, end.offset)) + text.slice(end.offset),
    message,
  );
}

export const english = lazy(allEnglish);

export const madeUpLanguage = lazy(async () => {
  const tableOf = (uses) =>
    Object.fromEntries(
      uses.map((use) => [use.english, (use.values === undefined ? disguised : disguisedMessage)(use.english)]),
    );
  const uses = (await english()).toSorted((a, b) => Number('values' in a) - Number('values' in b));
  return {
    language: MADE_UP,
    name: disguised('Made up'),
    sentences: tableOf(uses),
    lessons: tableOf(await lessonTexts()),
  };
});

/** A copy of the built command line that has these languages and no others. */
export async function installedWith(translations: readonly object[]) {
  const folder = folderWith();
  for (const path of ['dist/cli.js', 'dist/worker.js', 'dist/player', 'examples/lessons'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  await writeTranslations(translations, folder);
  const player = join(folder, 'dist', 'player');
  writeFileSync(
    join(player, 'kodable.json'),
    languagePack(translations, readFileSync(join(player, 'kodable.js'), 'utf8')),
  );
  const cli = join(folder, 'dist', 'cli.js');
  const run = (cwd: string, args: string[], env = {}) =>
    spawnSync(process.execPath, [cli, ...args], { cwd, encoding: 'utf8', env: { ...process.env, ...env } });
  return { folder, cli, run };
}

/** What stays as it is in every language: names, and the words of programs and maps. */
const KEPT = /^(Kodable|kodable|Python|JavaScript|Left|Right|Up|Down|Loop|Cond|Function|with|load)$/;

/** The lines of a text that have an English word. `names` matches what the test itself brought, such as file names. */
export const englishIn = (text: string, names = /$^/g) => [
  ...new Set(
    text
      .split('\n')
      .filter((line) =>
        line
          .replace(names, '')
          .match(/[A-Za-z]{2,}/g)
          ?.some((word) => !KEPT.test(word)),
      )
      .map((line) => line.trim()),
  ),
];
