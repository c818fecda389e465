import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { translate } from '../../art/common/geometry';
import { Ball, type Mood } from '../../art/kodable/ball';
import { centresOf, Ground, Landmarks } from '../../art/kodable/ground';
import type { Palette } from '../../art/kodable/palette';
import { Cup, StarMarks, Stars } from '../../art/kodable/pieces';
import { gridOf, parseMap, Tile } from '../../engine/kodable';
import { usePalette } from '../../panels/kodable/layers';

const MOST_TILES_ACROSS = 40;
const MOST_DETAILED_TILES = 500;

/** A map in small, even a half-painted one. It is drawn once it is in view, so that a long course opens as fast. */
export function MapPicture({ text }: { text: string }): JSX.Element {
  const palette = usePalette();
  const frame = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver((entries) => entries.some((each) => each.isIntersecting) && setSeen(true));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  const drawing = useMemo(() => isSeen && drawingOf(text, palette), [isSeen, text, palette]);
  return (
    <span class="map-picture" ref={frame} style={{ background: palette.grass }} aria-hidden="true">
      {drawing}
    </span>
  );
}

/** Of a huge map it shows a corner. */
function drawingOf(text: string, palette: Palette): JSX.Element | null {
  const grid = gridOf(parseMap(text).layout);
  if (!grid) return null;
  const [right, bottom] = [grid.width, grid.height].map((size) => Math.min(size, MOST_TILES_ACROSS));
  const area = { left: 0, top: 0, right, bottom };
  const ground = { grid, area, palette, isDetailed: right * bottom <= MOST_DETAILED_TILES };
  return (
    <svg viewBox={`0 0 ${right} ${bottom}`}>
      <Ground {...ground} palette={{ ...palette, edge: palette.grass, mownGrass: palette.grass }} />
      <Landmarks {...ground} />
      <Stars palette={palette} at={centresOf(grid, area, Tile.Bonus)} />
      {centresOf(grid, area, Tile.Start).map((at, index) => (
        <g key={index} transform={`${translate(at)} scale(1.25)`}>
          <Ball palette={palette} mood="happy" />
        </g>
      ))}
    </svg>
  );
}

/** A child who cannot read their name knows their colour. */
const COLOURS = [
  ['#3d8bfd', '#1c4fb0'],
  ['#ff8fc2', '#b3266e'],
  ['#5fd068', '#1d7a2c'],
  ['#ff9d42', '#a84f00'],
  ['#b388ff', '#6230b8'],
  ['#ffe14d', '#937400'],
  ['#45d6cf', '#0b7773'],
  ['#ff6b6b', '#a81c1c'],
];

export function Avatar({ index, mood = 'happy' }: { index: number; mood?: Mood }): JSX.Element {
  const [ball, ballEdge] = COLOURS[index % COLOURS.length];
  return (
    <svg class="avatar" viewBox="-.52 -.58 1.04 1.04" aria-hidden="true">
      <Ball palette={{ ...usePalette(), ball, ballEdge }} mood={mood} />
    </svg>
  );
}

/** A row of stars, of which the first `held` are gold. */
export function StarRow({ held, all }: { held: number; all: number }): JSX.Element {
  const palette = usePalette();
  const places = Array.from({ length: all }, (_, index) => ({ x: index * 0.9 + 0.45, y: 0.48 }));
  return (
    <svg class="star-row" viewBox={`0 0 ${all * 0.9} .9`} width={`${all}em`} height="1em" aria-hidden="true">
      <Stars palette={palette} at={places.slice(0, held)} />
      <StarMarks palette={{ ...palette, starEdge: 'currentColor' }} at={places.slice(held)} />
    </svg>
  );
}

export const ParCup = (): JSX.Element => (
  <svg class="at-par" viewBox="-.45 -.45 .9 .9" width="1.2em" height="1.2em" aria-hidden="true">
    <Cup palette={usePalette()} />
  </svg>
);
