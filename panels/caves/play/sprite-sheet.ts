import type { Palette } from '../../../art/caves/palette';
import { SIDE } from '../../../art/caves/shape';
import { shapesOf, type SpriteKind, VARIANTS } from '../../../art/caves/sprites';

/** The vector art as bitmaps of one size, each drawn when it is first wanted. */
export class SpriteSheet {
  private readonly pictures = new Map<number, ImageBitmap>();

  /** `pixels` is a whole number, so that tiles meet without seams. */
  constructor(
    readonly pixels: number,
    readonly palette: Palette,
  ) {}

  get(kind: SpriteKind, variant: number): ImageBitmap {
    const index = kind * VARIANTS + variant;
    const picture = this.pictures.get(index) ?? this.draw(kind, variant);
    this.pictures.set(index, picture);
    return picture;
  }

  private draw(kind: SpriteKind, variant: number): ImageBitmap {
    const canvas = new OffscreenCanvas(this.pixels, this.pixels);
    const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.scale(this.pixels / SIDE, this.pixels / SIDE);
    context.lineCap = context.lineJoin = 'round';
    for (const { d, fill, stroke, width = 1 } of shapesOf(kind, variant, this.palette)) {
      const path = new Path2D(d);
      if (fill) {
        context.fillStyle = fill;
        context.fill(path);
      }
      if (stroke) {
        context.strokeStyle = stroke;
        context.lineWidth = width;
        context.stroke(path);
      }
    }
    return canvas.transferToImageBitmap();
  }
}
