// Usage: npm run translate [-- LANGUAGE…] [--list]. Brings each language's file up to date with the English.
// A language that has no folder gets one. --list names the source file of each sentence that is still to translate.
import { relative } from 'node:path';
import { compare } from './lib/languages/check.mjs';
import { allEnglish } from './lib/languages/english.mjs';
import { fileOf, languagesIn, readLanguage, writeLanguage } from './lib/languages/folders.mjs';

const args = process.argv.slice(2);
const named = args.filter((arg) => arg !== '--list');

try {
  const translations = (named.length > 0 ? named : languagesIn()).map((language) => readLanguage(language));
  if (translations.length === 0) throw new Error('Name a language to start, as in: npm run translate -- de');
  const uses = await allEnglish();
  for (const translation of translations) {
    const { missing, unused, mismatched } = compare(translation, uses);
    writeLanguage(translation, uses);
    for (const english of args.includes('--list') ? missing : []) {
      const { file, line = 1 } = uses.find((use) => use.english === english);
      console.log(`${file}:${line}: ${JSON.stringify(english)}`);
    }
    // Its English may only have been reworded, so the translation is shown once more.
    for (const english of unused.filter((each) => translation.sentences[each]))
      console.log(`Dropped ${JSON.stringify(english)}: ${JSON.stringify(translation.sentences[english])}`);
    for (const { english, fault } of mismatched) console.log(`Correct ${JSON.stringify(english)}: ${fault}`);
    const counts = `${missing.length} to translate, ${mismatched.length} to correct, ${unused.length} dropped`;
    console.log(`${relative('.', fileOf(translation.language))}: ${counts}.`);
    if (mismatched.length > 0) process.exitCode = 1;
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
