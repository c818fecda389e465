import type { JSX } from 'preact';
import { type Area, between, contains, tidy, translate } from '../common/geometry';
import { DroidBody, OUTLINES } from './droid';
import type { Pose, Zap } from './motion';
import type { Palette } from './palette';

interface SceneProps {
  readonly poses: readonly Pose[];
  readonly zaps: readonly Zap[];
  readonly chosen: number | null;
  readonly area: Area;
  readonly palette: Palette;
}

/** With more droids than this in view, each is too small for its face to be worth drawing. */
const MOST_DETAILED = 300;

const CORNERS = 'M-.5-.25v-.25h.25M.25-.5h.25v.25M.5.25v.25h-.25M-.25.5h-.25v-.25';
const BURST =
  'M0-.6.13-.32.42-.42.32-.13.6 0 .32.13.42.42.13.32 0 .6-.13.32-.42.42-.32.13-.6 0-.32-.13-.42-.42-.13-.32Z';
const BOLT = 'M-.34 0-.14-.13-.05.12.08-.13.16.11.34 0';

export function Scene({ poses, zaps, chosen, area, palette }: SceneProps): JSX.Element {
  const shown = [...poses.entries()].filter(([, { at }]) => contains(area, at));
  const isCrowded = shown.length > MOST_DETAILED;
  return (
    <>
      {zaps.map(({ to, progress }) => (
        <path
          class="burst"
          d={BURST}
          transform={`${translate(to)} rotate(${tidy(progress * 67)}) scale(${tidy(Math.min(1.05, progress * 2.4))})`}
          fill={palette.spark}
        />
      ))}
      <g>
        {shown.map(([index, { at, angle, team, shock }]) => (
          <g
            key={index}
            class={`droid ${team}`}
            transform={`${translate(at)} rotate(${tidy(angle + Math.sin(shock * 19) * 14)}) scale(${tidy(1 - shock * 0.45)})`}
          >
            {isCrowded ? (
              <path d={OUTLINES[team]} transform="scale(0.011)" fill={palette.teams[team].body} />
            ) : (
              <DroidBody team={team} palette={palette} />
            )}
          </g>
        ))}
      </g>
      {zaps.map((zap) => (
        <Bolt zap={zap} palette={palette} />
      ))}
      {chosen !== null && (
        <path
          class="chosen"
          d={CORNERS}
          transform={translate(poses[chosen].at)}
          fill="none"
          stroke={palette.chosen}
          stroke-width={0.09}
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      )}
    </>
  );
}

/** Flickers while the hack lasts, then stays small, so that a paused turn still shows who hacked whom. */
function Bolt({ zap: { from, to, team, progress }, palette }: { zap: Zap; palette: Palette }): JSX.Element {
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const size = tidy(0.6 + 0.7 * Math.sin(progress * Math.PI));
  const flip = Math.floor(progress * 3) % 2 ? -1 : 1;
  return (
    <g
      class="bolt"
      transform={`${translate(between(from, to, 0.5))} rotate(${tidy(angle)}) scale(${size} ${size * flip})`}
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={BOLT} stroke={palette.teams[team].edge} stroke-width={0.17} />
      <path d={BOLT} stroke="#ffe14d" stroke-width={0.08} />
    </g>
  );
}
