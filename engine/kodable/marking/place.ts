import { t } from '../../common/translation';
import { PROGRAM_SUFFIX } from '../pairing';
import { parseProgram } from '../program/parse';
import { earlierNames, nameOf, parentOf, platformFileOf, type Sender, stemOf } from './file-names';
import { folded, lessonMatcher, type LessonMatch, lessonOf } from './lessons';
import { kindOfFile, renamingAdvice } from './misnamed';
import { typedPrograms } from './typed-answer';

/** A file as it was handed in. */
export interface Arrival {
  /** With forward slashes. A zip counts as a folder, and a folder or zip that can't be read ends in a slash. */
  readonly file: string;
  /** Null if it can hold no program, and so was not read. */
  readonly content: { readonly text: string } | { readonly failure: string } | null;
}

/** A file, or one program of a typed answer, and what its name and text say of it. */
export interface Work {
  readonly file: string;
  readonly sender: Sender | null;
  /** "Ann" in `Ann - stairs.kdbl`. */
  readonly signature: string | null;
  /** `misnamed` is meant for a program, but not named like one. `other` has nothing to do with the marking. */
  readonly kind: 'program' | 'typed' | 'misnamed' | 'other';
  readonly text: string | null;
  readonly mapFile: string | null;
  /** Its name is not exactly its lesson's. */
  readonly isGuessed: boolean;
  /** Another lesson's map, which its `load` line names in vain. */
  readonly overruled: string | null;
  /** Why it can't be run. */
  readonly failure: string | null;
}

type MapMatch = Extract<LessonMatch, { mapFile: string }>;
type Placing = Pick<Work, 'signature' | 'mapFile' | 'isGuessed' | 'overruled' | 'failure'>;

const NOWHERE: Placing = { signature: null, mapFile: null, isGuessed: false, overruled: null, failure: null };
const DASH = / [-–] /g;
const LOAD = /^[ \t]*load\b[ \t(:]*(?:["“”„'‘]([^"“”\r\n]+?)["“”'’](?![a-z])|(\S+))/im;

function isProgram(text: string | null): boolean {
  const { isValid, instructions } = parseProgram(text ?? '');
  return isValid && instructions.length > 0;
}

/** Spelt out, since spreading objects is slow for a large class. */
function workOf(
  file: string,
  sender: Sender | null,
  kind: Work['kind'],
  text: string | null,
  placing: Placing,
  failure = placing.failure,
): Work {
  const { signature, mapFile, isGuessed, overruled } = placing;
  return { file, sender, kind, text, signature, mapFile, isGuessed, overruled, failure };
}

/** Finds each file's lesson. `mapFiles` is null if programs are not paired with the teacher's maps by name. */
export function placeWork(arrivals: readonly Arrival[], mapFiles: readonly string[] | null): Work[] {
  const match = lessonMatcher(mapFiles ?? []);
  const names = new Set(mapFiles?.map((file) => folded(stemOf(file))));
  const isLesson = (name: string): boolean => names.has(folded(name));
  const lessonIn = (name: string): string | undefined => earlierNames(name).find(isLesson);
  const present = new Set(arrivals.flatMap(({ file }) => [folded(file), folded(parentOf(file))]));
  function placing(found: LessonMatch, loaded: MapMatch | null, signature: string | null, isGuessed: boolean): Placing {
    if ('failure' in found) return { ...NOWHERE, signature, failure: found.failure };
    const overruled = loaded && loaded.mapFile !== found.mapFile ? loaded.mapFile : null;
    return { signature, mapFile: found.mapFile, isGuessed, overruled, failure: null };
  }

  function byLoad(text: string | null): MapMatch | null {
    const [, inQuotes, bare] = (LOAD.exec(text ?? '') ?? []) as (string | undefined)[];
    const path = (inQuotes ?? bare)?.replaceAll('\\', '/').replace(/\.(map|txt)$/i, '');
    const found = path && isLesson(nameOf(path)) ? match(path + PROGRAM_SUFFIX) : null;
    return found && 'mapFile' in found ? found : null;
  }

  /** `Ann - stairs`, or `stairs - Ann`. */
  function signed(stem: string): { signature: string | null; lesson?: string } {
    const splits = [...stem.matchAll(DASH)].map(({ index }) => [stem.slice(0, index), stem.slice(index + 3)]);
    const both = [...splits, ...splits.map((halves) => halves.toReversed())];
    const [name, rest] = both.find(([, half]) => lessonIn(half) !== undefined) ?? splits.at(0) ?? [];
    const signature = splits.length > 0 ? name.replace(/^copy of | ?\(\d+\)$/gi, '').trim() : null;
    return { signature: signature || null, lesson: splits.length > 0 ? lessonIn(rest) : undefined };
  }

  /** An exact name beats the `load` line, which beats the name of a copy. */
  function place(path: string, text: string | null): Placing {
    const stem = stemOf(path);
    const named = (name: string): LessonMatch => match(`${parentOf(path)}/${name}${PROGRAM_SUFFIX}`);
    const loaded = byLoad(text);
    if (isLesson(stem)) {
      const found = named(stem);
      return placing('mapFile' in found ? found : (loaded ?? found), loaded, null, false);
    }
    const copied = lessonIn(stem);
    const { signature, lesson } = copied === undefined ? signed(stem) : { signature: null, lesson: copied };
    if (!mapFiles) return { ...NOWHERE, signature };
    const isExact = signature !== null && lesson !== undefined && folded(stem).endsWith(` ${folded(lesson)}`);
    const found = (isExact ? null : loaded) ?? named(lesson ?? stem.replace(/\.kdbl$/i, ''));
    return placing(found, loaded, signature, !isExact);
  }

  function placeTyped(text: string): Placing {
    const found = byLoad(text) ?? (mapFiles?.length === 1 ? { mapFile: mapFiles[0] } : null);
    if (found || !mapFiles) return { ...NOWHERE, ...found };
    const failure = t('This typed answer does not name its lesson. It needs a line such as load "stairs.map".');
    return { ...NOWHERE, failure };
  }

  return arrivals.flatMap(({ file, content }): Work | Work[] => {
    const platform = platformFileOf(file, isLesson);
    const path = platform?.path ?? file;
    const text = content && 'text' in content ? content.text : null;
    const unread = content && 'failure' in content ? content.failure : null;
    const sender = platform?.sender ?? null;
    const work = workOf(file, sender, 'other', null, NOWHERE);
    if (file.endsWith('/') || (platform?.isTyped && text === null))
      return { ...work, kind: 'program', failure: unread };
    if (platform?.isTyped)
      return typedPrograms(text ?? '').map((each) => workOf(file, sender, 'typed', each, placeTyped(each)));

    const kind = kindOfFile(path);
    if (kind === 'archive') {
      const failure = t('It is an archive, but not a zip. If it holds programs, unpack it and mark again.');
      return present.has(folded(lessonOf(file))) ? work : { ...work, kind: 'misnamed', failure };
    }
    if (kind === 'zip' && unread !== null) return { ...work, kind: 'misnamed', failure: unread };
    if (kind === 'other' || kind === 'course' || kind === 'page' || kind === 'zip') return work;
    const placed = place(path, text);
    if (kind === 'program' || byLoad(text))
      return workOf(file, sender, 'program', text, placed, placed.failure ?? unread);
    const isMissing = placed.mapFile !== null && !present.has(folded(lessonOf(file) + PROGRAM_SUFFIX));
    if (isMissing && isProgram(text)) return workOf(file, sender, 'program', text, { ...placed, isGuessed: true });
    const isMeant = kind === 'slip' || isMissing || /\.kdbl$/i.test(stemOf(path));
    return isMeant ? { ...work, ...placed, kind: 'misnamed', isGuessed: false, failure: renamingAdvice(path) } : work;
  });
}
