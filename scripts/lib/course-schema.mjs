import { toJsonSchema } from '@valibot/to-json-schema';
import { build } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';

/** The same keys, words and suggestions, with nothing that a file could fail. */
const suggesting = ({ type, description, properties, items, enum: choices }) => ({
  description,
  examples: choices ?? { boolean: [true, false], string: [''], array: [[]], object: [{}] }[type],
  properties:
    properties && Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, suggesting(value)])),
  items: items && suggesting(items),
});

/** Writes the editor's schema for course.json. Other programs use that name too, so only a key of ours turns checks on. */
export async function writeCourseSchema() {
  const entryPoints = [join(root, 'engine/kodable/course/schema.ts')];
  const [{ text }] = (await build({ entryPoints, bundle: true, format: 'esm', write: false })).outputFiles;
  const { COURSE, OWN_KEYS } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const { $schema, ...checking } = toJsonSchema(COURSE, { ignoreActions: ['finite'] });
  const isOurs = { type: 'object', anyOf: OWN_KEYS.map((key) => ({ required: [key] })) };
  mkdirSync(join(root, 'dist'), { recursive: true });
  const schema = { $schema, if: isOurs, then: checking, else: suggesting(checking) };
  writeFileSync(join(root, 'dist/course.schema.json'), JSON.stringify(schema));
}
