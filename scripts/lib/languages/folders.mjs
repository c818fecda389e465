// A language is locales/LANGUAGE/sentences.json: each English sentence, and its translation.
import { parse } from 'jsonc-parser';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../paths.mjs';

export const LOCALES = join(root, 'locales');

export const fileOf = (language, folder = LOCALES) => join(folder, language, 'sentences.json');

function requireCode(language) {
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/.test(language))
    throw new Error(`"${language}" is not a language's code. Use one such as de, pt-BR or zh-Hant.`);
}

/** One that has no folder yet has no sentences. */
export function readLanguage(language, folder = LOCALES) {
  requireCode(language);
  const file = fileOf(language, folder);
  const text = existsSync(file) ? readFileSync(file, 'utf8').replace(/^\ufeff/, '') : '{}';
  if (text.includes('\ufffd')) throw new Error(`${file} is not saved as UTF-8. Save it again, and choose UTF-8.`);
  const errors = [];
  const sentences = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0 || sentences?.constructor !== Object) {
    const line = text.slice(0, errors[0]?.offset ?? 0).split('\n').length;
    throw new Error(`${file}:${line}: This can't be read. Look for a missing comma, or a " that needs a \\ before it.`);
  }
  const odd = Object.entries(sentences).find(([, translated]) => typeof translated !== 'string');
  if (odd) throw new Error(`${file}: The translation of "${odd[0]}" must be text in quotes.`);
  return { language, sentences };
}

export const languagesIn = (folder = LOCALES) =>
  (existsSync(folder) ? readdirSync(folder) : []).filter((name) => existsSync(fileOf(name, folder))).sort();

/** Writes the sentences in use, in their order, with an empty line between source files. The missing ones are empty. */
export function writeLanguage({ language, sentences }, uses, folder = LOCALES) {
  const firsts = uses.filter((use, index) => uses.findIndex(({ english }) => english === use.english) === index);
  const groupOf = (use) => use?.file.replace(/\.(map|kdbl)$/, '');
  const lines = firsts.map((use, index) => {
    const gap = index > 0 && groupOf(use) !== groupOf(firsts[index - 1]) ? '\n' : '';
    return `${gap}  ${JSON.stringify(use.english)}: ${JSON.stringify(sentences[use.english] ?? '')}`;
  });
  mkdirSync(join(folder, language), { recursive: true });
  writeFileSync(fileOf(language, folder), `{\n${lines.join(',\n')}\n}\n`);
}
