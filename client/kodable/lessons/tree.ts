import { ThemeColor, ThemeIcon, type TreeItem, TreeItemCollapsibleState, Uri } from 'vscode';
import { type Chapter, type CourseProgress, type Lesson, lookOf } from '../../../app/kodable/lessons';
import { t, tLesson } from '../../../engine/common/translation';

export const wonText = (progress: CourseProgress, lessons: readonly Lesson[]): string =>
  t('{won} of {all} won', { won: lessons.filter(({ id }) => progress.isWon(id)).length, all: lessons.length });

/** No lesson's id starts with a slash. */
const rowOf = ({ lessons }: Chapter): string => `/${lessons[0].id}`;
const idsIn = ({ lessons }: Chapter): string[] => lessons.map(({ id }) => id);

/** The side bar's rows: chapters, and lessons by their ids. With no course, there are none. */
export class LessonTree {
  constructor(private readonly findCourse: () => Promise<CourseProgress | null>) {}

  async childrenOf(row?: string): Promise<string[]> {
    const chapters = (await this.findCourse())?.course.chapters ?? [];
    if (row !== undefined) return chapters.filter((chapter) => rowOf(chapter) === row).flatMap(idsIn);
    return chapters.flatMap((chapter) => (chapter.title === null ? idsIn(chapter) : rowOf(chapter)));
  }

  async parentOf(row: string): Promise<string | undefined> {
    const chapter = (await this.findCourse())?.course.chapters.find((other) => idsIn(other).includes(row));
    return chapter?.title ? rowOf(chapter) : undefined;
  }

  async itemOf(row: string): Promise<TreeItem> {
    const progress = await this.findCourse();
    const chapter = progress?.course.chapters.find((other) => rowOf(other) === row);
    if (progress && chapter?.title) {
      const description = wonText(progress, chapter.lessons);
      return {
        id: row,
        label: tLesson(chapter.title),
        description,
        collapsibleState: TreeItemCollapsibleState.Expanded,
      };
    }
    const lessons = progress?.course.lessons ?? [];
    const index = lessons.findIndex(({ id }) => id === row);
    const standing = progress?.of(row);
    if (!standing || index < 0) return { id: row, label: row };
    const { icon, colour, description, sentence } = lookOf(standing, progress?.course.isBuiltIn);
    const label = `${index + 1}. ${standing.result.title}`;
    return {
      id: row,
      label,
      description,
      tooltip: sentence,
      accessibilityInformation: { label: `${label}. ${sentence}` },
      iconPath: new ThemeIcon(icon, colour === undefined ? undefined : new ThemeColor(colour)),
      command: {
        command: 'kodable.openLesson',
        title: t('Open lesson'),
        arguments: [Uri.parse(lessons[index].program)],
      },
    };
  }
}
