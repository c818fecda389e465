import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Session } from '../../../app/caves/session';
import type { Palette } from '../../../art/caves/palette';
import { between, centreOf, type Point } from '../../../art/common/geometry';
import { nearest, Tile } from '../../../engine/caves';
import { describePlace, type Size } from '../../../engine/common/grid';
import { prefersReducedMotion } from '../../common/appearance';
import { useRoom } from '../../common/board/board';
import { AUTOMATIC, viewOf } from '../../common/board/camera';
import { Scene } from './scene';
import { SpriteSheet } from './sprite-sheet';

/** In pixels a tile. A cave that would be smaller than the first if fitted scrolls at the second. */
const CLOSE_UP = [28, 36] as const;
const NARROW_CLOSE_UP = [24, 28] as const;
const NARROW_ROOM = 480;
const OVERVIEW_SCALE = 12;
/** The camera makes up about two thirds of its distance from the player in this time. */
const CAMERA_LAG_MS = 140;

interface ViewProps {
  readonly session: Session;
  readonly palette: Palette;
  readonly isOverview: boolean;
  /** Laid over the picture. */
  readonly children: ComponentChildren;
}

/** The cave, on a canvas that follows the player. Its frames also drive the game's clock. */
export function CaveView({ session, palette, isOverview, children }: ViewProps): JSX.Element {
  const { game, phase } = session;
  const { cave } = game;
  const [element, room] = useRoom();
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useMemo(() => ({ focus: centreOf(cave, game.player) }), [session]);
  const exit = useMemo(
    () => (game.isExitOpen ? nearest(game, (tile) => tile === Tile.Exit) : null),
    [session, game.isExitOpen],
  );

  const closeUp = room.width < NARROW_ROOM ? NARROW_CLOSE_UP : CLOSE_UP;
  const zoom = isOverview ? { scale: OVERVIEW_SCALE, centre: null } : AUTOMATIC;
  const viewAt = (focus: Point): ReturnType<typeof viewOf> => viewOf(zoom, cave, room, { focus, closeUp });
  const pixels = Math.max(1, Math.floor(viewAt(camera.focus).scale * devicePixelRatio));
  const sheet = useMemo(() => new SpriteSheet(pixels, palette), [pixels, palette]);
  const [width, height] = [room.width, room.height].map((side) => Math.round(side * devicePixelRatio));

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d', { alpha: false });
    if (!context) return undefined;
    let request = 0;
    let last: number | undefined;
    const frame = (time?: number): void => {
      const elapsed = time === undefined ? 0 : time - (last ?? time);
      last = time;
      session.advance(elapsed);
      const isStill = prefersReducedMotion();
      camera.focus = isStill
        ? jumpIfNearEdge(camera.focus, centreOf(cave, game.player), { width: width / pixels, height: height / pixels })
        : between(camera.focus, middleOfPlayer(session), 1 - Math.exp(-elapsed / CAMERA_LAG_MS));
      const { centre } = viewAt(camera.focus);
      const origin = { x: Math.round(width / 2 - centre.x * pixels), y: Math.round(height / 2 - centre.y * pixels) };
      const scene = new Scene(session, { context, sheet, origin, isStill });
      scene.draw();
      if (exit !== null && game.state === 'playing') scene.pointTo(exit);
      if (session.isMoving) request = requestAnimationFrame(frame);
    };
    frame();
    return () => cancelAnimationFrame(request);
  }, [session, phase, sheet, width, height, exit]);

  useLayoutEffect(() => {
    if (document.hasFocus() && (phase === 'ready' || phase === 'running')) element.current?.focus();
  }, [session, phase]);

  return (
    <div class="board cave">
      <div
        ref={element}
        class="board-view"
        tabIndex={0}
        role="application"
        aria-label="The cave. Arrow keys move, Space pauses, and L says what is around you."
      >
        <canvas
          ref={canvas}
          width={width}
          height={height}
          role="img"
          aria-label={`You are at ${describePlace(cave, game.player)}.`}
        />
      </div>
      {children}
    </div>
  );
}

function middleOfPlayer({ game, motion, now }: Session): Point {
  const { x, y } = motion.cornerOf(game.player, now);
  return { x: x + 0.5, y: y + 0.5 };
}

/** With reduced motion the view stands still for as long as it can. `seen` is in tiles. */
const jumpIfNearEdge = (focus: Point, player: Point, seen: Size): Point => ({
  x: Math.abs(player.x - focus.x) > seen.width / 4 ? player.x : focus.x,
  y: Math.abs(player.y - focus.y) > seen.height / 4 ? player.y : focus.y,
});
