// Packs a pupil's work into the one short text that SCORM 1.2 keeps.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

const MOST_CHARACTERS = 4096;

const VERSION = 1;

export interface Suspended {
  /** When the work was last changed, in milliseconds since 1970. */
  readonly at: number;
  /** The most that each lesson has earned, for those that were won. */
  readonly points: ReadonlyMap<string, number>;
  readonly texts: ReadonlyMap<string, string>;
}

/** Like stands beside like, which compresses best. */
type Columns = [at: number, keys: string[], points: (number | null)[], texts: (string | null)[]];

function encoded({ at, points, texts }: Suspended): string {
  const keys = [...new Set([...points.keys(), ...texts.keys()])].sort();
  const columns: Columns = [
    at,
    keys,
    keys.map((key) => points.get(key) ?? null),
    keys.map((key) => texts.get(key) ?? null),
  ];
  const bytes = deflateSync(strToU8(JSON.stringify(columns)), { level: 9 });
  // Some platforms mangle a plus or a slash.
  const digits = btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
  return `K${VERSION}.${digits}`;
}

/** Keeps the points first, then the lessons' programs, then the rest. Of each, the longest are left out. */
export function pack(all: Suspended, isLesson: (path: string) => boolean): { data: string; leftOut: string[] } {
  let kept: Suspended = { at: all.at, points: new Map(), texts: new Map() };
  const fill = <Value>(field: 'points' | 'texts', entries: [string, Value][]): void => {
    const withFirst = (count: number): Suspended => ({
      ...kept,
      [field]: new Map<string, unknown>([...kept[field], ...entries.slice(0, count)]),
    });
    let [fits, isTooMany] = [0, entries.length + 1];
    for (let count = entries.length; count > fits; count = (fits + isTooMany) >> 1) {
      if (encoded(withFirst(count)).length <= MOST_CHARACTERS) fits = count;
      else isTooMany = count;
    }
    kept = withFirst(fits);
  };
  const shortestFirst = [...all.texts].sort(([, a], [, b]) => a.length - b.length);
  fill('points', [...all.points]);
  for (const wanted of [true, false])
    fill(
      'texts',
      shortestFirst.filter(([path]) => isLesson(path) === wanted),
    );
  return { data: encoded(kept), leftOut: [...all.texts.keys()].filter((path) => !kept.texts.has(path)) };
}

export function unpack(data: string): Suspended | 'newer' | 'damaged' {
  if (data === '') return { at: 0, points: new Map(), texts: new Map() };
  const [, version, digits = ''] = /^K(\d+)\.(.*)/.exec(data) ?? [];
  if (Number(version) > VERSION) return 'newer';
  try {
    const bytes = strToU8(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), true);
    const [at, keys, points, texts] = JSON.parse(strFromU8(inflateSync(bytes))) as Columns;
    const column = <Value>(values: (Value | null)[], type: string): Map<string, Value> =>
      new Map(
        keys.flatMap((key, index) => (typeof values[index] === type ? [[String(key), values[index] as Value]] : [])),
      );
    return { at: Number(at) || 0, points: column(points, 'number'), texts: column(texts, 'string') };
  } catch {
    return 'damaged';
  }
}
