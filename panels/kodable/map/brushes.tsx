import type { JSX } from 'preact';
import { wholeArea } from '../../../art/common/geometry';
import { Ball } from '../../../art/kodable/ball';
import { Ground, Landmarks } from '../../../art/kodable/ground';
import type { Palette } from '../../../art/kodable/palette';
import { Stars } from '../../../art/kodable/pieces';
import { t } from '../../../engine/common/translation';
import { capitalised } from '../../../engine/common/words';
import { Tile, tileText } from '../../../engine/kodable';
import { useKeys } from '../../common/keys';

interface BrushesProps {
  readonly palette: Palette;
  readonly brush: Tile;
  readonly onChoose: (brush: Tile) => void;
}

const BRUSHES = Object.values(Tile);

/** One button for each tile, drawn as the map draws it. */
export function Brushes({ palette, brush, onChoose }: BrushesProps): JSX.Element {
  useKeys(Object.fromEntries(BRUSHES.map((tile) => [tile + 1, () => onChoose(tile)])));
  return (
    <div class="brushes" role="group" aria-label={t('Tile to paint')}>
      {BRUSHES.map((tile) => {
        const grid = { width: 1, height: 1, tiles: Uint8Array.of(tile) };
        const picture = { grid, area: wholeArea(grid), palette, isDetailed: true };
        const name = capitalised(tileText(tile));
        return (
          <button
            type="button"
            key={tile}
            class="button brush"
            aria-pressed={tile === brush}
            title={`${name} (${tile + 1})`}
            onClick={() => onChoose(tile)}
          >
            <svg viewBox="-.08 -.08 1.16 1.16" aria-hidden="true">
              <Ground {...picture} />
              <Landmarks {...picture} />
              {tile === Tile.Bonus && <Stars palette={palette} at={[{ x: 0.5, y: 0.5 }]} />}
              {tile === Tile.Start && (
                <g transform="translate(.5 .53)">
                  <Ball palette={palette} mood="happy" />
                </g>
              )}
            </svg>
            {name}
          </button>
        );
      })}
    </div>
  );
}
