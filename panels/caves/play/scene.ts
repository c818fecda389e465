import { TRACE_TICKS } from '../../../app/caves/motion';
import type { Session } from '../../../app/caves/session';
import type { Pose } from '../../../art/caves/creatures';
import { Extra, patchVariant, playerVariant, type SpriteKind } from '../../../art/caves/sprites';
import { type Area, clamp, contains, type Point } from '../../../art/common/geometry';
import { isEnemy, isRock, PLAYER_PERIOD, Tile } from '../../../engine/caves';
import { type Cell, DIRECTIONS, neighbour, OUTSIDE, xOf, yOf } from '../../../engine/common/grid';
import { deriveSeed } from '../../../engine/common/random';
import type { SpriteSheet } from './sprite-sheet';

export interface Shot {
  readonly context: CanvasRenderingContext2D;
  readonly sheet: SpriteSheet;
  /** The cave's top left corner, in the canvas's pixels. */
  readonly origin: Point;
  /** With reduced motion, things jump from tile to tile and nothing twinkles. */
  readonly isStill: boolean;
}

interface Twist {
  readonly angle?: number;
  readonly size?: number;
  readonly opacity?: number;
}

const SPARKLING = new Set(['diamond', 'key', 'door-opened', 'exit-opened', 'transformed', 'dissolved', 'won']);

const isSolid = (tile: Tile): boolean => tile >= Tile.Dirt && tile <= Tile.MagicWall;

/** One frame of a game. Only the tiles in view are looked at, so a large cave costs no more than a small one. */
export class Scene {
  private readonly now: number;
  private readonly frame: number;

  constructor(
    private readonly session: Session,
    private readonly shot: Shot,
  ) {
    this.now = shot.isStill ? Infinity : session.now;
    this.frame = shot.isStill ? 0 : Math.floor(session.now / 2);
  }

  draw(): void {
    const { context, sheet, origin } = this.shot;
    const { game } = this.session;
    const { width, height } = game.cave;
    context.fillStyle = sheet.palette.beyond;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = sheet.palette.air;
    context.fillRect(origin.x, origin.y, width * sheet.pixels, height * sheet.pixels);

    const { left, top, right, bottom } = this.visibleArea();
    const movers: Cell[] = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cell = y * width + x;
        // A player who has won hides the exit.
        const tile = game.cave.tiles[cell] === Tile.Exit ? Tile.Exit : game.tileAt(cell);
        if (isRock(tile) || isEnemy(tile)) movers.push(cell);
        else if (tile !== Tile.Path && tile !== Tile.Player) this.drawGround(tile, cell, { x, y });
      }
    }
    this.drawTraces('under');
    for (const cell of movers) this.drawMover(cell);
    this.drawPlayer();
    this.drawTraces('over');
  }

  /** Points from the edge of the view to a cell that is out of sight. */
  pointTo(cell: Cell): void {
    const { context, sheet, origin } = this.shot;
    const { cave } = this.session.game;
    const [x, y] = [xOf(cave, cell), yOf(cave, cell)];
    const within = (tiles: number, start: number, room: number): number =>
      clamp(tiles, 0.2 - start / sheet.pixels, (room - start) / sheet.pixels - 1.2);
    const at = { x: within(x, origin.x, context.canvas.width), y: within(y, origin.y, context.canvas.height) };
    if (Math.hypot(x - at.x, y - at.y) > 1) this.put(Extra.Pointer, 0, at, { angle: Math.atan2(x - at.x, at.y - y) });
  }

  /** With a margin for what is gliding out of view. */
  private visibleArea(): Area {
    const { context, sheet, origin } = this.shot;
    const { width, height } = this.session.game.cave;
    return {
      left: Math.max(0, Math.floor(-origin.x / sheet.pixels) - 1),
      top: Math.max(0, Math.floor(-origin.y / sheet.pixels) - 1),
      right: Math.min(width, Math.ceil((context.canvas.width - origin.x) / sheet.pixels) + 1),
      bottom: Math.min(height, Math.ceil((context.canvas.height - origin.y) / sheet.pixels) + 2),
    };
  }

  private drawGround(tile: Tile, cell: Cell, at: Point): void {
    const slowFrame = (this.frame >> 1) & 1;
    if (tile === Tile.Dirt) this.put(tile, patchVariant(this.openSides(cell, isSolid), deriveSeed(cell, 0) & 3), at);
    else if (tile === Tile.Amoeba) {
      const open = this.openSides(cell, (other) => other === tile);
      this.put(tile, patchVariant(open, (slowFrame + deriveSeed(cell, 0)) & 1), at);
    } else if (tile === Tile.Exit && this.session.game.isExitOpen) this.put(Extra.OpenExit, slowFrame, at);
    else this.put(tile, tile === Tile.MagicWall ? slowFrame : 0, at);
  }

  private openSides(cell: Cell, joins: (tile: Tile) => boolean): number {
    const { game } = this.session;
    let open = 0;
    for (let side = 0; side < DIRECTIONS.length; side++) {
      const beside = neighbour(game.cave, cell, DIRECTIONS[side]);
      if (beside === OUTSIDE || !joins(game.tileAt(beside))) open |= 1 << side;
    }
    return open;
  }

  private drawMover(cell: Cell): void {
    const { game, motion } = this.session;
    const tile = game.tileAt(cell);
    const at = motion.cornerOf(cell, this.now);
    const facing = game.facingAt(cell);
    if (facing) this.put(tile, this.frame & 1, at, { angle: (DIRECTIONS.indexOf(facing) * Math.PI) / 2 });
    else if (tile === Tile.Frog) {
      this.put(tile, 0, { x: at.x, y: at.y - 0.3 * Math.sin(Math.PI * motion.progressAt(cell, this.now)) });
    } else this.put(tile, Number(tile === Tile.Diamond && (this.frame + deriveSeed(cell, 0)) % 16 === 0), at);
  }

  private drawPlayer(): void {
    const { game, motion, gaze } = this.session;
    const progress = motion.progressAt(game.player, this.now);
    const walking: Pose = progress === 1 ? 'standing' : progress < 0.5 ? 'left-foot' : 'right-foot';
    const pose: Pose = game.state === 'playing' ? walking : game.state === 'won' ? 'cheering' : 'dazed';
    const variant = playerVariant(pose, game.state === 'playing' ? gaze : null);
    const at = motion.cornerOf(game.player, this.now);
    // What fell on the player stays in sight.
    const isBuried = game.state === 'dead' && game.tileAt(game.player) !== Tile.Path;
    if (isBuried) this.put(Tile.Player, variant, { x: at.x, y: at.y + 0.3 }, { size: 0.75 });
    else this.put(Tile.Player, variant, at);
  }

  private drawTraces(layer: 'under' | 'over'): void {
    const { game, motion } = this.session;
    const area = this.visibleArea();
    for (const { event, began } of motion.traces) {
      const at = { x: xOf(game.cave, event.cell), y: yOf(game.cave, event.cell) };
      const age = (this.now - began) / TRACE_TICKS;
      const stepLeft = 1 - (this.now - began) / PLAYER_PERIOD;
      if (age >= 1 || !contains(area, at)) continue;
      if (layer === 'under') {
        if (stepLeft > 0 && event.kind === 'dug') this.put(Tile.Dirt, patchVariant(15, 0), at, { size: stepLeft });
        if (stepLeft > 0 && event.kind === 'diamond') this.put(Tile.Diamond, 0, at, { size: stepLeft });
      } else if (event.kind === 'exploded') this.put(Tile.Explosion, 0, at, { size: 2 + 1.5 * age, opacity: 1 - age });
      else if (SPARKLING.has(event.kind)) {
        this.put(Extra.Sparkle, 0, at, { size: 0.8 + age, angle: age, opacity: 1 - age * age });
      }
    }
  }

  private put(kind: SpriteKind, variant: number, at: Point, twist?: Twist): void {
    const { context, sheet, origin } = this.shot;
    const { pixels } = sheet;
    const picture = sheet.get(kind, variant);
    // Whole pixels are copied, which is several times quicker than resampling them.
    const [x, y] = [origin.x + Math.round(at.x * pixels), origin.y + Math.round(at.y * pixels)];
    if (!twist) return context.drawImage(picture, x, y);
    const { angle = 0, size = 1, opacity = 1 } = twist;
    context.save();
    context.globalAlpha = opacity;
    context.translate(x + pixels / 2, y + pixels / 2);
    context.rotate(angle);
    context.scale(size, size);
    context.drawImage(picture, -pixels / 2, -pixels / 2);
    context.restore();
  }
}
