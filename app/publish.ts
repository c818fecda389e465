import { MAX_FILE_BYTES } from '../engine/common/limits';
import { hasErrors } from '../engine/common/problem';
import { readProblem } from '../engine/common/read-failure';
import { t } from '../engine/common/translation';
import { quoted } from '../engine/common/words';
import { parseMap, withSuffix } from '../engine/kodable';
import { parseCollection } from '../engine/sokoban';
import { textAt } from './common/files';
import { isTranslated } from './common/languages';
import type { Bundle, Publication } from './common/publication';
import { type Draft, earlierEdition, type FileProblems, packed } from './common/publishing';
import { fileNameOf, uriUnder } from './common/uri';
import { aboutFile } from './kodable/handouts/read-lessons';
import { draftCourse, draftLesson, type Sources } from './kodable/publish';
import { draftCollection } from './sokoban/publish';

/** What publishing needs from a host. */
export interface Press extends Sources {
  /** The folder of the built players. */
  readonly players: string;
  /** Null if nothing is there. It throws if what is there cannot be read. */
  readonly readBytes: (uri: string) => Promise<Uint8Array | null>;
  /** Writes a whole file or nothing. */
  readonly writeBytes: (uri: string, bytes: Uint8Array) => Promise<void>;
}

export interface Order {
  /** A course's folder, a map or a Sokoban collection. */
  readonly source: string;
  readonly output: string;
  readonly isScorm: boolean;
  /** The one that the page opens in. Without it, the page follows the browser. */
  readonly language?: string;
}

export interface Published {
  readonly publication: Publication;
  readonly count: number;
  readonly bytes: number;
  /** A sentence for the teacher. */
  readonly summary: string;
}

/** `published` is null, and nothing is written, if any of the problems is an error. */
export async function publish(
  press: Press,
  { source, output, isScorm, language }: Order,
): Promise<{ published: Published | null; found: readonly FileProblems[] }> {
  const name = fileNameOf(output);
  if (!(isScorm ? /\.zip$/i : /\.html?$/i).test(name)) {
    const better = quoted(withSuffix(name, isScorm ? '.zip' : '.html'), 60);
    const message = isScorm
      ? t('A SCORM package is a zip. Name it {better}.', { better })
      : t('A web page is an HTML file. Name it {better}.', { better });
    return { published: null, found: [aboutFile(output, 'error', 'wrong-suffix', message)] };
  }

  const { publication: plain, count, found } = await draftOf(press, source);
  if (!plain || found.some(({ problems }) => hasErrors(problems))) return { published: null, found };
  const publication = {
    ...plain,
    ...(isScorm && { isScorm }),
    ...(language && isTranslated(plain.kind) && { language }),
  };
  if (JSON.stringify(publication).replaceAll('<', '\\u003c').length > MAX_FILE_BYTES / 2) {
    const message = t('This is over the limit of 8 MB for one page. Publish it in smaller parts.');
    return { published: null, found: [aboutFile(source, 'error', 'file-too-large', message)] };
  }

  const old = await press.readBytes(output).catch(() => undefined);
  const earlier = old?.length ? earlierEdition(old, isScorm) : old && { id: null };
  if (old !== null && !earlier) {
    const message = t("This file is not one that Kodable published, so it won't be replaced. Choose another name.");
    return { published: null, found: [aboutFile(output, 'error', 'file-exists', message)] };
  }
  const bytes = packed(await bundleOf(press, publication.kind), publication);
  await press.writeBytes(output, bytes);

  const holds =
    publication.kind === 'sokoban'
      ? t('{name} holds {levels, plural, one {# level} other {# levels}}.', { name, levels: count })
      : t('{name} holds {lessons, plural, one {# lesson} other {# lessons}}.', { name, lessons: count });
  const advice = isScorm
    ? t('Add it to your learning platform as a SCORM package.')
    : t('Put it on any website, or hand it out.');
  const published = { publication, count, bytes: bytes.length, summary: `${holds} ${advice}` };
  if (!earlier?.id || earlier.id === publication.id) return { published, found };
  const isCourse = (await press.files.list(source)) !== null;
  const message = isCourse
    ? t(
        "Work done on the page that this replaces won't show in it. If it should, add {line} to course.json, and publish again.",
        { line: `"id": ${JSON.stringify(earlier.id)}` },
      )
    : t(
        "Work done on the page that this replaces won't show in it. If it should, put its name and title back, and publish again.",
      );
  return { published, found: [...found, aboutFile(output, 'warning', 'other-id', message)] };
}

async function draftOf(sources: Sources, uri: string): Promise<Draft> {
  const content = await sources.files.read(uri);
  if ('text' in content)
    return isCollection(fileNameOf(uri), content.text) ? draftCollection(uri, content.text) : draftLesson(sources, uri);
  if (content.failure === 'folder') return draftCourse(sources, uri);
  return { publication: null, count: 0, found: [{ uri, text: '', problems: [readProblem(content.failure)] }] };
}

/** Maps and collections both come as .txt too. */
const isCollection = (name: string, text: string): boolean =>
  /\.(sok|xsb|slc)$/i.test(name) ||
  (!/\.(map|kdbl)$/i.test(name) && !parseMap(text).map && parseCollection(text).levels.some(({ level }) => level));

async function bundleOf({ files, players }: Press, kind: Publication['kind']): Promise<Bundle> {
  const [script, style, languages] = await Promise.all(
    ['js', 'css', 'json'].map((end) => textAt(files, uriUnder(players, `${kind}.${end}`))),
  );
  if (script === null || style === null) throw new Error(t('A part of Kodable is missing. Install it again.'));
  return { script, style, ...(languages !== null && { languages }) };
}
