import type { JSX } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { type Area, centreOf, contains, type Point, translate } from '../../../art/common/geometry';
import { Ball } from '../../../art/kodable/ball';
import { failurePoint, type Pickup, type Pose, poseAt } from '../../../art/kodable/motion';
import type { Palette } from '../../../art/kodable/palette';
import { Cross, StarMarks, Stars, TileRing } from '../../../art/kodable/pieces';
import { Trail, TrailGlow } from '../../../art/kodable/trail';
import { layOutTrail, strokeNear, strokesIn } from '../../../art/kodable/trail-layout';
import { type Cell } from '../../../engine/common/grid';
import { t } from '../../../engine/common/translation';
import { type GameMap, placeText } from '../../../engine/kodable';
import { Board, type Layer } from '../../common/board/board';
import { Confetti } from '../../common/controls';
import { type Playback, usePlayback } from '../../common/playback';
import { enlargement, useMapLayers, usePalette } from '../layers';
import { howToExplore, useExplorer } from './explorer';
import type { Level } from './level';

interface StageProps {
  readonly level: Level;
  readonly playback: Playback;
  readonly pickups: readonly Pickup[];
  /** How many of them have happened. */
  readonly held: number;
  readonly isPathHidden: boolean;
  /** The steps whose part of the path is lit. */
  readonly litSteps: ReadonlySet<number>;
  /** The tile that the banner names. */
  readonly namedTile: Cell | null;
  readonly onPickStep: (step: number | null) => void;
}

const TAP_REACH_PIXELS = 16;
const POPPING_STARS = 4;
const SPARKS = [0, 60, 120, 180, 240, 300];

/** The map with the ball's path on it, and the ball. Unless the view follows the ball, that alone is drawn on every frame. */
export function Stage({
  level: { map, trace },
  playback,
  pickups,
  held,
  isPathHidden,
  litSteps,
  namedTile,
  onPickStep,
}: StageProps): JSX.Element {
  const palette = usePalette();
  const [isWhole, setWhole] = useState(false);
  const poseNow = (): Pose => poseAt(map, trace, playback.position);
  usePlayback(playback, () => (isWhole ? poseNow().mood : playback.position));
  const pose = poseNow();
  const strokes = useMemo(() => (isPathHidden ? [] : layOutTrail(map, trace.segments)), [trace, isPathHidden]);
  const [ground, landmarks] = useMapLayers(map, palette);
  const glow = useCallback<Layer>(
    (_, scale) => (
      <TrailGlow
        strokes={strokes.filter(({ step }) => litSteps.has(step))}
        palette={palette}
        weight={enlargement(scale)}
      />
    ),
    [strokes, litSteps, palette],
  );
  const trail = useCallback<Layer>(
    (area, scale) => <Trail strokes={strokesIn(area, strokes)} palette={palette} weight={enlargement(scale)} />,
    [strokes, palette],
  );
  const failure = isPathHidden ? null : failurePoint(map, trace);
  const named = namedTile === null ? undefined : centreOf(map, namedTile);
  const [start, flag] = [map.start, map.target].map((cell) => placeText(map, cell));
  const outline = t(
    'A map of {rows, plural, one {# row} other {# rows}} and {columns, plural, one {# column} other {# columns}}. The ball starts at {start}. The flag is at {flag}.',
    { rows: map.height, columns: map.width, start, flag },
  );
  const explorer = useExplorer(map);
  const cursor = explorer.cursor === null ? undefined : centreOf(map, explorer.cursor);

  return (
    <Board
      size={map}
      label={`${outline} ${howToExplore()}`}
      isNumbered
      focus={cursor ?? pose.at}
      marked={cursor ?? named}
      handlers={explorer.handlers}
      scenery={[ground, glow, trail, landmarks]}
      onFit={setWhole}
      onTap={(at, scale) => onPickStep(strokeNear(strokes, at, Math.max(0.4, TAP_REACH_PIXELS / scale))?.step ?? null)}
      overlay={
        <>
          {explorer.note}
          {pose.mood === 'cheering' && trace.outcome === 'won' && <Confetti />}
        </>
      }
    >
      {(area, scale) => (
        <>
          <StarField map={map} area={area} palette={palette} pickups={pickups} held={held} />
          {named && pose.mood !== 'cheering' && (
            <TileRing palette={palette} at={named} isAlarm={namedTile === trace.end && failure !== null} />
          )}
          <RollingBall playback={playback} poseNow={poseNow} palette={palette} size={enlargement(scale)} />
          {failure && <Cross palette={palette} at={failure} />}
          {cursor && <Cursor at={cursor} size={enlargement(scale)} />}
        </>
      )}
    </Board>
  );
}

/** Four corners, so that it is not taken for the ring round a tile that a message names. */
const CORNERS = 'M-.55-.22v-.33h.33M.22-.55h.33v.33M.55.22v.33h-.33M-.22.55h-.33v-.33';

const Cursor = ({ at, size }: { at: Point; size: number }): JSX.Element => (
  <g
    class="cursor"
    transform={`${translate(at)} scale(${size})`}
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path d={CORNERS} stroke="#fff" stroke-width={0.2} />
    <path d={CORNERS} stroke="#000" stroke-width={0.1} />
  </g>
);

interface RollingBallProps {
  readonly playback: Playback;
  readonly poseNow: () => Pose;
  readonly palette: Palette;
  readonly size: number;
}

function RollingBall({ playback, poseNow, palette, size }: RollingBallProps): JSX.Element {
  usePlayback(playback, () => playback.position);
  const { at, spin, squash, gaze, mood } = poseNow();
  const face = useMemo(() => <Ball palette={palette} mood={mood} gaze={gaze} />, [palette, mood, gaze.x, gaze.y]);
  const stretch = (along: number): number => size * (1 + squash * (along === 0 ? 0.14 : -0.24));
  return (
    <g class={`ball ${mood}`} transform={`${translate(at)} scale(${stretch(gaze.x)} ${stretch(gaze.y)})`}>
      <ellipse cy={0.34} rx={0.32} ry={0.11} fill="#000" opacity={0.22} />
      <g class="ball-body">
        <g transform={`rotate(${spin})`}>{face}</g>
      </g>
    </g>
  );
}

interface StarFieldProps extends Pick<StageProps, 'pickups' | 'held'> {
  readonly map: GameMap;
  readonly area: Area;
  readonly palette: Palette;
}

function StarField({ map, area, palette, pickups, held }: StarFieldProps): JSX.Element {
  return useMemo(() => {
    const taken = pickups.slice(0, held).map(({ cell }) => cell);
    const isTaken = new Set(taken);
    const visible = (cells: readonly Cell[]): Point[] =>
      cells.map((cell) => centreOf(map, cell)).filter((at) => contains(area, at));
    return (
      <g>
        <StarMarks palette={palette} at={visible(taken)} />
        <Stars palette={palette} at={visible(map.bonuses.filter((cell) => !isTaken.has(cell)))} />
        {taken.slice(-POPPING_STARS).map((cell) => (
          <g key={cell} transform={translate(centreOf(map, cell))}>
            <g class="star-pop">
              <Stars palette={palette} at={[{ x: 0, y: 0 }]} />
              {SPARKS.map((angle) => (
                <circle key={angle} cy={0.5} r={0.05} fill={palette.star} transform={`rotate(${angle})`} />
              ))}
            </g>
          </g>
        ))}
      </g>
    );
  }, [map, palette, pickups, held, area.left, area.top, area.right, area.bottom]);
}
