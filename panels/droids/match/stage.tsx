import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../../art/common/geometry';
import { Floor } from '../../../art/droids/floor';
import { sceneAt } from '../../../art/droids/motion';
import { PALETTES } from '../../../art/droids/palette';
import { Scene } from '../../../art/droids/scene';
import { useTheme } from '../../common/appearance';
import { Board, type Layer } from '../../common/board/board';
import { Confetti } from '../../common/controls';
import { usePlayback } from '../../common/playback';
import type { Replay } from './replay';

interface StageProps {
  readonly replay: Replay;
  readonly chosen: number | null;
  readonly isWon: boolean;
  readonly onChoose: (droid: number | null) => void;
}

/** How far from a droid's centre a tap still picks it, in tiles. */
const REACH = 0.75;

/** Past this many droids, a frame takes too long to draw for them to glide. */
const MOST_GLIDING = 600;

export function Stage({ replay: { recording, playback }, chosen, isWon, onChoose }: StageProps): JSX.Element {
  const palette = PALETTES[useTheme()];
  const { size, count } = recording.settings;
  const position = usePlayback(playback, () => (count * 2 > MOST_GLIDING ? playback.step : playback.position));
  const { poses, zaps } = sceneAt(recording, position);
  const scenery = useMemo(
    (): Layer[] => [(area) => <Floor size={size} area={area} palette={palette} />],
    [size, palette],
  );
  const onTap = ({ x, y }: Point): void => {
    const distances = poses.map(({ at }) => Math.hypot(at.x - x, at.y - y));
    const nearest = Math.min(...distances);
    onChoose(nearest <= REACH ? distances.indexOf(nearest) : null);
  };
  return (
    <Board
      size={{ width: size, height: size }}
      label="The arena. The up and down arrows pick a droid to follow."
      scenery={scenery}
      focus={chosen === null ? undefined : poses[chosen].at}
      overlay={isWon && <Confetti />}
      onTap={onTap}
    >
      {(area) => <Scene poses={poses} zaps={zaps} chosen={chosen} area={area} palette={palette} />}
    </Board>
  );
}
