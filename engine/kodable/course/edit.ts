import { applyEdits, modify } from 'jsonc-parser/lib/esm/main.js';
import { lineEndingOf, replace, type TextEdit } from '../../common/text';
import type { CourseRules } from './rules';

/** Lists a lesson at the end of a chapter of a course.json, or of a new one, and leaves the rest as it is written. */
export function listLesson(text: string, chapter: number | 'new', id: string): TextEdit[] {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: lineEndingOf(text) };
  const edits =
    chapter === 'new'
      ? modify(text, ['chapters', -1], { lessons: [id] }, { formattingOptions })
      : modify(text, ['chapters', chapter, 'lessons', -1], id, { formattingOptions });
  return edits.map(({ offset, length, content }) => replace({ start: offset, end: offset + length }, content));
}

/** A copy in one variant must not be varied again, nor share its work in the player with the other copies. */
export function asHandout(text: string, { variants }: CourseRules): string {
  const changed = (before: string, key: string, value?: false): string =>
    applyEdits(before, modify(before, [key], value, {}));
  return changed(variants ? changed(text, 'variants', false) : text, 'id');
}
