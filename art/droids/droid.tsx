import type { JSX } from 'preact';
import type { Team } from '../../engine/droids';
import type { Palette } from './palette';

/** Facing up, about its centre, in hundredths of a tile. Red is all corners and blue is round; both point ahead. */
export const OUTLINES: Readonly<Record<Team, string>> = {
  red: 'M0-45L35 16L29 38L0 29L-29 38L-35 16Z',
  blue: 'M0-46L14-25A32 32 0 1 1-14-25Z',
};

/** A droid seen from above, one tile wide. */
export function DroidBody({ team, palette }: { team: Team; palette: Palette }): JSX.Element {
  const { body, shine, edge } = palette.teams[team];
  const { tread, visor } = palette;
  return (
    <g transform="scale(0.01)" stroke-linejoin="round" stroke-linecap="round">
      <path d={team === 'red' ? 'M-33 8V33M33 8V33' : 'M-34-8V20M34-8V20'} stroke={tread} stroke-width="15" />
      <path d={OUTLINES[team]} fill={body} stroke={edge} stroke-width="5" />
      {team === 'red' ? (
        <>
          <path d="M0-32L8-17H-8Z" fill={shine} />
          <path d="M-16-8H16L24 11L0 17L-24 11Z" fill={visor} />
          <path d="M-14 0L-5 6M14 0L5 6" stroke="#ffe14d" stroke-width="6.5" />
        </>
      ) : (
        <>
          <path d="M0-35L7-23H-7Z" fill={shine} />
          <rect x="-23" y="-14" width="46" height="25" rx="12.5" fill={visor} />
          <path d="M-10-2h0M10-2h0" stroke="#ffffff" stroke-width="12" />
          <path d="M-9 20Q0 27 9 20" fill="none" stroke={shine} stroke-width="4.5" />
        </>
      )}
    </g>
  );
}

/** A team's droid as a picture of its own. */
export const Mascot = ({ team, palette }: { team: Team; palette: Palette }): JSX.Element => (
  <svg class="mascot" viewBox="-0.5 -0.52 1 1" aria-hidden="true">
    <DroidBody team={team} palette={palette} />
  </svg>
);
