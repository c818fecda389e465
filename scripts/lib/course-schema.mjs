import { toJsonSchema } from '@valibot/to-json-schema';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSource, root } from './paths.mjs';

/** The same keys, words and suggestions, with nothing that a file could fail. */
const suggesting = ({ type, description, properties, items, enum: choices }) => ({
  description,
  examples: choices ?? { boolean: [true, false], string: [''], array: [[]], object: [{}] }[type],
  properties:
    properties && Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, suggesting(value)])),
  items: items && suggesting(items),
});

export const SCHEMA_PATH = './dist/course.schema.json';

/** The editor's schema for course.json. Other programs use that name too, so only a key of ours turns checks on. */
export async function courseSchema() {
  const { COURSE, OWN_KEYS } = await importSource('engine/kodable/course/schema.ts');
  const { $schema, ...checking } = toJsonSchema(COURSE, { ignoreActions: ['finite'] });
  const isOurs = { type: 'object', anyOf: OWN_KEYS.map((key) => ({ required: [key] })) };
  return { $schema, if: isOurs, then: checking, else: suggesting(checking) };
}

export async function writeCourseSchema() {
  mkdirSync(join(root, 'dist'), { recursive: true });
  writeFileSync(join(root, SCHEMA_PATH), JSON.stringify(await courseSchema()));
}
