import { colourOf, isButterfly, isDoor, isKey, Tile } from '../../engine/caves';
import { type Direction, DIRECTIONS, STEPS } from '../../engine/common/grid';
import { butterfly, firefly, frog, mole, type Pose, POSES } from './creatures';
import { amoeba, dirt, magicWall, openExit, type OpenSides, shutExit, titanium, wall } from './ground';
import type { Palette } from './palette';
import type { Shape } from './shape';
import { boulder, diamond, door, explosion, key, pointer, sparkle } from './things';

/** Sprites that are no tile. */
export const Extra = { OpenExit: 32, Sparkle: 33, Pointer: 34 } as const;
export type SpriteKind = Tile | (typeof Extra)[keyof typeof Extra];

/** Every variant is a whole number below this, so that a picture is quick to look up. */
export const VARIANTS = 64;

/** Of dirt or an amoeba. `pattern` is below 4. */
export const patchVariant = (open: OpenSides, pattern: number): number => open + 16 * pattern;

export const playerVariant = (pose: Pose, gaze: Direction | null): number =>
  POSES.indexOf(pose) * 8 + (gaze ? DIRECTIONS.indexOf(gaze) + 1 : 0);

/** Unless a function above makes it, `variant` is a frame of animation: 0 or 1. */
export function shapesOf(kind: SpriteKind, variant: number, palette: Palette): Shape[] {
  switch (kind) {
    case Tile.Path:
      return [];
    case Tile.Dirt:
      return dirt(palette, variant & 15, variant >> 4);
    case Tile.Amoeba:
      return amoeba(variant & 15, variant >> 4);
    case Tile.Wall:
      return wall(palette);
    case Tile.Titanium:
      return titanium(palette);
    case Tile.MagicWall:
      return magicWall(variant);
    case Tile.Exit:
      return shutExit(palette);
    case Extra.OpenExit:
      return openExit(palette, variant);
    case Tile.Explosion:
      return explosion();
    case Tile.Diamond:
      return diamond(palette, variant === 1);
    case Tile.Boulder:
      return boulder(palette);
    case Tile.Player:
      return mole(palette, POSES[variant >> 3], variant & 7 ? STEPS[DIRECTIONS[(variant & 7) - 1]] : { x: 0, y: 0 });
    case Tile.Frog:
      return frog(palette);
    case Extra.Sparkle:
      return sparkle(palette);
    case Extra.Pointer:
      return pointer(palette);
    default:
      if (isKey(kind)) return key(palette, colourOf(kind));
      if (isDoor(kind)) return door(palette, colourOf(kind));
      return (isButterfly(kind) ? butterfly : firefly)(palette, variant);
  }
}
