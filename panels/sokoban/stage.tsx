import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Area, centreOf, contains, type Point, translate } from '../../art/common/geometry';
import type { Pose } from '../../art/sokoban/motion';
import { type CrateLook, type Palette, PALETTES } from '../../art/sokoban/palette';
import { Penguin } from '../../art/sokoban/penguin';
import { Crates, HintMarks } from '../../art/sokoban/pieces';
import { PlainWarehouse, Warehouse } from '../../art/sokoban/warehouse';
import { type Cell, cellAt, neighbour, STEPS } from '../../engine/common/grid';
import { describeBoard, directionOf, type Hint, isStorage, isWon, type Level } from '../../engine/sokoban';
import { useTheme } from '../common/appearance';
import { Board, type Layer } from '../common/board/board';
import { useHomeFocus } from './focus';

interface StageProps {
  readonly level: Level;
  readonly pose: Pose;
  readonly stuck?: readonly Cell[];
  readonly hint?: Hint | null;
  /** Set, and new each time, when a step has just failed. */
  readonly bump?: object;
  readonly overlay?: ComponentChildren;
  readonly onTap?: (cell: Cell) => void;
}

const SMALLEST_DETAILED_TILE = 12;
const NONE: readonly Cell[] = [];

/** The warehouse, with the boxes and the player on it. */
export function Stage({ level, pose, stuck = NONE, hint, bump, overlay, onTap }: StageProps): JSX.Element {
  const palette = PALETTES[useTheme()];
  const { moment, pushed } = pose;
  const scenery = useMemo((): Layer[] => {
    const draw: Layer = (area, scale) => {
      const Picture = scale < SMALLEST_DETAILED_TILE ? PlainWarehouse : Warehouse;
      return <Picture level={level} palette={palette} area={area} />;
    };
    return [draw];
  }, [level, palette]);
  const label = useMemo(() => describeBoard(level, moment), [level, moment.boxes]);
  const push = hint?.kind === 'push' ? hint : null;
  const mood = pushed || bump ? 'pushing' : isWon(level, moment) ? 'cheering' : 'calm';
  const facing = mood === 'cheering' ? 'Down' : pose.facing;
  useHomeFocus('.board-view');

  return (
    <Board
      size={level}
      label={label}
      isNumbered
      focus={pose.player}
      closeUp={[10, 28]}
      marked={push ? centreOf(level, push.box) : undefined}
      scenery={scenery}
      overlay={overlay}
      onTap={({ x, y }) => onTap?.(cellAt(level, Math.floor(x), Math.floor(y)))}
    >
      {(area) => (
        <>
          <RestingCrates
            level={level}
            palette={palette}
            area={area}
            boxes={moment.boxes}
            except={pushed?.from}
            stuck={stuck}
          />
          {pushed && <Crates palette={palette} look="loose" at={[pushed.at]} />}
          {push && (
            <HintMarks
              palette={palette}
              walk={walkOf(level, moment.player, push.moves)}
              box={centreOf(level, push.box)}
              direction={push.direction}
            />
          )}
          <g class={`player ${mood}`} data-facing={facing} transform={translate(pose.player)}>
            <ellipse cy={0.4} rx={0.33} ry={0.09} fill="#000" opacity={0.2} />
            <g
              key={bump}
              class={bump ? 'body bump' : 'body'}
              style={{ '--x': STEPS[facing].x, '--y': STEPS[facing].y }}
            >
              <Penguin palette={palette} facing={facing} mood={mood} stride={pose.stride} />
            </g>
          </g>
        </>
      )}
    </Board>
  );
}

/** The tiles that a hint's moves cross before their push. */
function walkOf(level: Level, player: Cell, moves: string): Point[] {
  let cell = player;
  return [...moves.slice(0, -1)].map((letter) => centreOf(level, (cell = neighbour(level, cell, directionOf(letter)))));
}

interface RestingProps {
  readonly level: Level;
  readonly palette: Palette;
  readonly area: Area;
  readonly boxes: readonly Cell[];
  readonly except?: Cell;
  readonly stuck: readonly Cell[];
}

function RestingCrates({ level, palette, area, boxes, except, stuck }: RestingProps): JSX.Element {
  return useMemo(() => {
    const isStuck = new Set(stuck);
    const places: Record<CrateLook, Point[]> = { loose: [], stored: [], stuck: [] };
    for (const box of boxes) {
      const at = centreOf(level, box);
      const look = isStuck.has(box) ? 'stuck' : isStorage(level, box) ? 'stored' : 'loose';
      if (box !== except && contains(area, at)) places[look].push(at);
    }
    return (
      <g>
        {(['loose', 'stored', 'stuck'] as const).map((look) => (
          <Crates key={look} palette={palette} look={look} at={places[look]} />
        ))}
      </g>
    );
  }, [palette, boxes, except, stuck, area.left, area.top, area.right, area.bottom]);
}
