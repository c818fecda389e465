// Turns the folders in locales/ into what each host loads.
import { deflateSync, strToU8 } from 'fflate';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { courseSchema, SCHEMA_PATH } from '../course-schema.mjs';
import { manifestTexts } from '../manifest.mjs';
import { root } from '../paths.mjs';
import { faultsOf } from './check.mjs';
import { lessonTexts, OWN_NAME, walkthroughPictures } from './english.mjs';
import { fileOf, languagesIn, LOCALES, readLanguage } from './folders.mjs';
import { mapPictureTexts, mapTexts } from './texts.mjs';

const only = (table, keys) => Object.fromEntries(keys.filter((key) => table[key]).map((key) => [key, table[key]]));

/** The engine's `Translation`, with its name. A sentence with a fault is left out, so that its English shows. */
export function compiled({ language, sentences: all }, lessons, warn = console.warn) {
  const isSound = (english) => {
    const [fault] = faultsOf(english, all[english], language);
    if (fault) warn(`${fileOf(language)}: ${JSON.stringify(english)} stays English. ${fault}`);
    return !fault;
  };
  const sentences = only(
    all,
    Object.keys(all).filter((english) => all[english] && isSound(english)),
  );
  const name = sentences[OWN_NAME] ?? new Intl.DisplayNames(language, { type: 'language' }).of(language);
  return {
    language,
    name,
    sentences,
    lessons: only(
      sentences,
      lessons.map(({ english }) => english),
    ),
  };
}

export async function readTranslations(folder = LOCALES) {
  const languages = languagesIn(folder);
  const lessons = languages.length > 0 ? await lessonTexts() : [];
  return languages.map((language) => compiled(readLanguage(language, folder), lessons));
}

/** Writes dist/locales/, and beside package.json the files in which VS Code looks up the manifest's words. */
export async function writeTranslations(translations, folder = root) {
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  };
  for (const name of readdirSync(folder)) if (/^package\.nls\..*json$/.test(name)) rmSync(join(folder, name));
  const english = Object.fromEntries(manifestTexts().map((text) => [text, text]));
  write('package.nls.json', english);
  write(
    'dist/locales/index.json',
    translations.map(({ language }) => language),
  );
  for (const translation of translations) {
    const { language, sentences } = translation;
    const translate = (text) => sentences[text];
    const files = [
      [SCHEMA_PATH, mapTexts(await courseSchema(), translate)],
      ...walkthroughPictures().map(([path, svg]) => [path, mapPictureTexts(svg, translate)]),
    ];
    const manifest = { ...english, ...only(sentences, Object.keys(english)) };
    for (const [path, content] of files)
      write((manifest[path] = `./dist/locales/${language}/${basename(path)}`), content);
    write(`dist/locales/${language}.json`, translation);
    write(`package.nls.${language.toLowerCase()}.json`, manifest);
  }
}

const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi;

/** The `LanguagePack` of a player: only the sentences that its script says, with their English written once. */
export function languagePack(translations, script) {
  const plain = script.replace(ESCAPE, (_, long, short, letter) =>
    letter ? (letter === 'n' ? '\n' : letter) : String.fromCharCode(parseInt(long ?? short, 16)),
  );
  const keysOf = (part) => [...new Set(translations.flatMap((translation) => Object.keys(translation[part])))];
  const said = keysOf('sentences').filter((english) =>
    [...'"\'`'].some((quote) => plain.includes(quote + english + quote)),
  );
  const lessons = keysOf('lessons');
  const packed = (lists) => Buffer.from(deflateSync(strToU8(JSON.stringify(lists)), { level: 9 })).toString('base64');
  const textsOf = ({ sentences }) => [said, lessons].map((list) => list.map((english) => sentences[english] ?? ''));
  return JSON.stringify({
    english: packed([said, lessons]),
    languages: translations.map((each) => ({ language: each.language, name: each.name, texts: packed(textsOf(each)) })),
  });
}
