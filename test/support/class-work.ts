import { strFromU8, strToU8, zipSync } from 'fflate';
import { markFolder, type MarkingRequest } from '../../app/kodable/marking/mark-folder';
import { readRoster, type RosterFile } from '../../app/kodable/marking/roster-file';
import { cellKindOf, classGridOf, type Marking, notesOf, pupilRowsOf, SIGNS } from '../../engine/kodable';
import { MemoryHost, uriOf } from './memory-host';

export type Tree = Record<string, string | Uint8Array>;

export const zipOf = (files: Tree, level: 0 | 6 = 6) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
    ),
    { level },
  );

export const under = (folder: string, files: Tree): Tree =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]));

/** `Right` wins hill, `Down` wins hill-2, and `Right Down` wins stairs. */
export const COURSE: Tree = {
  'hill.map': '@-t',
  'hill-2.map': '@\nt',
  'stairs.map': '@-b\n**t',
  'stairs.kdbl': '// Fix the bug.\nRight Up\n',
};

export function rosterIn(text: string): RosterFile {
  const roster = readRoster(text);
  if ('failure' in roster) throw new Error(roster.failure);
  return roster;
}

/** Marks `work` on `course`, in memory. `paths` are within the work. */
export async function markWork(
  work: Tree,
  { course = COURSE, paths = [''], ...more }: Partial<MarkingRequest> & { course?: Tree; paths?: string[] } = {},
) {
  const files = Object.entries({ ...under('course', course), ...under('work', work) });
  const host = new MemoryHost(
    Object.fromEntries(files.map(([name, data]) => [name, typeof data === 'string' ? data : strFromU8(data, true)])),
  );
  const [folder, ...others] = paths.map((path) => uriOf(`work/${path}`));
  const marking = await markFolder(
    { folder, others, maps: { kind: 'by-name', folder: uriOf('course') }, seconds: 10, ...more },
    {
      ...{ ...host.files, jobs: host.jobs, signal: new AbortController().signal, onProgress() {} },
      readBytes: async (uri) => strToU8(host.disk.get(uri), true),
    },
  );
  return { ...marking, table: tableOf(marking), notes: notesOf(marking, classGridOf(marking)).join('\n') };
}

/** Such as `Ann ★-✗, Bo ---`. */
const tableOf = (marking: Marking) =>
  pupilRowsOf(marking)
    .map(({ pupil, cells }) => `${pupil.label} ${cells.map((mark) => SIGNS[cellKindOf(mark, pupil)].sign).join('')}`)
    .join(', ');
