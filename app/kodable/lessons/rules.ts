import { type HelpRules, stricter } from '../../../engine/common/help-rules';
import { COURSE_FILE, type CourseFile, DEFAULT_RULES, parseCourseFile } from '../../../engine/kodable';
import type { FileReader, Host, Subscription } from '../../common/host';
import { type Settings, settingsOf } from '../../common/settings';
import { perSource, type Source, type Sources } from '../../common/source';
import { folderOf, isUntitled, uriUnder } from '../../common/uri';
import { courseFileIn, MOST_FOLDERS_DEEP } from './course';

/** A program and its map, or whichever of them is known. */
type Uris = readonly (string | null | undefined)[];

/** The folders whose course a file could be in, nearest first. */
export function foldersAbove(uri: string): string[] {
  const folders = isUntitled(uri) ? [] : [folderOf(uri)];
  for (let depth = 0; depth < MOST_FOLDERS_DEEP && folders.length > 0; depth++) folders.push(folderOf(folders[depth]));
  return [...new Set(folders)];
}

const foldersAboveAll = (uris: Uris): string[] => [...new Set(uris.flatMap((uri) => (uri ? foldersAbove(uri) : [])))];

const strictest = <Rules extends HelpRules>(rules: Rules, courses: readonly (CourseFile | null)[]): Rules =>
  courses.reduce((soFar, course) => (course ? stricter(soFar, course.rules) : soFar), rules);

const rulesIn = async (files: Pick<FileReader, 'read'>, folders: readonly string[]): Promise<HelpRules> =>
  strictest(DEFAULT_RULES, await Promise.all(folders.map((folder) => courseFileIn(files, folder))));

/** The user's settings, made as strict as every course that one of these files lies in. */
export const settingsFor = async (files: Pick<FileReader, 'read'>, settings: Settings, uris: Uris): Promise<Settings> =>
  stricter(settings, await rulesIn(files, foldersAboveAll(uris)));

/** `settingsFor`, for what is asked at each keystroke: it reads nothing until the files or their rules change. */
export class RuleWatch {
  private known: { readonly key: string; readonly rules: Promise<HelpRules> } | null = null;
  private readonly following = new Map<string, Subscription>();
  private isDisposed = false;

  constructor(
    private readonly host: Host,
    private readonly onChange: () => void,
  ) {}

  async settingsFor(uris: Uris): Promise<Settings> {
    const key = uris.join('\n');
    if (this.known?.key !== key) {
      const folders = foldersAboveAll(uris);
      this.follow(this.isDisposed ? [] : folders);
      this.known = { key, rules: rulesIn(this.host.files, folders) };
    }
    const rules = await this.known.rules;
    return stricter(settingsOf(this.host), rules);
  }

  dispose(): void {
    this.isDisposed = true;
    this.follow([]);
  }

  private follow(folders: readonly string[]): void {
    for (const [folder, following] of this.following) {
      if (!folders.includes(folder) && this.following.delete(folder)) following.dispose();
    }
    const forget = (): void => {
      this.known = null;
      this.onChange();
    };
    for (const folder of folders.filter((other) => !this.following.has(other)))
      this.following.set(folder, this.host.files.follow(uriUnder(folder, COURSE_FILE), forget));
  }
}

const courseFileOf = perSource(({ text }) => parseCourseFile(text));

let latest: { readonly key: string; readonly courseFiles: readonly string[] } | undefined;

/** `settingsFor` over sources, which keep what they have read. `reader` is checked again when a rule changes. */
export async function settingsAmong(
  sources: Sources,
  settings: Settings,
  uris: Uris,
  reader?: Source,
): Promise<Settings> {
  // Each keystroke asks about the same files, and working out the URIs is most of the cost.
  const key = uris.join('\n');
  if (latest?.key !== key)
    latest = { key, courseFiles: foldersAboveAll(uris).map((folder) => uriUnder(folder, COURSE_FILE)) };
  const files = await Promise.all(latest.courseFiles.map((uri) => sources.read(uri, reader)));
  return strictest(
    settings,
    files.map((file) => (typeof file === 'string' ? null : courseFileOf(file))),
  );
}
