import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { Blocks, Patterns, Tray } from '../../art/blocky/blocks';
import type { Look } from '../../art/blocky/look';
import { Outline, Plan, Spotlight } from '../../art/blocky/marks';
import { animate } from '../../art/blocky/moving';
import { type Area, contains, type Point, wholeArea } from '../../art/common/geometry';
import type { Game, Goal, Move, Pointer } from '../../engine/blocky';
import { blockAt, pickedBy, scoringCells, sideOf, squareOf, tapped } from '../../engine/blocky';
import { Board } from '../common/board/board';
import { usePlayback } from '../common/playback';
import { POINTING, type Timeline } from './timeline';
import type { Turn } from './turn';

/** The board is this many tiles wide at every depth, so that it always fills its room. */
const TILES = 16;
const SIZE = { width: TILES, height: TILES };

interface StageProps {
  readonly game: Game;
  readonly look: Look;
  readonly timeline: Timeline;
  readonly turn: Turn;
  /** Whose scoring cells are lit. */
  readonly lit: Goal | undefined;
  readonly children: ComponentChildren;
}

export function Stage({ game, look, timeline, turn, lit, children }: StageProps): JSX.Element {
  const { playback, positions, isReplaying } = timeline;
  const { depth } = game;
  const cellsPerTile = sideOf(depth) / TILES;
  const inCells = (art: ComponentChildren): JSX.Element => <g transform={`scale(${1 / cellsPerTile})`}>{art}</g>;

  const moment = Math.min(
    usePlayback(playback, () => playback.position),
    game.moves.length,
  );
  const played = Math.floor(moment);
  const { board } = positions[played];
  const underWay = moment > played ? game.moves[played] : null;
  const fraction = isReplaying ? (moment - played - POINTING) / (1 - POINTING) : moment - played;
  const drawFrame = useMemo(() => {
    if (!underWay || underWay.kind === 'pass') return null;
    const { kind, path } = underWay;
    const [before, after] = [board, positions[played + 1].board].map((whole) => blockAt(whole, path));
    return before && after ? animate({ kind, square: squareOf(path, depth), before, after }, depth, look) : null;
  }, [underWay, board, look]);
  const isMoving = drawFrame !== null && fraction > 0;

  const blocks = useCallback(
    () =>
      inCells(
        <>
          <Patterns look={look} />
          <Tray depth={depth} />
          <Blocks block={board} size={sideOf(depth)} depth={depth} look={look} />
        </>,
      ),
    [board, depth, look],
  );
  const spotlight = useCallback(
    (_: Area, scale: number) =>
      lit &&
      !isMoving &&
      inCells(<Spotlight cells={scoringCells(board, depth, lit)} depth={depth} pixel={cellsPerTile / scale} />),
    [board, depth, lit, isMoving],
  );

  const [hovered, setHovered] = useState<Point | null>(null);
  const pointerAt = (at: Point | null): Pointer | null =>
    at && contains(wholeArea(SIZE), at)
      ? tapped(turn.position, turn.pointer, Math.floor(at.x * cellsPerTile), Math.floor(at.y * cellsPerTile))
      : null;
  const isPicking = turn.phase === 'human' && !underWay;
  const pointed = isPicking ? pointerAt(hovered) : null;
  const plan: Move | null | undefined = isMoving ? null : (underWay ?? turn.computer.move ?? turn.hint?.move);
  const watched = underWay ?? plan ?? (isReplaying ? game.moves[played - 1] : undefined);
  const hasBlock = watched && watched.kind !== 'pass';
  const square = hasBlock ? squareOf(watched.path, depth) : turn.picked;

  return (
    <Board
      size={SIZE}
      label="The board. Arrow keys pick a block, I a smaller one, and O a bigger one."
      scenery={[blocks, spotlight]}
      focus={{ x: (square.x + square.size / 2) / cellsPerTile, y: (square.y + square.size / 2) / cellsPerTile }}
      closeUp={[0, 0]}
      overlay={children}
      onHover={setHovered}
      onTap={(at) => {
        setHovered(null);
        turn.point(pointerAt(at));
      }}
    >
      {(_, scale) => {
        const pixel = cellsPerTile / scale;
        return inCells(
          <>
            {isMoving && drawFrame(fraction)}
            {hasBlock && !plan && <Outline name="played" square={square} pixel={pixel} />}
            {plan && plan.kind !== 'pass' && <Plan kind={plan.kind} square={square} depth={depth} pixel={pixel} />}
            {pointed && <Outline name="pointed" square={pickedBy(turn.position, pointed)} pixel={pixel} />}
            {isPicking && !plan && <Outline name="picked" square={turn.picked} pixel={pixel} />}
          </>,
        );
      }}
    </Board>
  );
}
