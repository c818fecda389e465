import { type Colour, COLOUR_NAMES, COLOURS } from '../../engine/blocky';

export interface Look {
  readonly colours: Readonly<Record<Colour, string>>;
  readonly hasPatterns: boolean;
}

const DEFAULT_COLOURS: Look['colours'] = { r: '#f2555a', g: '#35c07c', b: '#4a9bf5', y: '#ffd23f' };

/** The tray that the blocks lie in. It is dark in every theme, so the colours always look the same. */
export const TRAY = '#1a2038';

interface RawLook {
  readonly colours?: Readonly<Record<string, unknown>>;
  readonly patterns?: unknown;
}

/** Reads the `kodable.blocky` settings. Anything missing or odd gets its default. */
export function readLook(section: unknown): Look {
  const raw = (section ?? {}) as RawLook;
  const colours = { ...DEFAULT_COLOURS };
  for (const colour of COLOURS) {
    const value = raw.colours?.[COLOUR_NAMES[colour]];
    if (typeof value !== 'string' || !/^#([0-9a-f]{3}){1,2}$/i.test(value)) continue;
    colours[colour] = value.length === 4 ? value.replace(/\w/g, '$&$&') : value;
  }
  return { colours, hasPatterns: raw.patterns !== false };
}

/** Black or white, whichever shows better on a colour. */
export function inkOn(hex: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 100 ? '#000' : '#fff';
}

/** Each colour's sign, in a unit square. A quarter turn leaves each as it was, so a rotation ends without a jump. */
export const SIGNS: Readonly<Record<Colour, string>> = {
  r: 'M.5 .26a.24 .24 0 1 0 .001 0zM.5 .37a.13 .13 0 1 1-.001 0z',
  g: 'M.44 .25h.12v.19h.19v.12h-.19v.19h-.12v-.19h-.19v-.12h.19z',
  b: 'M.5 .25l.25 .25-.25 .25-.25-.25z',
  y: 'M.29 .29h.14v.14h-.14zM.57 .29h.14v.14h-.14zM.29 .57h.14v.14h-.14zM.57 .57h.14v.14h-.14z',
};
