import { useMemo } from 'preact/hooks';
import { Ground, Landmarks } from '../../art/kodable/ground';
import { type Palette, PALETTES } from '../../art/kodable/palette';
import type { TileGrid } from '../../engine/kodable';
import { useTheme } from '../common/appearance';
import type { Layer } from '../common/board/board';

const SMALLEST_DETAILED_TILE = 9;
const SMALLEST_PIECE = 24;

export const usePalette = (): Palette => PALETTES[useTheme()];

/** How much to enlarge a piece or a trail so that it can still be seen on tiny tiles. */
export const enlargement = (scale: number): number => Math.max(1, SMALLEST_PIECE / scale);

/** The two layers of a map that never move: below a trail, and above it. */
export function useMapLayers(grid: TileGrid, palette: Palette): [ground: Layer, landmarks: Layer] {
  return useMemo(() => {
    const shared = { grid, palette };
    return [
      (area, scale) => <Ground {...shared} area={area} isDetailed={scale >= SMALLEST_DETAILED_TILE} />,
      (area, scale) => <Landmarks {...shared} area={area} isDetailed={scale >= SMALLEST_DETAILED_TILE} />,
    ];
  }, [grid, palette]);
}
