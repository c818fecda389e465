import type { Uri } from 'vscode';
import { lessonsAfter } from '../../../engine/kodable/lessons';
import { lessonAt, programIn, readLesson } from './files';

/** The lesson to offer after a win, passing over any whose files are gone. Null after the last, or for another file. */
export async function nextLesson(programUri: Uri): Promise<{ uri: Uri; title: string } | null> {
  const place = lessonAt(programUri);
  if (!place) return null;
  for (const lesson of lessonsAfter(place.lesson)) {
    const { standing, isMissing } = await readLesson(place.folder, lesson);
    if (!isMissing) return { uri: programIn(place.folder, lesson), title: standing.title };
  }
  return null;
}
