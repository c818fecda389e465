import { t } from '../../common/translation';
import { wordsFor } from '../mistakes/words';
import { pupilRowsOf } from './class-grid';
import { type Mark, type Marking, mostPoints, standingOf } from './mark';
import { resultLabel } from './tables';
import type { TestResult } from './test-results';

function outputOf(mark: Mark): string {
  const { file, message, mistake, boxes, par } = mark;
  const isOverPar = standingOf(mark) === 'won' && par !== null && boxes !== null && boxes > par.boxes;
  const lines = [
    `${resultLabel(mark)}: ${file}`,
    mark.isAttempted && message,
    mistake && wordsFor(mistake.code).name,
    isOverPar && t('It uses {boxes} boxes, and can be done in {par}.', { boxes, par: par.boxes }),
  ];
  return lines.filter(Boolean).join('\n');
}

/** A test for each lesson of each pupil, handed in or not. With no course, a test for each program. */
export function testsOf(marking: Marking): TestResult[] {
  const { marks, lessons, rules } = marking;
  const test = (pupil: string | null, name: string, mark: Mark | null, missing = ''): TestResult => {
    const standing = mark && standingOf(mark);
    const reached = standing === 'at-par' ? 'par' : standing === 'won' ? 'won' : null;
    const output = mark ? outputOf(mark) : missing;
    return { pupil, name, reached, score: mark?.points ?? 0, maxScore: mostPoints(rules), output };
  };
  if (lessons.length === 0) return marks.map((mark) => test(mark.pupil, mark.file, mark));

  const unplaced = marks.filter(({ lesson }) => lesson === null);
  return pupilRowsOf(marking).flatMap(({ pupil, cells }) => {
    const reasons = unplaced
      .filter((mark) => pupil.key === '' || mark.pupil === pupil.key)
      .map(({ file, message }) => `${file}: ${message}`);
    return lessons.map((lesson, column) => {
      const missing = [t('No program was found for {lesson}.', { lesson }), ...reasons].join('\n');
      return test(pupil.name === '' ? null : pupil.label, lesson, cells[column], missing);
    });
  });
}
