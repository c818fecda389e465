import { ThemeColor, ThemeIcon, type TreeItem, TreeItemCollapsibleState, Uri } from 'vscode';
import type { Course } from '../../../app/kodable/lessons/course';
import { programIn } from '../../../app/kodable/lessons/files';
import { lookOf } from '../../../app/kodable/lessons/look';
import { type Chapter, CHAPTERS, LESSONS } from '../../../engine/kodable';

const chapterNamed = (row: string): Chapter | undefined => CHAPTERS.find(({ title }) => title === row);

export const wonText = (course: Course | null, lessons: readonly string[]): string =>
  `${lessons.filter((lesson) => course?.isWon(lesson)).length} of ${lessons.length} won`;

/** The side bar's rows. A row is a chapter's title or a lesson's name. With no course, there are none. */
export class LessonTree {
  constructor(private readonly findCourse: () => Promise<Course | null>) {}

  async childrenOf(row?: string): Promise<string[]> {
    if (row !== undefined) return [...(chapterNamed(row)?.lessons ?? [])];
    return (await this.findCourse()) ? CHAPTERS.map(({ title }) => title) : [];
  }

  parentOf(row: string): string | undefined {
    return CHAPTERS.find(({ lessons }) => lessons.includes(row))?.title;
  }

  async itemOf(row: string): Promise<TreeItem> {
    const course = await this.findCourse();
    const chapter = chapterNamed(row);
    if (chapter) {
      const description = wonText(course, chapter.lessons);
      return { id: row, label: row, description, collapsibleState: TreeItemCollapsibleState.Expanded };
    }
    const progress = course?.of(row);
    if (!course || !progress) return { id: row, label: row };
    const { icon, colour, description, sentence } = lookOf(progress);
    const label = `${LESSONS.indexOf(row) + 1}. ${progress.result.title}`;
    return {
      id: row,
      label,
      description,
      tooltip: sentence,
      accessibilityInformation: { label: `${label}. ${sentence}` },
      iconPath: new ThemeIcon(icon, colour === undefined ? undefined : new ThemeColor(colour)),
      command: {
        command: 'kodable.openLesson',
        title: 'Open lesson',
        arguments: [Uri.parse(programIn(course.folder, row))],
      },
    };
  }
}
