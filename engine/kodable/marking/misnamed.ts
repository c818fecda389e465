import { t } from '../../common/translation';
import { visible } from '../../common/words';
import { MAP_SUFFIX, PROGRAM_SUFFIX } from '../pairing';
import { nameOf, stemOf } from './file-names';
import { lessonOf } from './lessons';

/** What a file's suffix says that it holds. `course` comes along when a course's folder is copied. */
export type FileKind = 'program' | 'slip' | 'text' | 'document' | 'page' | 'zip' | 'archive' | 'course' | 'other';

const KINDS: readonly (readonly [FileKind, RegExp])[] = [
  ['program', /\.kdbl$|\.kdbl[^.]{0,9}\.te?xt$/i],
  ['slip', /\.[kdbl]{3,5}\s*$/i],
  ['document', /\.(rtf|docx?|odt|pages|pdf)$/i],
  ['page', /(_text|onlinetext)\.html$/i],
  ['zip', /\.zip$/i],
  ['archive', /\.(7z|rar|tar|tgz|gz)$/i],
  ['course', /\.(map|json)$|^(desktop\.ini|thumbs\.db)$/i],
  [
    'other',
    /\.(png|jpe?g|gif|bmp|webp|heic|svg|mp[34]|m4a|wav|mov|webm|pptx?|xlsx?|csv|html?|exe|jar|class|pyc|bak)$/i,
  ],
];

export const kindOfFile = (file: string): FileKind =>
  KINDS.find(([, suffix]) => suffix.test(nameOf(file)))?.[0] ?? 'text';

/** True if marking needs the file's text. */
export const mayHoldProgram = (file: string): boolean => ['program', 'slip', 'text', 'page'].includes(kindOfFile(file));

/** For a file that seems meant to be a program, and is not named like one. */
export function renamingAdvice(file: string): string {
  const name = visible(stemOf(file).replace(/\.kdbl$/i, '') + PROGRAM_SUFFIX);
  return kindOfFile(file) === 'document'
    ? t('Its name does not end in .kdbl. Save it as plain text, named {name}, and mark again.', { name })
    : t('Its name does not end in .kdbl. Rename it to {name}, and mark again.', { name });
}

/** A note for each file such as `one.map.txt` among the teacher's maps. */
export const misnamedMaps = (files: readonly string[]): string[] =>
  files
    .filter((file) => /\.map\.(te?xt|rtf)$/i.test(file))
    .map((file) =>
      t('{file} is not used as a map: its name does not end in .map. Save it as plain text, named {name}.', {
        file: visible(file),
        name: visible(stemOf(lessonOf(file)) + MAP_SUFFIX),
      }),
    );
