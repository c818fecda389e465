import { join } from 'node:path';
import type { JobRunner } from '../../app/common/jobs';
import { relativePath } from '../../app/common/uri';
import { mapsTooDeep } from '../../app/kodable/handouts/read-lessons';
import { starterProblems } from '../../app/kodable/handouts/starter-problems';
import { type Course, type Lesson, readCourse } from '../../app/kodable/lessons';
import { winnability } from '../../app/kodable/lessons/winnability';
import { isError, type Problem } from '../../engine/common/problem';
import { readProblem } from '../../engine/common/read-failure';
import { t, tLesson } from '../../engine/common/translation';
import { printable } from '../../engine/common/words';
import { COURSE_FILE, parseMap } from '../../engine/kodable';
import { disk } from '../../server/node/disk';
import { uriOfPath } from '../common/files';
import { locateFound } from '../common/found';
import { Exit, type Report, stopped } from '../common/report';
import { runSlowly } from '../common/run-job';
import { badFile, BadInput, locate, type LocatedProblem } from '../common/source';

const STATUSES = {
  winnable: Exit.yes,
  undecided: Exit.noAnswer,
  'over-limit': Exit.no,
  unsolvable: Exit.no,
  missing: Exit.no,
  'broken-map': Exit.badInput,
} as const;
type Verdict = keyof typeof STATUSES;

const explainVerdict = ({ lesson, verdict }: LessonCheck): string | null =>
  ({
    winnable: null,
    undecided: t('{lesson}: no win within its limit was found in time.', { lesson }),
    'over-limit': t("{lesson}: can't be won within its limit.", { lesson }),
    unsolvable: t("{lesson}: can't be won.", { lesson }),
    missing: t('{lesson}: its map is missing.', { lesson }),
    'broken-map': t("{lesson}: its map can't be read.", { lesson }),
  })[verdict];

const WORST_FIRST = [Exit.badInput, Exit.no, Exit.noAnswer];

interface LessonCheck {
  readonly lesson: string;
  readonly verdict: Verdict;
  readonly problems: readonly LocatedProblem[];
}

export async function checkCourse(folder: string): Promise<Report> {
  const course = await readCourse(disk, uriOfPath(folder));
  const { title, lessons, file } = course;
  const tooDeep = locateFound(await mapsTooDeep(disk, course), [folder]);
  if (lessons.length === 0 && course.problems.length === 0) {
    const message = t('This folder has no lessons. Put a .map file in it, or name another folder.');
    throw new BadInput([...badFile(folder, 'no-lessons', message).problems, ...tooDeep]);
  }
  const checks = await runSlowly(t('Checking the lessons.'), async ({ signal, report }, jobs) => {
    const done: LessonCheck[] = [];
    for (const lesson of lessons) {
      report(
        t('Checked {count} of {lessons, plural, one {# lesson} other {# lessons}}.', {
          count: done.length,
          lessons: lessons.length,
        }),
        done.length / lessons.length,
      );
      done.push(await checkLesson(folder, course, lesson, { run: (type, input) => jobs.run(type, input, { signal }) }));
    }
    return done;
  });
  if (!checks) return stopped({ solvable: null, problems: [] });

  const ofCourse = locate({ file: join(folder, COURSE_FILE), text: file?.text ?? '' }, course.problems);
  const problems = [...ofCourse, ...tooDeep, ...checks.flatMap((check) => check.problems)];
  const isMisread = lessons.length === 0 || ofCourse.some((it) => isError(it) && it.code !== 'lesson-missing');
  const statuses: Exit[] = [isMisread ? Exit.badInput : Exit.yes, ...checks.map((it) => STATUSES[it.verdict])];
  const status = WORST_FIRST.find((each) => statuses.includes(each)) ?? Exit.yes;
  const failed = checks.flatMap((check) => explainVerdict(check) ?? []);
  return {
    status,
    json: {
      solvable: status === Exit.yes ? true : status === Exit.no ? false : null,
      title,
      lessons: checks.map(({ lesson, verdict }) => ({ lesson, verdict })),
      problems,
    },
    lines: [
      ...failed,
      t('{title}: {count} of {lessons, plural, one {# lesson} other {# lessons}} can be won.', {
        title: tLesson(title),
        count: checks.length - failed.length,
        lessons: checks.length,
      }),
    ].map(printable),
    problems,
  };
}

async function checkLesson(folder: string, course: Course, lesson: Lesson, jobs: JobRunner): Promise<LessonCheck> {
  const located = (uri: string, text: string, problems: readonly Problem[]): LocatedProblem[] =>
    locate({ file: join(folder, relativePath(course.folder, uri)), text }, problems);
  const [map, starter] = await Promise.all([disk.read(lesson.map), disk.read(lesson.program)]);
  if ('failure' in map) {
    if (map.failure === 'missing') return { lesson: lesson.id, verdict: 'missing', problems: [] };
    return { lesson: lesson.id, verdict: 'broken-map', problems: located(lesson.map, '', [readProblem(map.failure)]) };
  }
  const parsed = parseMap(map.text);
  const [verdict, found] = await winnability(parsed, map.text, jobs);
  const problems = located(lesson.map, map.text, [...parsed.problems, ...found]);
  if ('text' in starter) {
    const unfit = await starterProblems(disk, { ...lesson, mapText: map.text, starter: starter.text }, course.rules);
    // They do not stop the lesson from being won.
    const warnings = unfit.map((problem): Problem => ({ ...problem, severity: 'warning' }));
    problems.push(...located(lesson.program, starter.text, warnings));
  }
  return { lesson: lesson.id, verdict, problems };
}
