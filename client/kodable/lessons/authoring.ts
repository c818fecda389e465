import { commands, Uri } from 'vscode';
import type { Host } from '../../../app/common/host';
import { shownPathOf, uriUnder } from '../../../app/common/uri';
import { addToCourse, newCourse, placesIn } from '../../../app/kodable/lessons/authoring';
import type { Lessons } from '../../../app/kodable/lessons/lessons';
import { t, tLesson } from '../../../engine/common/translation';
import { COURSE_FILE } from '../../../engine/kodable';
import { askToPick, askToType } from '../../common/ask';
import { showDocument } from '../../common/documents';
import { inform } from '../../common/notify';

export async function askNewCourse(host: Host, lessons: Lessons): Promise<void> {
  const title = await askToType({
    title: t('New course'),
    prompt: t('What is the course called?'),
    placeHolder: t('Loops'),
    validateInput: (text) => (text.trim() === '' ? t('Type a name for the course.') : null),
  });
  if (title === undefined) return;
  const folder = await newCourse(host, title);
  await lessons.start(folder);
  await commands.executeCommand('kodable.lessons.focus');
  await showDocument(Uri.parse(uriUnder(folder, COURSE_FILE)));
}

export async function askAddToCourse(host: Host, lessons: Lessons, uri: string): Promise<void> {
  const choices = (await lessons.coursesFor(uri)).flatMap((course) =>
    placesIn(course).map((place) => ({
      place,
      label: tLesson(place.chapterTitle ?? course.title),
      description: place.chapterTitle === null ? shownPathOf(course.folder) : tLesson(course.title),
    })),
  );
  if (choices.length === 0) throw new Error(t('There is no course to add it to. Run "Kodable: New course" first.'));
  const options = { title: t('Add to course'), placeHolder: t('Where should the lesson go?') };
  const choice = await askToPick(choices, options);
  if (choice) void inform(await addToCourse(host, uri, choice.place));
}
