// Finds all the English that a language can translate.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { courseSchema } from '../course-schema.mjs';
import { contributions } from '../manifest.mjs';
import { importSource, root } from '../paths.mjs';
import { mapPictureTexts, mapTexts } from './texts.mjs';

/** The first entry of every language's file. */
export const OWN_NAME = 'The name of this language, in this language';

const read = (file) => readFileSync(join(root, file), 'utf8');

/** Every text that `map` visits. */
function textsOf(map, value, file) {
  const found = [];
  map(value, (english) => void found.push({ english, file }));
  return found;
}

/** The calls of `t` in a file. `values` holds the names that one passes, and is null if they are not written out. */
export async function sentencesIn(file, text) {
  // It takes a second to load, and the build does not need it.
  const { default: ts } = await import('typescript');
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const namesIn = ({ properties }) =>
    properties?.every(({ name }) => name) ? properties.map(({ name }) => name.text) : null;
  const found = [];
  const visit = (node) => {
    const [first, second] = ts.isCallExpression(node) && node.expression.text === 't' ? node.arguments : [];
    if (first && ts.isStringLiteralLike(first)) {
      const line = source.getLineAndCharacterOfPosition(first.end).line + 1;
      found.push({ english: first.text, file, line, ...(second && { values: namesIn(second) }) });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}

async function sentencesInCode() {
  const layers = ['engine', 'art', 'app', 'panels', 'player', 'server', 'client', 'cli'];
  const files = layers.flatMap((layer) => globSync(`${layer}/**/*.{ts,tsx}`, { cwd: root }).sort());
  const calling = files.map((file) => [file, read(file)]).filter(([, text]) => /\bt\(/.test(text));
  return (await Promise.all(calling.map(([file, text]) => sentencesIn(file, text)))).flat();
}

/** The built-in course's title, its chapters', and each lesson's title and task. */
export async function lessonTexts() {
  const { parseMap, taskOf } = await importSource('engine/kodable/index.ts');
  const file = 'examples/lessons/course.json';
  const { title, chapters } = JSON.parse(read(file));
  const ofLesson = (name) => {
    const [map, program] = ['map', 'kdbl'].map((suffix) => `examples/lessons/${name}.${suffix}`);
    return [
      { english: parseMap(read(map)).map.title, file: map },
      { english: taskOf(read(program)), file: program },
    ];
  };
  const ofChapter = (chapter) => [{ english: chapter.title, file }, ...chapter.lessons.flatMap(ofLesson)];
  return [{ english: title, file }, ...chapters.flatMap(ofChapter)];
}

/** The walkthrough's pictures, by their paths. */
export const walkthroughPictures = () =>
  readdirSync(join(root, 'media', 'walkthrough')).map((name) => [
    `media/walkthrough/${name}`,
    read(`media/walkthrough/${name}`),
  ]);

/** Each use of a sentence, with its file, in the order of the source. */
export async function allEnglish() {
  return [
    { english: OWN_NAME, file: 'locales' },
    ...(await lessonTexts()),
    ...(await sentencesInCode()),
    ...contributions().flatMap(({ file, json, isTranslated }) => (isTranslated ? textsOf(mapTexts, json, file) : [])),
    ...walkthroughPictures().flatMap(([file, svg]) => textsOf(mapPictureTexts, svg, file)),
    ...textsOf(mapTexts, await courseSchema(), 'engine/kodable/course/schema.ts'),
  ];
}
