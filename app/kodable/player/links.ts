import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { isError } from '../../../engine/common/problem';
import { deriveSeed } from '../../../engine/common/random';
import { t } from '../../../engine/common/translation';
import { parseMap } from '../../../engine/kodable';
import { MOST_CHARACTERS } from './work';

const SCREENS = ['start', 'lessons', 'pupils', 'number', 'hand-in', 'lesson', 'paint', 'play', 'share', 'map'] as const;

/** Where the pupil is. It stands in the address's fragment, so a reload and Back keep it. */
export interface Place {
  readonly screen: (typeof SCREENS)[number];
  /** A lesson's name, the id of a pupil's own map, or for `map` a whole shared map. */
  readonly name?: string;
}

export const fragmentOf = ({ screen, name }: Place): string =>
  `#${name === undefined ? screen : new URLSearchParams({ [screen]: name }).toString()}`;

export function placeOf(fragment: string): Place {
  const [key, name] = [...new URLSearchParams(fragment.slice(1))].at(0) ?? [];
  return { screen: SCREENS.find((screen) => screen === key) ?? 'start', name };
}

const LINK_VERSION = 1;
/** Mail and chat programs cut longer ones. */
const LONGEST_LINK = 2000;

const checkOf = (bytes: Uint8Array): string => bytes.reduce((sum, byte) => deriveSeed(sum, byte), 0).toString(36);

/** A map as a part of a link: a version, the packed text, and a check. Null if it is too long for one. */
export function packMap(text: string): string | null {
  const bytes = deflateSync(strToU8(text));
  const digits = btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const packed = [LINK_VERSION, digits, checkOf(bytes)].join('.');
  return packed.length > LONGEST_LINK ? null : packed;
}

/** Throws, in words for the pupil, if the link holds no map. */
export function unpackMap(packed: string): string {
  // A link in a message often takes the sentence's full stop or bracket with it.
  const [version, digits, check] = packed.match(/[\w-]+/g) ?? [];
  if (Number(version) > LINK_VERSION)
    throw new Error(t('This link comes from a newer Kodable. Ask for the map as a file.'));
  let text: string | undefined;
  try {
    const bytes = strToU8(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), true);
    if (packed.length <= LONGEST_LINK + 2 && checkOf(bytes) === check) text = strFromU8(inflateSync(bytes));
  } catch {
    // It is as damaged as one whose check is wrong.
  }
  if (text === undefined)
    throw new Error(t('This link is damaged: a part is missing or changed. Ask for the whole link again.'));
  return playableMap(text);
}

/** The text of a map that came from someone else. It throws if that cannot be played. */
export function playableMap(text: string): string {
  if (text.length > MOST_CHARACTERS)
    throw new Error(
      t('This map is too big for this page. The limit is {most, number} characters.', { most: MOST_CHARACTERS }),
    );
  const problem = parseMap(text).problems.find(isError);
  if (problem) throw new Error(t("This isn't a map that can be played. {message}", { message: problem.message }));
  return text;
}
