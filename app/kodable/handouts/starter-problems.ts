import { isError, type Problem } from '../../../engine/common/problem';
import { t } from '../../../engine/common/translation';
import { quoted } from '../../../engine/common/words';
import {
  type CourseRules,
  lessonResultOf,
  MAP_SUFFIX,
  namesAMap,
  parseProgram,
  variantWordProblems,
} from '../../../engine/kodable';
import type { FileReader } from '../../common/host';
import { fileNameOf } from '../../common/uri';
import { findMap } from '../find-map';
import { aboutText, type LessonTexts } from './read-lessons';

/** What makes a starter unfit to hand out. Its own mistakes are let through, since a bug hunt needs its bug. */
export const starterProblems = async (
  files: FileReader,
  lesson: LessonTexts,
  rules: CourseRules,
): Promise<Problem[]> => [
  ...(await codeProblems(files, lesson)),
  ...(rules.variants ? variantWordProblems(lesson.starter ?? '') : []),
];

async function codeProblems(files: FileReader, lesson: LessonTexts): Promise<Problem[]> {
  const text = lesson.starter ?? '';
  const program = parseProgram(text);
  if (!namesAMap(program)) return program.problems.filter(isError);
  if (program.load) {
    const loaded = await findMap(files, lesson.program, program);
    const isOwn =
      'file' in loaded && loaded.uri === lesson.map && !/[/\\]/.test(program.load.path.replace(/^\.[/\\]/, ''));
    if (!isOwn || !lesson.map.toLowerCase().endsWith(MAP_SUFFIX)) {
      const message = t('A lesson is played on its own map, {fileName}. Delete this load line.', {
        fileName: quoted(fileNameOf(lesson.map), 60),
      });
      return [aboutText('error', 'starter-loads', message, program.load.pathSpan)];
    }
  }
  if (lessonResultOf(lesson.id, lesson.mapText, text).outcome === 'won') {
    const message = t('This starter wins already, so pupils get the answer. Take some of its moves out.');
    return [aboutText('warning', 'starter-wins', message, program.instructions.at(0)?.span)];
  }
  return [];
}
